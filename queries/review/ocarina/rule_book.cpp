#include "queries/review/ocarina/rule_book.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "region/io/strict_json.h"
#include "region/io/text_file.h"
#include "region/names/names.h"

namespace smtroid::ocarina::review {
namespace {

/// In the order of Access::Type.
constexpr std::array<std::string_view, 3> kAccessTypes = {"location", "event", "exit"};

/// A checkout of the randomizer keeps the files under data/.
constexpr std::array<const char*, 2> kRoots = {"data/", ""};

const DataFile* helpersOf(const std::vector<DataFolder>& folders) {
  const DataFile* last = nullptr;
  for (const DataFolder& folder : folders) {
    for (const std::string root : kRoots) {
      const auto found = folder.files.find(root + "LogicHelpers.json");
      if (found != folder.files.end()) last = &found->second;
    }
  }
  return last;
}

std::string pointerTo(const std::string& parent, std::string_view key) {
  return parent + (Json::json_pointer() / std::string(key)).to_string();
}

}  // namespace

audit::Finding Origin::finding() const {
  return {.file = document->name(), .line = std::max(1, document->lineOf(pointer)), .room = region};
}

audit::Finding Access::finding() const {
  audit::Finding finding = origin.finding();
  finding.strat = name;
  finding.stratType = kAccessTypes[indexOf(type)];
  finding.subject = finding.stratType + (masterQuest ? " MQ" : "");
  return finding;
}

bool RuleBook::isPartlyIn(const std::vector<DataFolder>& folders) {
  return helpersOf(folders) != nullptr || !filesOf(folders, "World").empty();
}

bool RuleBook::isWhollyIn(const std::vector<DataFolder>& folders) {
  return helpersOf(folders) != nullptr && filesOf(folders, "World").contains("Overworld");
}

std::map<std::string, const DataFile*> RuleBook::filesOf(const std::vector<DataFolder>& folders,
                                                         const std::string& world) {
  std::map<std::string, const DataFile*> files;
  for (const DataFolder& folder : folders) {
    for (const auto& [name, file] : folder.files) {
      const std::filesystem::path path(name);
      const auto isItsFolder = [&](const char* root) { return path.parent_path() == root + world; };
      if (path.extension() == ".json" && std::ranges::any_of(kRoots, isItsFolder)) {
        files[path.stem().string()] = &file;
      }
    }
  }
  return files;
}

RuleBook::RuleBook(const std::vector<DataFolder>& folders, const std::string& world,
                   FaultLog* faults)
    : faults_(faults) {
  const auto files = filesOf(folders, world);
  if (helpersOf(folders) == nullptr || !files.contains("Overworld")) {
    throw InputError(
        fmt::format("{}: Ocarina of Time's logic needs LogicHelpers.json and {}/Overworld.json",
                    folders.front().name, world));
  }
  readHelpers(open(*helpersOf(folders)));
  for (const auto& [name, file] : files) {
    Access blank{Access::Type::Exit, "", nullptr, {&open(*file)}};
    blank.masterQuest = name.ends_with(" MQ");
    if (blank.masterQuest) blank.dungeon = name.substr(0, name.rfind(' '));
    if (files.contains(name + " MQ")) blank.dungeon = name;
    std::size_t index = 0;
    for (const JsonCursor& region : blank.origin.document->root().elements()) {
      blank.origin.pointer = fmt::format("/{}", index++);
      readRegion(region, blank);
    }
  }
}

const JsonDocument& RuleBook::open(const DataFile& file) {
  return documents_.emplace_back(file.name, asStrictJson(decodeText(file.read())));
}

const Rule* RuleBook::parse(const JsonCursor& at, std::string_view text) {
  if (const auto known = rules_.find(text); known != rules_.end()) return &known->second;
  try {
    return &rules_.emplace(text, Rule::parse(text)).first->second;
  } catch (const InputError& error) {
    if (faults_ == nullptr) at.fail(error.what());
    faults_->push_back(faultAt(at, Fault::Kind::Malformed, error.what()));
    return parse(at, "True");
  }
}

void RuleBook::readHelpers(const JsonDocument& document) {
  for (const auto& [key, value] : document.root().fields()) {
    const Rule& head = *parse(value, key);
    Macro& macro = helpers[std::string(head.name)] = {
        {}, parse(value, value.string()), {&document, pointerTo("", key)}};
    for (const Rule& parameter : head.parts) macro.parameters.push_back(parameter.name);
  }
}

void RuleBook::readRegion(const JsonCursor& region, Access blank) {
  blank.origin.region = region["region_name"].text();
  regions.push_back(blank.origin);
  regionNames.insert(blank.origin.region);
  const auto add = [&](Access::Type type, std::string_view name, const Rule* rule,
                       const std::string& pointer) {
    Access& access = accesses.emplace_back(blank);
    access.type = type;
    access.name = name;
    access.rule = rule;
    access.origin.pointer += pointer;
    if (type == Access::Type::Event) events.insert(identifierOf(name));
  };
  for (std::size_t type = 0; type < kAccessTypes.size(); ++type) {
    const std::string key = fmt::format("{}s", kAccessTypes[type]);
    const auto object = region.find(key);
    if (!object) continue;
    const JsonCursor::Fields fields = object->fields();
    for (auto field = fields.begin(); field != fields.end(); ++field) {
      // As in the randomizer, the last of two equal keys counts.
      if (std::ranges::count(field + 1, fields.end(), field->key, &JsonCursor::Field::key) == 0) {
        add(idAt<Access::Type>(type), field->key, parse(field->value, field->value.string()),
            pointerTo("/" + key, field->key));
      } else if (faults_ != nullptr) {
        faults_->push_back(faultAt(field->value, Fault::Kind::Duplicate,
                                   fmt::format("two {} have the name {}, and only the last counts",
                                               key, quote(field->key))));
      }
    }
  }
  if (const auto warp = region.find("savewarp")) {
    const std::string_view way = warp->string();
    const std::size_t arrow = way.find(" -> ");
    add(Access::Type::Exit, arrow == std::string_view::npos ? way : way.substr(arrow + 4),
        parse(*warp, "True"), "/savewarp");
  }
}

}  // namespace smtroid::ocarina::review

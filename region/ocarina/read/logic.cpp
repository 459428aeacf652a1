#include "region/ocarina/read/logic.h"

#include <fmt/core.h>

#include <algorithm>

#include "region/io/overlays.h"
#include "region/io/strict_json.h"
#include "region/io/text_file.h"
#include "region/names/names.h"
#include "region/ocarina/read/tables.h"
#include "region/support/error.h"

namespace smtroid::ocarina {
namespace {

const std::string kHelpers = "LogicHelpers.json";
const std::string kOverworld = "World/Overworld.json";
/// Where a checkout of the randomizer keeps the files.
const std::string kCheckout = "data/";

const DataFile* findFile(const std::vector<DataFolder>& folders, const std::string& path) {
  for (auto folder = folders.rbegin(); folder != folders.rend(); ++folder) {
    for (const std::string& spelling : {path, kCheckout + path}) {
      if (folder->files.contains(spelling)) return &folder->files.at(spelling);
    }
  }
  return nullptr;
}

std::string textAt(const JsonCursor& object, std::string_view key) {
  const auto value = object.find(key);
  return value ? value->text() : "";
}

}  // namespace

bool Logic::isIn(const std::vector<DataFolder>& folders) {
  return findFile(folders, kOverworld) != nullptr || findFile(folders, kHelpers) != nullptr;
}

Logic::Logic(const std::vector<DataFolder>& folders) {
  for (const std::string& path : {kHelpers, kOverworld}) {
    if (findFile(folders, path) != nullptr) continue;
    throw InputError(fmt::format("{}: Ocarina of Time's logic needs {} or data/{}",
                                 folders.front().name, path, path));
  }
  readHelpers(open(*findFile(folders, kHelpers)));
  Words names = {"Overworld", "Bosses"};
  for (const std::string& dungeon : tables().dungeons) {
    names.insert(names.end(), {dungeon, masterQuestOf(dungeon)});
  }
  Words paths = {kHelpers, kCheckout + kHelpers};
  for (const std::string& name : names) {
    const std::string path = "World/" + name + ".json";
    paths.insert(paths.end(), {path, kCheckout + path});
    std::vector<Region>& regions = files_[name];
    const DataFile* file = findFile(folders, path);
    if (file == nullptr) continue;
    for (const JsonCursor& region : open(*file).elements()) {
      regions.push_back(readRegion(region, regions.size()));
      regions.back().file = file->name;
    }
  }
  requireEachToCount(folders, paths,
                     "LogicHelpers.json or a file of World/, such as Overworld.json");
}

const std::vector<Region>& Logic::regionsOf(const std::string& file) const {
  return files_.at(file);
}

JsonCursor Logic::open(const DataFile& file) {
  return documents_.emplace_back(file.name, asStrictJson(decodeText(file.read()))).root();
}

const Rule* Logic::ruleAt(const JsonCursor& value) {
  const std::string_view text = value.string();
  if (const auto known = rules_.find(text); known != rules_.end()) return &known->second;
  try {
    const Rule& rule = rules_.emplace(text, Rule::parse(text)).first->second;
    noteTricks(rule);
    return &rule;
  } catch (const InputError& error) {
    value.fail(error.what());
  }
}

void Logic::noteTricks(const Rule& rule) {
  if (rule.kind == Rule::Kind::Name && rule.name.starts_with("logic_") &&
      !tables().settings.contains(rule.name)) {
    tricks_.emplace(rule.name);
  }
  for (const Rule& part : rule.parts) noteTricks(part);
}

std::vector<Entry> Logic::readEntries(const JsonCursor& region, std::size_t index,
                                      std::string_view key) {
  std::vector<Entry> entries;
  const auto object = region.find(key);
  if (!object) return entries;
  std::unordered_map<std::string_view, std::size_t> positions;
  for (const auto& [name, value] : object->fields()) {
    // As in the randomizer, the last of two equal keys counts.
    const auto [position, isNew] = positions.emplace(name, entries.size());
    const Entry entry{name, ruleAt(value), value, fmt::format("/{}/{}/{}", index, key, name)};
    (isNew ? entries.emplace_back(entry) : entries[position->second]) = entry;
  }
  return entries;
}

Region Logic::readRegion(const JsonCursor& region, std::size_t index) {
  Region read{region["region_name"].text(), region};
  read.locations = readEntries(region, index, "locations");
  read.events = readEntries(region, index, "events");
  read.exits = readEntries(region, index, "exits");
  const auto timePasses = region.find("time_passes");
  read.timePasses = timePasses && timePasses->boolean();
  read.saveWarp = destinationOf(textAt(region, "savewarp"));
  read.hint = textAt(region, "hint");
  read.dungeon = textAt(region, "dungeon");
  for (const Entry& event : read.events) events_.insert(identifierOf(event.name));
  for (const Entry& location : read.locations) {
    if (tables().locations.contains(location.name)) continue;
    location.position.fail(
        fmt::format("unknown location {}; smtroid knows those of version {} of the randomizer",
                    quote(location.name), kVersion));
  }
  return read;
}

void Logic::readHelpers(const JsonCursor& root) {
  for (const auto& [key, value] : root.fields()) {
    Rule head;
    try {
      head = Rule::parse(key);
    } catch (const InputError& error) {
      value.fail(fmt::format("the helper's name: {}", error.what()));
    }
    const auto isName = [](const Rule& part) { return part.kind == Rule::Kind::Name; };
    if ((!isName(head) && head.kind != Rule::Kind::Call) ||
        !std::ranges::all_of(head.parts, isName)) {
      value.fail("a helper's name must be like name or name(parameter)");
    }
    Helper& helper = helpers_[head.name] = {{}, ruleAt(value)};
    for (const Rule& parameter : head.parts) helper.parameters.push_back(parameter.name);
  }
}

}  // namespace smtroid::ocarina

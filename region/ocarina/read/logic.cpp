#include "region/ocarina/read/logic.h"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/predicate.hpp>

#include "region/io/overlays.h"
#include "region/io/strict_json.h"
#include "region/io/text_file.h"
#include "region/names/names.h"
#include "region/ocarina/read/checkout.h"
#include "region/support/error.h"
#include "region/support/lists.h"

namespace smtroid::ocarina {
namespace {

const std::string kHelpers = "LogicHelpers.json";
const std::string kOverworld = "World/Overworld.json";
/// Where a checkout of the randomizer keeps the files.
const std::string kCheckout = "data/";
const std::string kGlitched = "Glitched ";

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

/// The randomizer pays no heed to the case of a location's name.
std::string_view asInTable(std::string_view name, const Tables& tables) {
  if (tables.locations.contains(name)) return name;
  for (const auto& entry : tables.locations) {
    if (boost::iequals(entry.first, name)) return entry.first;
  }
  return name;
}

}  // namespace

bool Logic::isIn(const std::vector<DataFolder>& folders) {
  return findFile(folders, kOverworld) != nullptr || findFile(folders, kHelpers) != nullptr;
}

Logic::Logic(const std::vector<DataFolder>& folders, const Tables& tables, Ways ways)
    : tables_(tables), ways_(ways) {
  const std::string glitched = ways == Ways::Glitched ? kGlitched : "";
  for (const std::string& path : {kHelpers, glitched + kOverworld}) {
    if (findFile(folders, path) != nullptr) continue;
    throw InputError(fmt::format("{}: Ocarina of Time's logic needs {} or data/{}",
                                 folders.front().name, path, path));
  }
  readHelpers(open(*findFile(folders, kHelpers)));
  for (const std::string& dungeon : tables.dungeons)
    append(fileNames_, {dungeon, masterQuestOf(dungeon)});
  Words paths = tableFiles();
  append(paths, {kHelpers, kCheckout + kHelpers});
  for (const std::string& name : fileNames_) {
    const std::string path = "World/" + name + ".json";
    append(paths, {path, kCheckout + path, kGlitched + path, kCheckout + kGlitched + path});
    std::vector<Region>& regions = files_[name];
    const DataFile* file = findFile(folders, glitched + path);
    if (file == nullptr) continue;
    const JsonCursor root = open(*file);
    // The glitched logic of 8.x has {} for a file with no regions.
    if (root.isObject() && root.fields().empty()) continue;
    for (const JsonCursor& region : root.elements()) {
      regions.push_back(readRegion(region, regions.size()));
      regions.back().file = file->name;
    }
  }
  requireEachToCount(folders, paths,
                     "LogicHelpers.json or a file of World/, such as Overworld.json");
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
  if (rule.kind == Rule::Kind::Name && names_.insert(rule.name).second &&
      (tables_.tricks.contains(rule.name) ||
       (rule.name.starts_with("logic_") && !tables_.settings.contains(rule.name)))) {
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
  read.providesTime = textAt(region, "provides_time");
  for (const Entry& event : read.events) events_.insert(identifierOf(event.name));
  for (Entry& location : read.locations) {
    location.name = asInTable(location.name, tables_);
    // The glitched logic of 8.x has files that no seed can use, with locations that are long gone.
    if (ways_ == Ways::Glitchless) factsOf(location, tables_);
  }
  return read;
}

const LocationFacts& factsOf(const Entry& location, const Tables& tables) {
  const auto found = tables.locations.find(location.name);
  if (found != tables.locations.end()) return found->second;
  location.position.fail(fmt::format(
      "unknown location {}: version {} of the randomizer does not have it{}", quote(location.name),
      tables.version,
      tables.fromCheckout ? "" : ". For another version, give a whole checkout as the data"));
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
    helpers_[head.name] = {mapped(head.parts, &Rule::name), ruleAt(value), value};
  }
}

}  // namespace smtroid::ocarina

#include "queries/go_mode/go_mode_reader.h"

#include <fmt/core.h>

#include "queries/core/goal_reader.h"
#include "region/model/shuffle.h"
#include "region/support/error.h"

namespace smtroid {
namespace {

/// Adds the locations of the room or else the area of that name. Returns the name as the data
/// spells it.
std::string addRegion(const Question& question, const std::string& name, Hint& hint) {
  const World& world = question.world();
  const NameIndex& rooms = question.names().roomIndex();
  std::vector<std::string> known = rooms.names();
  std::string area;
  for (const Room& room : world.rooms) {
    if (room.area.empty()) continue;
    known.push_back(room.area);
    if (foldName(room.area) == foldName(name)) area = room.area;
  }
  const bool isRoom = rooms.contains(name);
  if (!isRoom && area.empty()) throw InputError(unknownName("location, room or area", name, known));
  const RoomId named = isRoom ? question.names().room(name) : kNo<RoomId>;
  for (const LocationId location : world.locations.ids()) {
    const RoomId room = world.places[world.locations[location].place].room;
    if (isRoom ? room == named : world.rooms[room].area == area) hint.locations.insert(location);
  }
  return isRoom ? world.rooms[named].name : area;
}

/// Without those that may be in another hint region.
IdSet<LocationId> surelyIn(const Shuffle& shuffle, std::size_t region) {
  IdSet<LocationId> sure = shuffle.regions[region];
  for (std::size_t other = 0; other < shuffle.regions.size(); ++other) {
    if (other == region) continue;
    for (const LocationId location : shuffle.regions[other].members()) sure.erase(location);
  }
  return sure;
}

/// A hint region comes before a room of the same name, as that is what a hint means by it.
bool addHintRegion(const Question& question, const std::string& name, Hint& hint) {
  const Shuffle& shuffle = *question.scenario.shuffle;
  const NameIndex& places = question.names().placeIndex();
  if (shuffle.regionNames.contains(name)) {
    const std::size_t region = shuffle.regionNames.at(name);
    hint.locations.insertAll(hint.kind == Hint::Kind::Barren ? surelyIn(shuffle, region)
                                                             : shuffle.regions[region]);
    hint.places.push_back(shuffle.regionNames.names()[region]);
    return true;
  }
  if (!places.contains(name)) {
    std::vector<std::string> known = shuffle.regionNames.names();
    known.insert(known.end(), places.names().begin(), places.names().end());
    throw InputError(unknownName("location or hint region", name, known));
  }
  if (!question.names().roomIndex().contains(name)) return false;
  hint.places.push_back(addRegion(question, name, hint));
  return true;
}

void addPlace(const Question& question, const Json& place, Hint& hint) {
  const WorldNames& names = question.names();
  if (question.scenario.shuffle && place.is_string() &&
      addHintRegion(question, asString(place), hint))
    return;
  if (place.is_string() && !names.placeIndex().contains(asString(place)) &&
      (names.roomIndex().contains(asString(place)) ||
       asString(place).find('/') == std::string::npos)) {
    hint.places.push_back(addRegion(question, asString(place), hint));
    return;
  }
  const LocationId location = names.location(place);
  hint.locations.insert(location);
  hint.places.push_back(question.world().nameOf(location));
}

ItemCounts readItems(const Question& question, const Json& value) {
  const auto& upgrades = shuffleOf(question).upgrades;
  const auto named = [&](const std::string& name) {
    // What lies at a location is one copy, whichever upgrade it would be.
    if (upgrades.contains(foldName(name))) return upgrades.at(foldName(name)).first;
    return foldName(name) == "nothing" ? kNo<ItemId> : question.names().equipment(name);
  };
  ItemCounts items;
  if (value.is_object()) {
    for (const auto& entry : value.items()) {
      if (entry.key() == "note") continue;
      items[named(entry.key())] +=
          within(entry.key(), [&] { return asInt(entry.value(), 1, kMaxItemCount); });
    }
  } else {
    for (const std::string& name : asStrings(value)) ++items[named(name)];
  }
  return items;
}

Goal readPathsGoal(const Question& question, const Json& goal) {
  // Where an item lies is not the player's to know.
  if (goal.is_string() && !question.names().flagIndex().contains(asString(goal)) &&
      question.names().equipmentIndex().contains(asString(goal)))
    throw InputError(
        fmt::format("expected true, a place or a flag, found the item {}", describe(goal)));
  Question fromStart = question;
  fromStart.start.progress = question.scenario.progress;
  return readDestination(fromStart, goal);
}

Hint readHint(const Question& question, const Json& value) {
  const Json entry = withKnownKeys(value, {"items", "required", "path", "barren", "in"});
  Hint hint;
  int kinds = 0;
  readKey(entry, "required", [&](const Json& flag) { kinds += asBool(flag) ? 1 : 0; });
  readKey(entry, "items", [&](const Json& items) {
    hint.items = readItems(question, items);
    kinds += hint.items.empty() ? 0 : 1;
  });
  readKey(entry, "barren", [&](const Json& flag) {
    if (!asBool(flag)) return;
    hint.kind = Hint::Kind::Barren;
    ++kinds;
  });
  readKey(entry, "path", [&](const Json& goal) {
    if (goal == false) return;
    hint.kind = Hint::Kind::Path;
    if (goal != true) hint.goal = readPathsGoal(question, goal);
    ++kinds;
  });
  if (kinds != 1) {
    throw InputError(
        R"(give either "items", with at least one item, or "required": true, or "path", or "barren": true)");
  }
  if (!entry.contains("in")) throw InputError(R"("in" is missing)");
  readKey(entry, "in", [&](const Json& places) {
    const bool one = !places.is_array() || (!places.empty() && places[0].is_number());
    for (const Json& place : one ? Json::array({places}) : places) addPlace(question, place, hint);
  });
  return hint;
}

IdSet<ItemId> readFree(const Question& question, const Json& keys) {
  const Shuffle& shuffle = shuffleOf(question);
  IdSet<ItemId> free = shuffle.free;
  readKey(keys, "free", [&](const Json& names) {
    free = {};
    for (const std::string& name : asStrings(names)) {
      if (const auto group = shuffle.groups.find(foldName(name)); group != shuffle.groups.end()) {
        free.insertAll(group->second);
      } else {
        free.insert(question.names().equipment(name));
      }
    }
  });
  return free;
}

}  // namespace

void takeSeedsHints(const Question& question, Json& keys) {
  bool wanted = false;
  readKey(keys, "hints", [&](const Json& flag) { wanted = asBool(flag); });
  keys.erase("hints");
  if (!wanted) return;
  if (question.scenario.hints.is_null())
    throw InputError(R"(hints: the seed is no spoiler log with "gossip_stones")");
  Json& knowledge = keys["knowledge"];
  if (!knowledge.is_array())
    knowledge = knowledge.is_null() ? Json::array() : Json::array({knowledge});
  for (const Json& entry : question.scenario.hints) knowledge.push_back(entry);
}

GoModeQuestion readGoMode(const Question& question, const Json& keys) {
  GoModeQuestion asked;
  readKey(keys, "definition", [&](const Json& name) {
    NameIndex names("definition");
    names.add("held", indexOf(GoModeDefinition::Held));
    names.add("known", indexOf(GoModeDefinition::Known));
    asked.definition = idAt<GoModeDefinition>(names.at(asString(name)));
  });
  asked.free = readFree(question, keys);
  asked.brief = keys.value("brief", false);
  readKey(keys, "knowledge", [&](const Json& value) {
    for (const Json& entry : value.is_object() ? Json::array({value}) : asArray(value)) {
      asked.hints.push_back(within(fmt::format("entry {}", asked.hints.size() + 1),
                                   [&] { return readHint(question, entry); }));
    }
  });
  return asked;
}

}  // namespace smtroid

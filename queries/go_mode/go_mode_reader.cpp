#include "queries/go_mode/go_mode_reader.h"

#include <fmt/core.h>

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

/// A hint region comes before a room of the same name, as that is what a hint means by it.
bool addHintRegion(const Question& question, const std::string& name, Hint& hint) {
  const Shuffle& shuffle = *question.scenario.shuffle;
  const NameIndex& places = question.names().placeIndex();
  if (shuffle.regionNames.contains(name)) {
    const std::size_t region = shuffle.regionNames.at(name);
    hint.locations.insertAll(shuffle.regions[region]);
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

ItemCounts readItems(const WorldNames& names, const Json& value) {
  const auto named = [&](const std::string& name) {
    return foldName(name) == "nothing" ? kNo<ItemId> : names.equipment(name);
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

Hint readHint(const Question& question, const Json& value) {
  const Json entry = withKnownKeys(value, {"items", "required", "in"});
  Hint hint;
  bool required = false;
  readKey(entry, "required", [&](const Json& flag) { required = asBool(flag); });
  readKey(entry, "items",
          [&](const Json& items) { hint.items = readItems(question.names(), items); });
  if (required != hint.required()) {
    throw InputError(R"(give either "items", with at least one item, or "required": true)");
  }
  if (!entry.contains("in")) throw InputError(R"("in" is missing)");
  readKey(entry, "in", [&](const Json& places) {
    const bool one = !places.is_array() || (!places.empty() && places[0].is_number());
    for (const Json& place : one ? Json::array({places}) : places) addPlace(question, place, hint);
  });
  return hint;
}

IdSet<ItemId> readFree(const Question& question, const Json& keys) {
  const Shuffle none;
  const Shuffle& shuffle = question.scenario.shuffle ? *question.scenario.shuffle : none;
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

GoModeQuestion readGoMode(const Question& question, const Json& keys) {
  GoModeQuestion asked;
  readKey(keys, "definition", [&](const Json& name) {
    NameIndex names("definition");
    names.add("held", indexOf(GoModeDefinition::Held));
    names.add("known", indexOf(GoModeDefinition::Known));
    asked.definition = idAt<GoModeDefinition>(names.at(asString(name)));
  });
  asked.free = readFree(question, keys);
  readKey(keys, "knowledge", [&](const Json& value) {
    for (const Json& entry : value.is_object() ? Json::array({value}) : asArray(value)) {
      asked.hints.push_back(within(fmt::format("entry {}", asked.hints.size() + 1),
                                   [&] { return readHint(question, entry); }));
    }
  });
  return asked;
}

}  // namespace smtroid

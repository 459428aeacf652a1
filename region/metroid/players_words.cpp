#include "region/metroid/players_words.h"

#include "region/metroid/seeds/varia.h"

namespace smtroid::metroid {
namespace {

constexpr std::string_view kDefeated = "f_Defeated";

/// "Spore Spawn" for "SporeSpawn".
std::string spacedOut(std::string_view name) {
  std::string words;
  for (const char letter : name) {
    if (!words.empty() && letter >= 'A' && letter <= 'Z') words += ' ';
    words += letter;
  }
  return words;
}

}  // namespace

void addPlayersWords(const Data& data, World& world) {
  for (const FactId id : data.catalog.flags.ids()) {
    Fact& flag = world.facts[id];
    if (flag.milestone) flag.title = spacedOut(flag.name.substr(kDefeated.size()));
    for (const std::string_view prefix : {std::string_view("f_"), kDefeated}) {
      if (!flag.name.starts_with(prefix)) continue;
      std::string alias = flag.name.substr(prefix.size());
      // As a destination, a flag would hide the item.
      if (!data.catalog.equipment.find(alias)) flag.aliases.push_back(std::move(alias));
    }
  }
  for (const Location& location : world.locations) {
    Place& place = world.places[location.place];
    const Room& room = *data.rooms[indexOf(place.room)];
    // An invented world may use the same ids, but has no addresses in the game's ROM.
    if (!room.nodes[*room.nodeWithId(place.node)].address) continue;
    std::string name = variaLocationName(room.id, place.node);
    if (!name.empty()) place.aliases.push_back(std::move(name));
  }
}

}  // namespace smtroid::metroid

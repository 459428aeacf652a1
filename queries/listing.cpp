#include "queries/listing.h"

namespace smtroid {
namespace {

using Lister = Json (*)(Game&, const Scenario&);

Json listRooms(Game& /*unused*/, const Scenario& scenario) {
  Json list = Json::array();
  for (const Room& room : scenario.world->rooms) {
    list.push_back({{"name", room.name}, {"id", room.id}, {"area", room.area}});
  }
  return list;
}

template <bool kOnlyLocations>
Json listPlaces(Game& /*unused*/, const Scenario& scenario) {
  const World& world = *scenario.world;
  Json list = Json::array();
  for (const PlaceId id : world.places.ids()) {
    const Place& place = world.places[id];
    if (kOnlyLocations && place.location == kNo<LocationId>) continue;
    Json entry = {{"name", world.nameOf(id)}, {"id", {world.rooms[place.room].id, place.node}}};
    if (place.location != kNo<LocationId>) {
      const ItemId item = scenario.placement[place.location];
      entry["item"] = item == kNo<ItemId> ? "Nothing" : world.items[item].name;
    }
    list.push_back(std::move(entry));
  }
  return list;
}

template <Item::Kind kKind>
Json listItems(Game& /*unused*/, const Scenario& scenario) {
  Json list = Json::array();
  for (const ItemId id : scenario.world->items.ids()) {
    const Item& item = scenario.world->items[id];
    if (item.kind != kKind) continue;
    Json entry = {{"name", item.name}};
    if (kKind == Item::Kind::Equipment) {
      entry["placed"] = std::ranges::count(scenario.placement, id);
    } else {
      entry["enabled"] = scenario.progress.items[id] > 0;
    }
    list.push_back(std::move(entry));
  }
  return list;
}

template <Fact::Kind kKind>
Json listFacts(Game& /*unused*/, const Scenario& scenario) {
  Json list = Json::array();
  for (const Fact& fact : scenario.world->facts) {
    if (fact.kind != kKind) continue;
    list.push_back({{"name", fact.name}});
    if (kKind == Fact::Kind::Lock) list.back()["type"] = fact.lockType;
  }
  return list;
}

Json listTiers(Game& game, const Scenario& /*unused*/) {
  Json list = Json::array();
  for (const std::string& tier : game.tiers()) list.push_back({{"name", tier}});
  return list;
}

const std::vector<std::pair<std::string, Lister>>& listers() {
  static const std::vector<std::pair<std::string, Lister>> table = {
      {"rooms", listRooms},
      {"nodes", listPlaces<false>},
      {"locations", listPlaces<true>},
      {"items", listItems<Item::Kind::Equipment>},
      {"flags", listFacts<Fact::Kind::Flag>},
      {"locks", listFacts<Fact::Kind::Lock>},
      {"tech", listItems<Item::Kind::Tech>},
      {"notables", listItems<Item::Kind::Notable>},
      {"tiers", listTiers},
  };
  return table;
}

}  // namespace

std::vector<std::string> listableKinds() {
  std::vector<std::string> kinds;
  for (const auto& [kind, lister] : listers()) kinds.push_back(kind);
  return kinds;
}

Json listOf(Game& game, const Setup& setup, const std::string& kind) {
  const std::string name = foldName(kind) == "techs" ? "tech" : kind;
  const Lister lister = listers()[positionAmong("kind of list", name, listableKinds())].second;
  return lister(game, game.prepare(setup));
}

}  // namespace smtroid

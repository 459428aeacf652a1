#include "tests/support/samples.h"

#include <algorithm>
#include <map>
#include <random>

namespace smtroid::testing {
namespace {

/// The standard's distributions differ between libraries; its generators do not.
std::size_t below(std::mt19937& random, std::size_t count) { return random() % count; }

/// Each placed item with the same chance, which is itself random.
Json someItems(std::mt19937& random, const Scenario& scenario) {
  const std::size_t percentHeld = below(random, 100);
  std::map<std::string, int> items;
  for (const ItemId item : scenario.placement) {
    if (item != kNo<ItemId> && below(random, 100) < percentHeld)
      ++items[scenario.world->items[item].name];
  }
  return items;
}

/// For each pool, a level that the items can hold.
Json someLevels(std::mt19937& random, const World& world, const Json& items) {
  Json levels = Json::object();
  for (const ResourceId id : world.resources.ids()) {
    const Resource& resource = world.resources[id];
    if (resource.kind != Resource::Kind::Pool) continue;
    int room = resource.baseCapacity - resource.minimum;
    for (const Item& item : world.items) {
      if (item.resource == id) room += item.amount * items.value(item.name, 0);
    }
    levels[resource.name] =
        resource.minimum + static_cast<int>(below(random, static_cast<std::size_t>(room) + 1));
  }
  return levels;
}

}  // namespace

Json randomInventoryQuery(Game& game, unsigned seed) {
  std::mt19937 random(seed);
  const std::vector<std::string> tiers = game.tiers();
  const std::string& tier = tiers[seed % tiers.size()];
  const Scenario scenario = game.prepare({tier, {}, {}, {}});
  const Json items = someItems(random, scenario);
  return {{"ask", "available"},
          {"from", "Landing Site/Ship"},
          {"skill", tier},
          {"items", items},
          {"return", below(random, 4) == 0}};
}

Json randomOddStartQuery(Game& game, unsigned seed) {
  std::mt19937 random(seed);
  const std::vector<std::string> tiers = game.tiers();
  const std::string& tier = tiers[seed % tiers.size()];
  const Scenario scenario = game.prepare({tier, {}, {}, {}});
  const World& world = *scenario.world;
  const std::string ask = std::array{"reach", "available", "beat", "softlocks"}[below(random, 4)];
  const auto from = idAt<PlaceId>(below(random, world.places.size()));
  Json query = {{"ask", ask},
                {"from", world.nameOf(from)},
                {"skill", tier},
                {"items", someItems(random, scenario)}};
  if (ask == "reach")
    query["to"] = world.nameOf(idAt<LocationId>(below(random, world.locations.size())));
  if (ask == "reach" || ask == "available") query["return"] = below(random, 3) == 0;
  if (ask != "beat") query["pickups"] = below(random, 3) == 0;
  if (below(random, 2) == 0) query["resources"] = someLevels(random, world, query["items"]);
  for (std::size_t left = below(random, 4) == 0 ? 1 + below(random, 4) : 0; left > 0; --left) {
    const auto room = idAt<RoomId>(below(random, world.rooms.size()));
    if (room != world.places[from].room) query["avoid"].push_back(world.rooms[room].name);
  }
  return query;
}

Json randomShuffleQuery(Game& game, unsigned seed) {
  std::mt19937 random(seed);
  const Scenario scenario = game.prepare({"hard", {}, {}, {}});
  const World& world = *scenario.world;
  std::vector<std::string> locations;
  std::vector<std::string> items;
  for (const LocationId location : world.locations.ids()) {
    const std::string name = world.nameOf(location);
    if (name == "Morph Ball Room/Right Item" || name == "First Missile Room/Item") continue;
    locations.push_back(name);
    items.push_back(world.items[scenario.placement[location]].name);
  }
  Json placement = Json::object();
  for (std::size_t at = 0; at < items.size(); ++at) {
    std::swap(items[at], items[at + below(random, items.size() - at)]);
    placement[locations[at]] = items[at];
  }
  return {{"ask", "beat"}, {"skill", "hard"}, {"seed", {{"placement", placement}}}};
}

}  // namespace smtroid::testing

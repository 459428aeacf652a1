#include "tests/support/samples.h"

#include <algorithm>
#include <random>

namespace smtroid::testing {
namespace {

/// The standard's distributions differ between libraries; its generators do not.
std::size_t below(std::mt19937& random, std::size_t count) { return random() % count; }

}  // namespace

Json randomInventoryQuery(Game& game, unsigned seed) {
  std::mt19937 random(seed);
  const std::vector<std::string> tiers = game.tiers();
  const std::string& tier = tiers[seed % tiers.size()];
  const Scenario scenario = game.prepare({tier, {}, {}, {}});
  const std::size_t percentHeld = below(random, 100);
  Json items = Json::array();
  for (const ItemId item : scenario.placement) {
    if (item != kNo<ItemId> && below(random, 100) < percentHeld)
      items.push_back(scenario.world->items[item].name);
  }
  return {{"ask", "available"},
          {"from", "Landing Site/Ship"},
          {"skill", tier},
          {"items", items},
          {"return", below(random, 4) == 0}};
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

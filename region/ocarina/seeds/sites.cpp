#include "region/ocarina/seeds/sites.h"

#include <fmt/core.h>

#include "region/names/names.h"
#include "region/ocarina/seeds/shuffled_sites.h"
#include "region/support/error.h"

namespace smtroid::ocarina {
namespace {

constexpr std::string_view kGift = "Gift from Sages";

void fill(Site& site, const Region& region, const Seed& seed) {
  const Settings& settings = seed.settings;
  const auto listed = seed.locations.find(site.name);
  const bool isListed = listed != seed.locations.end();
  site.shuffled = seed.source == Seed::Source::Log
                      ? isListed && !site.isAutomatic()
                      : settings.ever([&] { return isShuffled(site, region, settings); });
  site.owner = isListed ? listed->second.owner : seed.world;
  if (isListed) {
    site.item = &seed.tables().item(listed->second.item);
    site.price = listed->second.price;
  } else if (!site.shuffled || seed.source == Seed::Source::None) {
    const auto items = settings.inEveryCase([&] { return fixedItem(site, settings); });
    if (std::ranges::count(items, items.front()) == std::ssize(items)) site.item = items.front();
  }
  const bool useful = site.item != nullptr && site.item->useful;
  if (site.isAutomatic()) {
    site.role = useful ? Site::Role::Automatic : Site::Role::Scenery;
  } else if (useful || isListed || site.shuffled) {
    site.role = Site::Role::Check;
  }
}

}  // namespace

bool Site::isAutomatic() const {
  return facts->type == "Event" || facts->type == "Drop" || name == kGift;
}

Site siteAt(const Entry& location, std::size_t node, const Tables& tables) {
  const LocationFacts& facts = factsOf(location, tables);
  return {node, &location, &facts, std::string(location.name),
          facts.vanillaItem.empty() ? nullptr : &tables.item(facts.vanillaItem)};
}

const ItemFacts* fixedItem(const Site& site, const Settings& settings) {
  const auto named = [&](std::string_view name) { return &settings.tables().item(name); };
  if (site.name == kGift) {
    const bool given = settings.is("shuffle_ganon_bosskey", {"stones", "medallions", "dungeons",
                                                             "tokens", "hearts", "triforce"});
    return given ? named("Boss Key (Ganons Castle)") : nullptr;
  }
  if (site.name == "ToT Light Arrows Cutscene" && settings.is("shuffle_ganon_bosskey", {"on_lacs"}))
    return named("Boss Key (Ganons Castle)");
  if (site.facts->type.starts_with("Hint") || isLeftOut(site, settings)) return nullptr;
  if (site.facts->vanillaItem == "Iron Boots" && settings.is("triforce_hunt_mode", {"ice_percent"}))
    return named("Triforce Piece");
  if (site.facts->vanillaItem == "Piece of Heart (Out of Logic)" && reachesFortressHeart(settings))
    return named("Piece of Heart");
  return site.vanillaItem;
}

std::vector<Site> sitesOf(const SeedMap& map, const Seed& seed) {
  std::vector<Site> sites;
  std::unordered_set<std::string_view> loaded;
  for (std::size_t node = 0; node < map.nodes().size(); ++node) {
    const Region& region = *map.nodes()[node].region;
    for (const Entry& entry : region.locations) {
      Site site = siteAt(entry, node, seed.tables());
      if (site.facts->type == "Drop") site.name.insert(0, map.nodes()[node].name + " ");
      fill(site, region, seed);
      loaded.insert(entry.name);
      sites.push_back(std::move(site));
    }
  }
  for (const auto& entry : seed.locations) {
    if (loaded.contains(entry.first)) continue;
    throw InputError(fmt::format(
        R"(the location {} is in none of this seed's regions; does "dungeons" give the right layouts?)",
        quote(entry.first)));
  }
  return sites;
}

}  // namespace smtroid::ocarina

#include "region/ocarina/seeds/sites.h"

#include <fmt/core.h>

#include "region/names/names.h"
#include "region/ocarina/seeds/shuffled_sites.h"
#include "region/support/error.h"

namespace smtroid::ocarina {
namespace {

constexpr std::string_view kGift = "Gift from Sages";

/// What a location holds where it is not shuffled.
const ItemFacts* fixedItem(const Site& site, const Settings& settings) {
  const ItemFacts* ganonsKey = &tables().item("Boss Key (Ganons Castle)");
  const ItemFacts* vanilla = site.vanillaItem();
  if (site.name == kGift) {
    const bool given = settings.is("shuffle_ganon_bosskey", {"stones", "medallions", "dungeons",
                                                             "tokens", "hearts", "triforce"});
    return given ? ganonsKey : nullptr;
  }
  if (site.name == "ToT Light Arrows Cutscene" && settings.is("shuffle_ganon_bosskey", {"on_lacs"}))
    return ganonsKey;
  if (site.facts->type.starts_with("Hint") || isLeftOut(site, settings)) return nullptr;
  return vanilla;
}

void fill(Site& site, const Region& region, const Seed& seed) {
  const auto listed = seed.locations.find(site.name);
  const bool isListed = listed != seed.locations.end();
  const bool automatic =
      site.facts->type == "Event" || site.facts->type == "Drop" || site.name == kGift;
  const bool isLog = seed.source == Seed::Source::Log;
  site.shuffled = !automatic && (isLog ? isListed : isShuffled(site, region, seed.settings));
  if (isListed) {
    site.item = &tables().item(listed->second.item);
    site.price = listed->second.price;
  } else if (!site.shuffled || seed.source == Seed::Source::None) {
    site.item = fixedItem(site, seed.settings);
  }
  const bool useful = site.item != nullptr && site.item->useful;
  if (automatic) {
    site.role = useful ? Site::Role::Automatic : Site::Role::Scenery;
  } else if (useful || isListed || site.shuffled) {
    site.role = Site::Role::Check;
  }
}

}  // namespace

const ItemFacts* Site::vanillaItem() const {
  return facts->vanillaItem.empty() ? nullptr : &tables().item(facts->vanillaItem);
}

std::vector<Site> sitesOf(const SeedMap& map, const Seed& seed) {
  std::vector<Site> sites;
  std::unordered_set<std::string_view> loaded;
  for (std::size_t node = 0; node < map.nodes().size(); ++node) {
    const Region& region = *map.nodes()[node].region;
    for (const Entry& entry : region.locations) {
      Site site{node, &entry, &tables().locations.at(entry.name), std::string(entry.name)};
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

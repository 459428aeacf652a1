#include "region/ocarina/lower/describe_shuffle.h"

#include <algorithm>
#include <functional>

#include "region/ocarina/seeds/shuffled_sites.h"

namespace smtroid::ocarina {
namespace {

using Locations = IdSet<LocationId>;

/// Where songs go when they are the dungeons' prizes, besides each boss's heart.
bool isDungeonPrize(const Site& site) {
  const std::string_view vanilla = site.facts->vanillaItem;
  return site.facts->type == "BossHeart" || site.name == "Song from Impa" ||
         site.name == "Sheik in Ice Cavern" || vanilla == "Ice Arrows" ||
         vanilla == "Lens of Truth";
}

/// The dungeon that an item belongs to. Empty if there is none.
std::string dungeonOf(const ItemFacts& item) {
  static const std::map<std::string_view, std::string> stones = {
      {"Kokiri Emerald", "Deku Tree"},
      {"Goron Ruby", "Dodongos Cavern"},
      {"Zora Sapphire", "Jabu Jabus Belly"}};
  if (stones.contains(item.name)) return stones.at(item.name);
  const std::string owner = item.family == "medallion"
                                ? item.name.substr(0, item.name.find(' ')) + " Temple"
                                : ownerOf(item.name);
  const Words& all = tables().dungeons;
  const auto found =
      std::ranges::find_if(all, [&](const std::string& name) { return owner.starts_with(name); });
  return found == all.end() ? "" : *found;
}

class Describer {
 public:
  Describer(const Seed& seed, const SeedMap& map, const std::vector<HintRegions>& hintRegions,
            const Lowered& lowered)
      : seed_(seed),
        settings_(seed.settings),
        map_(map),
        hintRegions_(hintRegions),
        lowered_(lowered) {}

  Shuffle describe() && {
    const bool player = seed_.source == Seed::Source::Player;
    shuffle_.known =
        where([&](const Site& site) { return !site.shuffled || (player && !site.unseen()); });
    shuffle_.unseen = where(&Site::unseen);
    shuffle_.unseenItems = lowered_.unseen;
    shuffle_.allCollectable = settings_.is("reachable_locations", {"all"});
    shuffle_.luck = lowered_.luck;
    addGroups();
    addRegions();
    addHomes();
    return std::move(shuffle_);
  }

 private:
  Locations where(const std::function<bool(const Site&)>& matches) const {
    Locations locations;
    for (const LocationId location : lowered_.sites.ids()) {
      if (matches(*lowered_.sites[location])) locations.insert(location);
    }
    return locations;
  }

  /// Where a dungeon's layout is not known, an item's name covers its copy in each layout.
  void addCopyForOneSide(const ItemFacts& item, ItemId copy) {
    for (const ItemId id : lowered_.items.ids()) {
      if (lowered_.items[id].facts == &item && (id == copy || lowered_.items[id].side.empty())) {
        shuffle_.groups[foldName(item.name)].insert(id);
      }
    }
  }

  void addGroups() {
    auto& groups = shuffle_.groups = {{"keys", {}}, {"rewards", {}}, {"songs", {}}};
    for (const ItemId id : lowered_.items.ids()) {
      const ItemFacts* item = lowered_.items[id].facts;
      if (item == nullptr || !item->useful) continue;
      if (!lowered_.items[id].side.empty()) addCopyForOneSide(*item, id);
      const bool reward = item->type == "DungeonReward";
      if (reward) groups["rewards"].insert(id);
      if (item->type == "Song") groups["songs"].insert(id);
      const std::string_view mode = settings_.shuffleOf(*item);
      const bool removed = mode == "remove" && item->type != "HideoutSmallKey";
      if (mode != "vanilla" && mode != "reward" && mode != "dungeon" && !removed) continue;
      shuffle_.free.insert(id);
      if (!reward) groups["keys"].insert(id);
    }
    groups["default"] = shuffle_.free;
  }

  void addRegions() {
    for (const HintRegionFacts& facts : tables().hintRegions) {
      const std::size_t index = shuffle_.regions.size();
      shuffle_.regionNames.add(facts.name, index);
      const std::string bare = facts.name.starts_with("the ") ? facts.name.substr(4) : facts.name;
      for (const std::string& alias : {facts.id, bare, facts.dungeon}) {
        if (!alias.empty()) shuffle_.regionNames.addAlias(alias, facts.name, index);
      }
      shuffle_.regions.push_back(
          where([&](const Site& site) { return hintRegions_[site.node].contains(index); }));
    }
  }

  bool mayBeIn(const Site& site, const std::function<bool(const std::string&)>& dungeon) const {
    return std::ranges::any_of(hintRegions_[site.node], [&](std::size_t index) {
      return dungeon(tables().hintRegions[index].dungeon);
    });
  }

  int countOf(std::string_view type) const {
    const auto isOfType = [&](ItemId item) {
      return item != kNo<ItemId> && lowered_.items[item].facts->type == type;
    };
    auto count = static_cast<int>(std::ranges::count_if(lowered_.placement, isOfType));
    for (const auto& [item, unseen] : lowered_.unseen) count += isOfType(item) ? unseen : 0;
    return count;
  }

  bool holdsWares(const Site& site) const {
    if (site.facts->type != "Shop") return false;
    if (site.item != nullptr) return site.item->type == "Shop";
    return !isSpecialDeal(site, settings_);
  }

  void addHomes() {
    // These types have locations of their own. Other items get there only if some are left over.
    std::map<std::string_view, Locations> own;
    own["Shop"] = where([&](const Site& site) { return holdsWares(site); });
    if (settings_.is("shuffle_song_items", {"song"})) {
      own["Song"] = where([](const Site& site) { return site.facts->type == "Song"; });
    } else if (settings_.is("shuffle_song_items", {"dungeon"})) {
      own["Song"] = where(isDungeonPrize);
    }
    if (settings_.is("shuffle_dungeon_rewards", {"vanilla", "reward"})) {
      own["DungeonReward"] = where([](const Site& site) { return site.facts->type == "Boss"; });
    }
    Locations open = where([](const Site&) { return true; });
    for (const auto& [type, locations] : own) {
      const auto members = locations.members();
      if (type == "Song" && countOf(type) < std::ssize(members)) continue;
      for (const LocationId location : members) open.erase(location);
    }
    Locations worthwhile = open;
    for (const LocationId location : open.members()) {
      if (settings_.lists("disabled_locations", lowered_.sites[location]->name))
        worthwhile.erase(location);
    }
    for (const Lowered::Origin& item : lowered_.items) {
      if (item.facts == nullptr) {
        shuffle_.homes.add({});
      } else if (own.contains(item.facts->type)) {
        shuffle_.homes.add(own.at(item.facts->type));
      } else {
        shuffle_.homes.add(confined(item, item.facts->useful ? worthwhile : open));
      }
    }
  }

  Locations confined(const Lowered::Origin& item, Locations locations) const {
    const std::string_view mode = settings_.shuffleOf(*item.facts);
    const std::string home = mode == "dungeon" ? dungeonOf(*item.facts) : "";
    if (home.empty() && mode != "any_dungeon" && mode != "overworld") return locations;
    const auto fits = [&](const std::string& dungeon) {
      return home.empty() ? dungeon.empty() == (mode == "overworld") : dungeon == home;
    };
    for (const LocationId location : locations.members()) {
      const Site& site = *lowered_.sites[location];
      const bool otherSide = !item.side.empty() && map_.nodes()[site.node].otherSide == item.side;
      if (otherSide || !mayBeIn(site, fits)) locations.erase(location);
    }
    return locations;
  }

  const Seed& seed_;
  const Settings& settings_;
  const SeedMap& map_;
  const std::vector<HintRegions>& hintRegions_;
  const Lowered& lowered_;
  Shuffle shuffle_;
};

}  // namespace

Shuffle describeShuffle(const Seed& seed, const SeedMap& map,
                        const std::vector<HintRegions>& hintRegions, const Lowered& lowered) {
  return Describer(seed, map, hintRegions, lowered).describe();
}

}  // namespace smtroid::ocarina

#include "region/ocarina/lower/describe_shuffle.h"

#include <algorithm>
#include <functional>

#include "region/ocarina/read/players_names.h"
#include "region/ocarina/seeds/shuffled_sites.h"

namespace smtroid::ocarina {
namespace {

using Locations = IdSet<LocationId>;

Locations where(const Lowered& lowered, const std::function<bool(const Lowered::Spot&)>& matches) {
  Locations locations;
  for (const LocationId location : lowered.sites.ids()) {
    if (matches(lowered.sites[location])) locations.insert(location);
  }
  return locations;
}

/// Where songs go when they are the dungeons' prizes, besides each boss's heart.
bool isDungeonPrize(const Site& site) {
  const std::string_view vanilla = site.facts->vanillaItem;
  return site.facts->type == "BossHeart" || site.name == "Song from Impa" ||
         site.name == "Sheik in Ice Cavern" || vanilla == "Ice Arrows" ||
         vanilla == "Lens of Truth";
}

/// The dungeon that an item belongs to. Empty if there is none.
std::string dungeonOf(const ItemFacts& item, const Words& all) {
  static const std::map<std::string_view, std::string> stones = {
      {"Kokiri Emerald", "Deku Tree"},
      {"Goron Ruby", "Dodongos Cavern"},
      {"Zora Sapphire", "Jabu Jabus Belly"}};
  if (stones.contains(item.name)) return stones.at(item.name);
  const std::string owner = item.family == "medallion"
                                ? item.name.substr(0, item.name.find(' ')) + " Temple"
                                : ownerOf(item.name);
  const auto found =
      std::ranges::find_if(all, [&](const std::string& name) { return owner.starts_with(name); });
  return found == all.end() ? "" : *found;
}

/// The randomizer calls a region barren in spite of these.
bool isMinor(const ItemFacts& item, const Settings& settings) {
  if (item.type.ends_with("Key") || item.type == "SilverRupee" || item.type == "DungeonReward") {
    const std::string_view mode = settings.shuffleOf(item);
    return mode == "vanilla" || mode == "dungeon" || mode == "reward";
  }
  return !item.useful || item.type == "Token" || item.type == "Shop" ||
         item.name.starts_with("Bombchus") || item.name.find("Heart") != std::string::npos;
}

/// Says where one player's items can lie, in one case of that player's settings.
class HomeFinder {
 public:
  HomeFinder(const PlayerWorld& player, const Lowered& lowered)
      : player_(player), settings_(player.seed.settings), lowered_(lowered) {}

  /// For each item. Those of other players have none.
  IdVector<ItemId, Locations> homes() const {
    // These types have locations of their own. Other items get there only if some are left over.
    std::map<std::string_view, Locations> own;
    own["Shop"] = ownWhere([&](const Site& site) { return holdsWares(site); });
    if (settings_.is("shuffle_song_items", {"song", "vanilla"})) {
      own["Song"] = ownWhere([](const Site& site) { return site.facts->type == "Song"; });
    } else if (settings_.is("shuffle_song_items", {"dungeon"})) {
      own["Song"] = ownWhere(isDungeonPrize);
    }
    if (settings_.is("shuffle_dungeon_rewards", {"vanilla", "reward"})) {
      own["DungeonReward"] = ownWhere([](const Site& site) { return site.facts->type == "Boss"; });
    }
    Locations open;
    for (const LocationId location : lowered_.sites.ids()) open.insert(location);
    for (const auto& [type, locations] : own) {
      const auto members = locations.members();
      if (type == "Song" && countOf(type) < std::ssize(members)) continue;
      for (const LocationId location : members) open.erase(location);
    }
    Locations worthwhile = open;
    const Locations excluded = ownWhere(
        [&](const Site& site) { return settings_.lists("disabled_locations", site.name); });
    for (const LocationId location : excluded.members()) worthwhile.erase(location);
    IdVector<ItemId, Locations> homes;
    for (const Lowered::Origin& item : lowered_.items) {
      if (item.facts == nullptr || item.owner != player_.seed.world) {
        homes.add({});
      } else if (own.contains(item.facts->type)) {
        homes.add(own.at(item.facts->type));
      } else {
        homes.add(confined(item, item.facts->useful ? worthwhile : open));
      }
    }
    return homes;
  }

 private:
  Locations ownWhere(const std::function<bool(const Site&)>& matches) const {
    return where(lowered_, [&](const Lowered::Spot& spot) {
      return spot.world == &player_ && matches(*spot.site);
    });
  }

  int countOf(std::string_view type) const {
    const auto isOfType = [&](ItemId item) {
      return item != kNo<ItemId> && lowered_.items[item].facts->type == type &&
             lowered_.items[item].owner == player_.seed.world;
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

  Locations confined(const Lowered::Origin& item, Locations locations) const {
    const Tables& tables = settings_.tables();
    const std::string_view mode = settings_.shuffleOf(*item.facts);
    const std::string home = mode == "dungeon" ? dungeonOf(*item.facts, tables.dungeons) : "";
    if (home.empty() && mode != "any_dungeon" && mode != "overworld") return locations;
    const auto fits = [&](std::size_t region) {
      const std::string& dungeon = tables.hintRegions[region].dungeon;
      return home.empty() ? dungeon.empty() == (mode == "overworld") : dungeon == home;
    };
    for (const LocationId location : locations.members()) {
      const auto [world, site] = lowered_.sites[location];
      const bool elsewhere =
          (!home.empty() && world != &player_) ||
          (!item.side.empty() && world->map.nodes()[site->node].otherSide == item.side);
      if (elsewhere || std::ranges::none_of(world->hintRegions[site->node], fits))
        locations.erase(location);
    }
    return locations;
  }

  const PlayerWorld& player_;
  const Settings& settings_;
  const Lowered& lowered_;
};

class Describer {
 public:
  Describer(const std::vector<PlayerWorld>& worlds, const Lowered& lowered)
      : worlds_(worlds), lowered_(lowered) {}

  Shuffle describe() && {
    const bool player = worlds_.front().seed.source == Seed::Source::Player;
    shuffle_.known = where(lowered_, [&](const Lowered::Spot& spot) {
      return !spot.site->shuffled || (player && !spot.site->unseen());
    });
    shuffle_.unseen =
        where(lowered_, [](const Lowered::Spot& spot) { return spot.site->unseen(); });
    shuffle_.unseenItems = lowered_.unseen;
    shuffle_.unexplored = lowered_.unexplored;
    shuffle_.luck = lowered_.luck;
    shuffle_.victory = lowered_.victoryOfAll;
    shuffle_.allCollectable = true;
    shuffle_.homes = IdVector<ItemId, Locations>(lowered_.items.size());
    for (const PlayerWorld& world : worlds_) addWorld(world);
    addItems();
    const World& world = *lowered_.world;
    for (const Edge& edge : world.edges()) {
      if (world.rooms[world.roomOf(edge.to)].name.starts_with("Ganons Castle Lobby"))
        shuffle_.lastStretch.insert(edge.step);
    }
    return std::move(shuffle_);
  }

 private:
  void addWorld(const PlayerWorld& world) {
    const Settings& settings = world.seed.settings;
    shuffle_.beatable = shuffle_.beatable && world.seed.beatable;
    shuffle_.allCollectable = shuffle_.allCollectable && settings.always([&] {
      return settings.is("reachable_locations", {"all"});
    });
    for (const auto& homes :
         settings.inEveryCase([&] { return HomeFinder(world, lowered_).homes(); })) {
      for (const ItemId item : homes.ids()) shuffle_.homes[item].insertAll(homes[item]);
    }
    const std::vector<HintRegionFacts>& regions = world.seed.tables().hintRegions;
    for (std::size_t region = 0; region < regions.size(); ++region) {
      const HintRegionFacts& facts = regions[region];
      const std::string name = facts.name + world.seed.tag;
      shuffle_.regionNames.add(name, shuffle_.regions.size());
      const std::string bare = facts.name.starts_with("the ") ? facts.name.substr(4) : facts.name;
      for (const std::string& alias : {facts.id, bare, facts.dungeon}) {
        if (!alias.empty())
          shuffle_.regionNames.addAlias(alias + world.seed.tag, name, shuffle_.regions.size());
      }
      shuffle_.regions.push_back(where(lowered_, [&](const Lowered::Spot& spot) {
        return spot.world == &world && world.hintRegions[spot.site->node].contains(region);
      }));
    }
  }

  /// Where a dungeon's layout is not known, an item's name covers its copy in each layout.
  void addCopyForOneSide(ItemId copy) {
    const Lowered::Origin& item = lowered_.items[copy];
    for (const ItemId id : lowered_.items.ids()) {
      const Lowered::Origin& other = lowered_.items[id];
      if (other.facts == item.facts && other.owner == item.owner &&
          (id == copy || other.side.empty()))
        shuffle_.groups[foldName(item.facts->name + worlds_[item.owner].seed.tag)].insert(id);
    }
  }

  void addItems() {
    auto& groups = shuffle_.groups = {{"keys", {}}, {"rewards", {}}, {"songs", {}}};
    for (const ItemId id : lowered_.items.ids()) {
      const ItemFacts* item = lowered_.items[id].facts;
      if (item == nullptr) continue;
      const PlayerWorld& owner = worlds_[lowered_.items[id].owner];
      const Settings& settings = owner.seed.settings;
      if (settings.ever([&] { return isMinor(*item, settings); })) shuffle_.minor.insert(id);
      if (!item->useful) continue;
      for (const PlayersName& upgrade : playersNames()) {
        if (upgrade.copies > 1 && upgrade.item == item->name)
          shuffle_.upgrades[foldName(upgrade.name + owner.seed.tag)] = {id, upgrade.copies};
      }
      if (!lowered_.items[id].side.empty()) addCopyForOneSide(id);
      const bool reward = item->type == "DungeonReward";
      if (reward) groups["rewards"].insert(id);
      if (item->type == "Song") groups["songs"].insert(id);
      const bool staysHome = settings.always([&] {
        const std::string_view mode = settings.shuffleOf(*item);
        return mode == "vanilla" || mode == "reward" || mode == "dungeon" ||
               (mode == "remove" && item->type != "HideoutSmallKey");
      });
      if (!staysHome || owner.stocks.doubtful.contains(item->name)) continue;
      shuffle_.free.insert(id);
      if (!reward) groups["keys"].insert(id);
    }
    groups["default"] = shuffle_.free;
  }

  const std::vector<PlayerWorld>& worlds_;
  const Lowered& lowered_;
  Shuffle shuffle_;
};

}  // namespace

Shuffle describeShuffle(const std::vector<PlayerWorld>& worlds, const Lowered& lowered) {
  return Describer(worlds, lowered).describe();
}

}  // namespace smtroid::ocarina

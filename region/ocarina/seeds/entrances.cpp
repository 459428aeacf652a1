#include "region/ocarina/seeds/entrances.h"

#include <algorithm>

namespace smtroid::ocarina {
namespace {

bool isShuffled(const std::string& entrance, const std::string& type, const Settings& settings) {
  static const std::map<std::string_view, std::string_view> switches = {
      {"Dungeon", "shuffle_dungeon_entrances"},
      {"ChildBoss", "shuffle_bosses"},
      {"AdultBoss", "shuffle_bosses"},
      {"Interior", "shuffle_interior_entrances"},
      {"Hideout", "shuffle_hideout_entrances"},
      {"Grotto", "shuffle_grotto_entrances"},
      {"Grave", "shuffle_grotto_entrances"},
      {"Overworld", "shuffle_overworld_entrances"},
      {"OverworldOneWay", "shuffle_gerudo_valley_river_exit"},
      {"OwlDrop", "owl_drops"},
      {"WarpSong", "warp_songs"}};
  if (switches.contains(type)) return settings.on(switches.at(type));
  if (type == "DungeonSpecial") return settings.is("shuffle_dungeon_entrances", {"all"});
  if (type == "SpecialInterior") return settings.is("shuffle_interior_entrances", {"all"});
  if (type == "SpecialBoss")
    return settings.on("shuffle_bosses") && settings.on("shuffle_ganon_tower");
  if (type == "BlueWarp") return !settings.is("blue_warps", {"vanilla", "dungeon"});
  return type.ends_with("Spawn") &&
         settings.shufflesSpawn(entrance.starts_with("Child") ? "child" : "adult");
}

}  // namespace

Entrances::Entrances(const Seed& seed)
    : tables_(seed.tables()),
      decoupled_(seed.settings.ever([&] { return seed.settings.on("decouple_entrances"); })),
      warpsFollowDungeons_(
          seed.settings.always([&] { return seed.settings.is("blue_warps", {"dungeon"}); })),
      actsAs_(seed.entrances) {
  const auto& all = tables_.entrances;
  for (const auto& [entrance, target] : seed.entrances) {
    const std::string& back = all.at(entrance).partner;
    const std::string& targetsBack = all.at(target).partner;
    if (!decoupled_ && !back.empty() && !targetsBack.empty()) actsAs_.emplace(targetsBack, back);
  }
  if (seed.listsEntrances) return;
  for (const auto& entry : all) {
    if (!actsAs_.contains(entry.first) && seed.settings.ever([&] {
          return isShuffled(entry.first, entry.second.type, seed.settings);
        }))
      unknown_.insert(entry.first);
  }
}

const BossFacts* Entrances::bossWith(std::string BossFacts::*way,
                                     const std::string& entrance) const {
  const auto boss = std::ranges::find(tables_.bosses, entrance, way);
  return boss == tables_.bosses.end() ? nullptr : &*boss;
}

std::optional<std::string> Entrances::actsAs(const std::string& entrance) const {
  if (unknown_.contains(entrance)) return std::nullopt;
  const auto target = actsAs_.find(entrance);
  return target == actsAs_.end() ? entrance : target->second;
}

/// It leads out of the dungeon that hosts the boss, to wherever that dungeon was entered from.
std::optional<std::string> Entrances::blueWarpOf(const BossFacts& boss) const {
  auto out = actsAs(boss.wayBack);
  if (decoupled_) return out;
  // With mixed pools, that dungeon may itself lie behind a boss's door.
  for (std::size_t hosts = 0; out && hosts < tables_.bosses.size(); ++hosts) {
    if (const BossFacts* host = bossWith(&BossFacts::wayBack, *out)) out = actsAs(host->wayOut);
  }
  const BossFacts* site = out ? bossWith(&BossFacts::wayOut, *out) : nullptr;
  return site != nullptr ? site->blueWarp : out;
}

std::optional<std::string> Entrances::leadsTo(const std::string& exit) const {
  const BossFacts* boss = bossWith(&BossFacts::blueWarp, exit);
  const auto target = boss != nullptr && warpsFollowDungeons_ && !actsAs_.contains(exit)
                          ? blueWarpOf(*boss)
                          : actsAs(exit);
  return target ? std::optional(destinationOf(*target)) : std::nullopt;
}

std::optional<std::string> Entrances::hostOf(std::string_view bossRoom) const {
  for (const BossFacts& boss : tables_.bosses) {
    if (leadsTo(boss.door) == bossRoom) return boss.dungeon;
  }
  return std::nullopt;
}

std::optional<std::string> Entrances::doorTo(std::string_view bossRoom) const {
  for (const auto& entry : tables_.entrances) {
    if (leadsTo(entry.first) == bossRoom) return entry.first;
  }
  return std::nullopt;
}

std::set<std::string> Entrances::openEnds() const {
  const bool anyOneWay =
      std::ranges::any_of(unknown_, [&](const std::string& exit) { return isOneWay(exit); });
  std::set<std::string> ends;
  for (const auto& [entrance, facts] : tables_.entrances) {
    const bool outdoors = !facts.type.starts_with("Dungeon") && !facts.type.ends_with("Boss");
    // An entrance is still to be found for just as long as its way back is.
    if (unknown_.contains(facts.partner) || (decoupled_ && !unknown_.empty()) ||
        (anyOneWay && outdoors)) {
      ends.insert(destinationOf(entrance));
    }
  }
  return ends;
}

bool Entrances::isOneWay(const std::string& exit) const {
  const auto found = tables_.entrances.find(exit);
  return found != tables_.entrances.end() && found->second.partner.empty() &&
         found->second.type != "BlueWarp" && found->second.type != "Extra";
}

}  // namespace smtroid::ocarina

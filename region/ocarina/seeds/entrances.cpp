#include "region/ocarina/seeds/entrances.h"

#include <algorithm>

namespace smtroid::ocarina {
namespace {

bool isShuffled(const std::string& entrance, const std::string& type, const Settings& settings) {
  if (type == "Dungeon") return !settings.is("shuffle_dungeon_entrances", {"off"});
  if (type == "DungeonSpecial") return settings.is("shuffle_dungeon_entrances", {"all"});
  if (type.ends_with("Boss")) return !settings.is("shuffle_bosses", {"off"});
  if (type == "Interior") return !settings.is("shuffle_interior_entrances", {"off"});
  if (type == "SpecialInterior") return settings.is("shuffle_interior_entrances", {"all"});
  if (type == "Hideout") return settings.on("shuffle_hideout_entrances");
  if (type == "Grotto" || type == "Grave") return settings.on("shuffle_grotto_entrances");
  if (type == "Overworld") return settings.on("shuffle_overworld_entrances");
  if (type == "OverworldOneWay") return settings.on("shuffle_gerudo_valley_river_exit");
  if (type == "OwlDrop") return settings.on("owl_drops");
  if (type == "WarpSong") return settings.on("warp_songs");
  return type == "Spawn" &&
         settings.lists("spawn_positions", entrance.starts_with("Child") ? "child" : "adult");
}

const BossFacts* bossWith(std::string BossFacts::*way, const std::string& entrance) {
  const auto boss = std::ranges::find(tables().bosses, entrance, way);
  return boss == tables().bosses.end() ? nullptr : &*boss;
}

}  // namespace

Entrances::Entrances(const Seed& seed) : actsAs_(seed.entrances) {
  const auto& all = tables().entrances;
  for (const auto& [entrance, target] : seed.entrances) {
    const std::string& back = all.at(entrance).partner;
    const std::string& targetsBack = all.at(target).partner;
    if (!back.empty() && !targetsBack.empty()) actsAs_.emplace(targetsBack, back);
  }
  if (seed.source != Seed::Source::Player) return;
  for (const auto& [entrance, facts] : all) {
    if (!actsAs_.contains(entrance) && isShuffled(entrance, facts.type, seed.settings)) {
      unknown_.insert(entrance);
    }
  }
}

std::optional<std::string> Entrances::actsAs(const std::string& entrance) const {
  if (unknown_.contains(entrance)) return std::nullopt;
  const auto target = actsAs_.find(entrance);
  return target == actsAs_.end() ? entrance : target->second;
}

/// It leads out of the dungeon that hosts the boss, to wherever that dungeon was entered from.
std::optional<std::string> Entrances::blueWarpOf(const BossFacts& boss) const {
  const auto back = actsAs(boss.wayBack);
  const BossFacts* host = back ? bossWith(&BossFacts::wayBack, *back) : nullptr;
  auto out = host != nullptr ? actsAs(host->wayOut) : back;
  const BossFacts* site = out ? bossWith(&BossFacts::wayOut, *out) : nullptr;
  return site != nullptr ? site->blueWarp : out;
}

std::optional<std::string> Entrances::leadsTo(const std::string& exit) const {
  const BossFacts* boss = bossWith(&BossFacts::blueWarp, exit);
  const auto target = boss != nullptr ? blueWarpOf(*boss) : actsAs(exit);
  return target ? std::optional(destinationOf(*target)) : std::nullopt;
}

std::optional<std::string> Entrances::hostOf(std::string_view bossRoom) const {
  for (const BossFacts& boss : tables().bosses) {
    if (leadsTo(boss.door) == bossRoom) return boss.dungeon;
  }
  return std::nullopt;
}

std::set<std::string> Entrances::openEnds() const {
  const bool anyOneWay = std::ranges::any_of(unknown_, isOneWay);
  std::set<std::string> ends;
  for (const auto& [entrance, facts] : tables().entrances) {
    const bool outdoors = !facts.type.starts_with("Dungeon") && !facts.type.ends_with("Boss");
    // An entrance is still to be found for just as long as its way back is.
    if (unknown_.contains(facts.partner) || (anyOneWay && outdoors)) {
      ends.insert(destinationOf(entrance));
    }
  }
  return ends;
}

bool isOneWay(const std::string& exit) {
  const auto found = tables().entrances.find(exit);
  return found != tables().entrances.end() && found->second.partner.empty() &&
         found->second.type != "BlueWarp" && found->second.type != "Extra";
}

}  // namespace smtroid::ocarina

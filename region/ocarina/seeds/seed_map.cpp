#include "region/ocarina/seeds/seed_map.h"

#include <fmt/core.h>

#include <algorithm>

#include "region/names/names.h"
#include "region/support/error.h"
#include "region/support/lists.h"

namespace smtroid::ocarina {

SeedMap::SeedMap(const Seed& seed) : tables_(seed.tables()), entrances_(seed) {
  const Logic& logic = *seed.logic;
  add(logic.regionsOf("Overworld"));
  for (const std::string& dungeon : tables().dungeons) {
    const std::string masterQuest = masterQuestOf(dungeon);
    if (seed.masterQuest.contains(dungeon)) {
      add(logic.regionsOf(seed.masterQuest.at(dungeon) ? masterQuest : dungeon));
    } else {
      add(logic.regionsOf(dungeon), dungeon, masterQuest);
      add(logic.regionsOf(masterQuest), masterQuest, dungeon);
    }
  }
  add(logic.regionsOf("Bosses"));
  root_ = within("World/Overworld.json", [&] { return named("Root").front(); });
  for (Node& node : nodes_) connect(node, seed.settings);
  for (const std::string& name : entrances_.openEnds()) {
    if (byName_.contains(name)) append(openEnds_, byName_.at(name));
  }
}

void SeedMap::add(const std::vector<Region>& regions, const std::string& side,
                  const std::string& otherSide) {
  for (const Region& region : regions) {
    std::vector<std::size_t>& namesakes = byName_[region.name];
    for (const std::size_t other : namesakes) {
      if (!otherSide.empty() && nodes_[other].side == otherSide && namesakes.size() == 1) continue;
      region.position.fail(fmt::format("the region {} is defined twice", quote(region.name)));
    }
    const std::string name = namesakes.empty() ? region.name : onSide(region.name, side);
    namesakes.push_back(nodes_.size());
    nodes_.push_back({&region, name, side, otherSide});
  }
}

void SeedMap::connect(Node& node, const Settings& settings) const {
  const auto lead = [&](const Entry* entry, const std::string& destination,
                        const std::string& exit) {
    try {
      for (const std::size_t to : named(destination, node.side)) {
        node.exits.push_back({entry, to, entry != nullptr && entrances_.isOneWay(exit)});
      }
    } catch (const InputError& error) {
      (entry != nullptr ? entry->position : node.region->position).fail(error.what());
    }
  };
  for (const Entry& entry : node.region->exits) {
    const std::string exit = fmt::format("{} -> {}", node.region->name, entry.name);
    const auto destination =
        tables().entrances.contains(exit) ? entrances_.leadsTo(exit) : std::string(entry.name);
    if (destination) {
      lead(&entry, *destination, exit);
    } else {
      node.unexplored.push_back(&entry);
    }
  }
  const std::string saveWarp = saveWarpOf(*node.region, settings);
  if (!saveWarp.empty()) lead(nullptr, saveWarp, "");
}

/// In fenhl's fork, a boss's room has that of the room before it, and the hideout may have none.
std::string SeedMap::saveWarpOf(const Region& region, const Settings& settings) const {
  if (region.saveWarp.empty()) return "";
  if (region.name.starts_with("Hideout") && settings.ever([&] {
        return settings.is("shuffle_hideout_entrances", {"overworld_savewarp"});
      }))
    return "";
  if (!region.name.ends_with("Boss Room")) return region.saveWarp;
  const std::optional<std::string> door = entrances_.doorTo(region.name);
  for (const Node& before : nodes_) {
    if (door && door->starts_with(before.region->name + " -> ")) return before.region->saveWarp;
  }
  return "";
}

std::vector<std::size_t> SeedMap::named(std::string_view name, const std::string& side) const {
  const auto found = byName_.find(name);
  if (found == byName_.end()) {
    const Words known = mapped(nodes_, [](const Node& node) { return node.region->name; });
    throw InputError(unknownName("region", name, known));
  }
  const auto own = std::ranges::find_if(
      found->second, [&](std::size_t node) { return nodes_[node].side == side; });
  return own == found->second.end() ? found->second : std::vector{*own};
}

std::string onSide(std::string_view name, const std::string& side) {
  return side.empty() ? std::string(name) : fmt::format("{} (in {})", name, side);
}

}  // namespace smtroid::ocarina

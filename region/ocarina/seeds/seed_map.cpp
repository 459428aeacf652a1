#include "region/ocarina/seeds/seed_map.h"

#include <fmt/core.h>

#include <algorithm>

#include "region/names/names.h"
#include "region/support/error.h"

namespace smtroid::ocarina {

SeedMap::SeedMap(const Logic& logic, const Seed& seed) : entrances_(seed) {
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
  for (Node& node : nodes_) connect(node);
  for (const std::string& name : entrances_.openEnds()) {
    if (!byName_.contains(name)) continue;
    openEnds_.insert(openEnds_.end(), byName_.at(name).begin(), byName_.at(name).end());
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

void SeedMap::connect(Node& node) const {
  const auto lead = [&](const Entry* entry, const std::string& destination,
                        const std::string& exit) {
    try {
      for (const std::size_t to : named(destination, node.side)) {
        node.exits.push_back({entry, to, entry != nullptr && isOneWay(exit)});
      }
    } catch (const InputError& error) {
      (entry != nullptr ? entry->position : node.region->position).fail(error.what());
    }
  };
  for (const Entry& entry : node.region->exits) {
    const std::string exit = fmt::format("{} -> {}", node.region->name, entry.name);
    const auto destination =
        tables().entrances.contains(exit) ? entrances_.leadsTo(exit) : std::string(entry.name);
    if (destination) lead(&entry, *destination, exit);
  }
  if (!node.region->saveWarp.empty()) lead(nullptr, node.region->saveWarp, "");
}

std::vector<std::size_t> SeedMap::named(std::string_view name, const std::string& side) const {
  const auto found = byName_.find(name);
  if (found == byName_.end()) {
    Words known;
    for (const Node& node : nodes_) known.push_back(node.region->name);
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

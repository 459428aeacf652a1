#include "region/ocarina/seeds/hint_regions.h"

#include <algorithm>

#include "region/names/names.h"
#include "region/support/lists.h"

namespace smtroid::ocarina {
namespace {

std::optional<std::size_t> ownHintRegion(const Region& region, const Tables& tables) {
  if (region.hint.empty() && region.dungeon.empty()) return std::nullopt;
  const bool hinted = !region.hint.empty();
  const std::string& name = hinted ? region.hint : region.dungeon;
  const auto member = hinted ? &HintRegionFacts::id : &HintRegionFacts::dungeon;
  const auto& all = tables.hintRegions;
  const auto found = std::ranges::find(all, name, member);
  if (found != all.end()) return static_cast<std::size_t>(found - all.begin());
  region.position.fail(unknownName(hinted ? "hint region" : "dungeon", name, mapped(all, member)));
}

class Finder {
 public:
  explicit Finder(const SeedMap& map)
      : count_(map.tables().hintRegions.size()), root_(map.root()), sources_(map.nodes().size()) {
    for (const SeedMap::Node& node : map.nodes()) {
      for (const SeedMap::Exit& exit : node.exits) {
        sources_[exit.to].emplace_back(own_.size(), exit.oneWay);
      }
      own_.push_back(ownHintRegion(*node.region, map.tables()));
    }
  }

  HintRegions of(std::size_t node) const {
    if (own_[node]) return {*own_[node]};
    HintRegions found = nearest(node, Exits::TwoWay);
    if (found.empty()) found = nearest(node, Exits::All);
    if (!found.empty()) return found;
    while (found.size() < count_) found.insert(found.size());
    return found;
  }

 private:
  enum class Exits { TwoWay, All };

  /// Goes backwards along exits.
  HintRegions nearest(std::size_t start, Exits exits) const {
    std::set<std::size_t> seen = {start, root_};
    HintRegions found;
    for (std::vector<std::size_t> ring = {start}; !ring.empty() && found.empty();) {
      for (const std::size_t node : std::exchange(ring, {})) {
        for (const auto& [source, oneWay] : sources_[node]) {
          if ((oneWay && exits == Exits::TwoWay) || !seen.insert(source).second) continue;
          ring.push_back(source);
          if (own_[source]) found.insert(*own_[source]);
        }
      }
    }
    return found;
  }

  std::size_t count_;
  std::size_t root_;
  std::vector<std::vector<std::pair<std::size_t, bool>>> sources_;
  std::vector<std::optional<std::size_t>> own_;
};

}  // namespace

std::vector<HintRegions> hintRegionsOf(const SeedMap& map) {
  const Finder finder(map);
  std::vector<HintRegions> all;
  while (all.size() < map.nodes().size()) all.push_back(finder.of(all.size()));
  return all;
}

}  // namespace smtroid::ocarina

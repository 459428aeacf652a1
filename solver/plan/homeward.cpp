#include "solver/plan/homeward.h"

#include <algorithm>
#include <map>

namespace smtroid {

Homeward::Homeward(const SearchContext& context, Evaluator& evaluator)
    : world_(context.world()),
      evaluator_(evaluator),
      search_(context, Search::Order::Nearest, Search::kNarrow),
      stopsAt_(world_.vertices.size()),
      failed_(world_.vertices.size()) {}

void Homeward::forget() {
  stops_.clear();
  for (std::vector<StopId>& stops : stopsAt_) stops.clear();
  for (Front& front : failed_) front.clear();
}

std::optional<Homeward::Way> Homeward::from(std::span<const Seed> seeds, const Expand& expand) {
  constexpr std::size_t kPatience = 2'000;
  search_.clear();
  search_.setOrder(Search::Order::Nearest);
  std::map<LabelId, std::size_t> positions;
  for (std::size_t at = 0; at < seeds.size(); ++at)
    positions[search_.offer(seeds[at].vertex, seeds[at].levels)] = at;
  while (const auto id = search_.next()) {
    const Label label = search_.labels()[*id];
    if (!label.live || frontCovers(failed_[label.vertex], label.levels)) continue;
    StopId onward = knownWayFrom(label);
    if (onward == kNo<StopId>) {
      const Seed here{label.vertex, label.levels};
      if (const auto rest = expand(search_, *id)) onward = stopsAlong(*rest, {&here, 1});
    }
    if (onward != kNo<StopId>) {
      remember(*id, onward);
      return Way{positions.at(search_.seedOf(*id)), *id, routeFrom(onward)};
    }
    search_.goRichestFirstAfter(kPatience);
  }
  for (const Label& label : search_.labels()) {
    if (label.live) addToFront(failed_[label.vertex], label.levels);
  }
  return std::nullopt;
}

bool Homeward::leadsHome(StopId stop, const Levels& levels) {
  Front front = {levels};
  for (; stops_[stop].edge != kNo<EdgeId>; stop = stops_[stop].next) {
    if (frontCovers(front, stops_[stop].levels)) return true;
    evaluator_.apply(world_.edges()[stops_[stop].edge].requirement, front);
    if (front.empty()) return false;
  }
  return frontCovers(front, stops_[stop].levels);
}

Homeward::StopId Homeward::knownWayFrom(const Label& label) {
  const std::vector<StopId>& known = stopsAt_[label.vertex];
  const auto found =
      std::ranges::find_if(known, [&](StopId stop) { return leadsHome(stop, label.levels); });
  return found == known.end() ? kNo<StopId> : *found;
}

Route Homeward::routeFrom(StopId stop) const {
  Route route;
  for (; stops_[stop].edge != kNo<EdgeId>; stop = stops_[stop].next)
    route.push_back(stops_[stop].edge);
  return route;
}

Homeward::StopId Homeward::stopsAlong(const Route& way, std::span<const Seed> joints) {
  Levels beyondReach;
  for (const ResourceId id : world_.resources.ids()) beyondReach.set(id, kMaxLevel);
  StopId stop = kNo<StopId>;
  for (std::size_t at = way.size() + 1; at-- > 0;) {
    stop = stops_.add({at < joints.size() ? joints[at].levels : beyondReach,
                       at < way.size() ? way[at] : kNo<EdgeId>, stop});
  }
  return stop;
}

void Homeward::know(const Route& way, std::span<const Seed> joints) {
  StopId stop = stopsAlong(way, joints);
  for (const Seed& joint : joints) {
    // Where the way comes to a vertex twice, the later is the shorter.
    stopsAt_[joint.vertex].insert(stopsAt_[joint.vertex].begin(), stop);
    stop = stops_[stop].next;
  }
}

void Homeward::remember(LabelId end, StopId onward) {
  for (LabelId id = end; search_.labels()[id].parent != kNo<LabelId>;) {
    const EdgeId edge = search_.labels()[id].edge;
    id = search_.labels()[id].parent;
    onward = stops_.add({search_.labels()[id].levels, edge, onward});
    stopsAt_[search_.labels()[id].vertex].push_back(onward);
  }
}

}  // namespace smtroid

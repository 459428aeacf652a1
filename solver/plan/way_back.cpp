#include "solver/plan/way_back.h"

#include <algorithm>

namespace smtroid {

Levels poolsOf(const World& world, Levels levels) {
  for (const ResourceId resource : world.resources.ids()) {
    if (world.resources[resource].kind != Resource::Kind::Pool) levels.set(resource, 0);
  }
  return levels;
}

void WayBack::dropAnchors() { safe_.clear(); }

void WayBack::addAnchor(VertexId vertex, Levels levels) {
  // Insisting on a carried state too would make nearly everything one-way.
  safe_[vertex].push_back(poolsOf(world_, levels));
}

bool WayBack::isSafe(const Label& label) const {
  const auto found = safe_.find(label.vertex);
  return found != safe_.end() && std::ranges::any_of(found->second, [&](const Levels& enough) {
           return label.levels.covers(enough.less(slack_));
         });
}

std::optional<LabelId> WayBack::find(VertexId vertex, const Front& front, const Expand& expand,
                                     const std::function<bool(const Label&)>& arrived) {
  // Nobody is shown these ways, so they may be long.
  constexpr std::size_t kStaleLabels = 50;
  search_.clear();
  search_.setOrder(Search::Order::Nearest);
  for (const Levels& levels : front) search_.offer(vertex, levels);
  while (const auto id = search_.next()) {
    if (!search_.labels()[*id].live) continue;
    if (arrived(search_.labels()[*id])) return id;
    if (search_.staleness() > patience_) break;
    expand(search_, *id);
    search_.goRichestFirstAfter(kStaleLabels);
  }
  constexpr std::size_t kMostDeadEnds = 6;
  if (search_.labels().size() >= kLargeRegion) deadEnds_.push_back(search_);
  if (deadEnds_.size() > kMostDeadEnds) deadEnds_.pop_front();
  return std::nullopt;
}

const Search* WayBack::deadEndAround(VertexId vertex, const Levels& levels) const {
  const auto found = std::ranges::find_if(
      deadEnds_, [&](const Search& region) { return region.covers(vertex, levels); });
  return found == deadEnds_.end() ? nullptr : &*found;
}

bool WayBack::exists(VertexId vertex, const Front& front, const Expand& expand) {
  const auto end = find(vertex, front, expand, [&](const Label& label) { return isSafe(label); });
  for (LabelId at = end.value_or(kNo<LabelId>); at != kNo<LabelId>;
       at = search_.labels()[at].parent) {
    const Label& label = search_.labels()[at];
    if (isSafe(label)) continue;
    // With the slack added, so that it is not given twice.
    Levels enough = label.levels;
    for (const ResourceId id : world_.resources.ids()) enough.set(id, enough[id] + slack_[id]);
    safe_[label.vertex].push_back(enough);
  }
  return end.has_value();
}

bool WayBack::leadsInto(RoomId room, VertexId vertex, const Front& front, const Expand& expand) {
  return find(vertex, front, expand,
              [&](const Label& label) { return world_.roomOf(label.vertex) == room; })
      .has_value();
}

}  // namespace smtroid

#include "solver/plan/scout.h"

#include <algorithm>
#include <map>

#include "solver/search/marked_edges.h"

namespace smtroid {
namespace {

Problem aimingAt(Problem start, const Target& goal) {
  // The first target can never be met, so no walk ends early.
  start.targets = {{}, goal};
  return start;
}

}  // namespace

Scout::Scout(const Problem& start, const Target& goal, const Deadline& deadline)
    : problem_(aimingAt(start, goal)),
      context_(problem_, deadline),
      planner_(context_),
      walker_(context_),
      evaluator_(context_.world(), false),
      outward_(context_, Search::Order::Richest),
      onward_(context_, Search::Order::Nearest) {
  outward_.setNarrow(true);
  onward_.setNarrow(true);
}

void Scout::setOut(const Route& prefix, bool absorb) {
  base_ = walker_.start();
  walker_.extend(base_, prefix);
  ending_.reset();
  if (absorb) {
    base_ = planner_.absorbAll(std::move(base_));
    planEnding();
  }
  evaluator_.assume(base_.progress);
  outward_.clear();
  onward_.clear();
  for (const Levels& levels : base_.front) outward_.offer(base_.at, levels);
  while (const auto id = outward_.next()) {
    expandExactly(context_, outward_, *id, evaluator_,
                  [](LabelId, EdgeId, const Front&) { return false; });
  }

  const World& world = context_.world();
  arrivals_ = IdVector<PlaceId, std::vector<LabelId>>(world.places.size());
  for (const VertexId id : world.vertices.ids()) {
    if (!world.vertices[id].standing) continue;
    std::ranges::copy(outward_.frontAt(id),
                      std::back_inserter(arrivals_[world.vertices[id].place]));
  }
}

void Scout::planEnding() {
  constexpr int kRetries = 12;
  Walk from = base_;
  from.route.clear();
  from.targetsMet = 1;
  ending_ = planner_.plan(std::move(from), {.retries = kRetries});
}

std::optional<Route> Scout::routeTo(PlaceId place) {
  if (arrivals_[place].empty()) return std::nullopt;
  return afterBase(outward_.pathTo(std::ranges::min(arrivals_[place])));
}

std::optional<Route> Scout::routeThrough(PlaceId place) {
  // The labels of a failed search are kept, so that a trap is explored once and not for each place.
  std::map<LabelId, LabelId> arrivalOfSeed;
  for (const LabelId arrival : arrivals_[place]) {
    const Label& label = outward_.labels()[arrival];
    arrivalOfSeed[onward_.offer(label.vertex, label.levels)] = arrival;
  }
  while (const auto id = onward_.next()) {
    const auto rest = onward_.labels()[*id].live ? expandOnward(*id) : std::nullopt;
    if (!rest) continue;
    Route path = outward_.pathTo(arrivalOfSeed.at(onward_.seedOf(*id)));
    std::ranges::copy(onward_.pathTo(*id), std::back_inserter(path));
    std::ranges::copy(*rest, std::back_inserter(path));
    onward_.clear();
    return afterBase(path);
  }
  return std::nullopt;
}

std::optional<Route> Scout::expandOnward(LabelId id) {
  const Label label = onward_.labels()[id];
  if (SearchContext::meets(goal(), label.vertex, label.levels, evaluator_)) return Route();
  if (ending_ && label.vertex == base_.at && label.levels.covers(base_.front.front()))
    return ending_;
  std::optional<Route> lastStep;
  expandExactly(context_, onward_, id, evaluator_, [&](LabelId from, EdgeId edge, const Front&) {
    if (from == id && goal().steps.contains(context_.world().edges()[edge].step))
      lastStep = Route{edge};
    return lastStep.has_value();
  });
  return lastStep;
}

std::optional<Route> Scout::afterBase(const Route& path) {
  Walk walk = base_;
  if (!walker_.extend(walk, path)) return std::nullopt;
  return std::move(walk.route);
}

}  // namespace smtroid

#include "solver/plan/scout.h"

#include <algorithm>

#include "solver/plan/homeward.h"
#include "solver/plan/planner.h"
#include "solver/search/marked_edges.h"

namespace smtroid {
namespace {

class ParetoScout final : public Scout {
 public:
  ParetoScout(const Problem& problem, IdSet<StepId> tolls, const SearchEffort& effort);
  void setOut(const Outset& outset) override;
  std::optional<Route> routeTo(PlaceId place) override;
  std::optional<Route> routeThrough(PlaceId place) override;

 private:
  const Target& goal() const { return problem_.targets.back(); }
  void planEnding();
  /// The rest of the route, if the label is as good as at the goal or one step from it.
  std::optional<Route> expandOnward(Search& search, LabelId id);
  std::optional<Route> afterBase(const Route& path);
  /// Empty, or the one edge.
  Route tollAt(VertexId vertex) const;
  Route wayTo(LabelId arrival) const;
  /// The onward path, with each toll on it that takes nothing. So it vouches for those places too.
  Route withFreeTolls(LabelId end);

  IdSet<StepId> tolls_;
  Problem problem_;
  SearchContext context_;
  Planner planner_;
  Walker walker_;
  /// At the progress of `base_`.
  Evaluator evaluator_;
  Search outward_;
  Homeward onward_;
  /// Where the outward search starts.
  Walk base_;
  /// From there to the goal. It serves where the goal takes progress, which `onward_` never makes.
  std::optional<Route> ending_;
  /// The best labels of the outward search that stand at each place.
  IdVector<PlaceId, std::vector<LabelId>> arrivals_;
};

Problem aimingAt(Problem start, const Target& goal) {
  // The first target can never be met, so no walk ends early.
  start.targets = {{}, goal};
  return start;
}

ParetoScout::ParetoScout(const Problem& problem, IdSet<StepId> tolls, const SearchEffort& effort)
    : tolls_(std::move(tolls)),
      problem_(aimingAt(problem, problem.targets.back())),
      context_(problem_, effort),
      planner_(context_),
      walker_(context_),
      evaluator_(context_.world(), IfUnmodelled::Fail),
      outward_(context_, Search::Order::Richest, Search::kNarrow),
      onward_(context_, evaluator_) {}

void ParetoScout::setOut(const Outset& outset) {
  base_ = walker_.start();
  walker_.extend(base_, outset.prefix);
  ending_.reset();
  if (outset.gathers) {
    base_ = planner_.absorbAll(std::move(base_));
    planEnding();
  }
  evaluator_.assume(base_.progress);
  outward_.clear();
  onward_.forget();
  for (const Levels& levels : base_.front) outward_.offer(base_.at, levels);
  while (const auto id = outward_.next()) {
    expandExactly(context_, outward_, *id, evaluator_);
  }

  const World& world = context_.world();
  arrivals_ = IdVector<PlaceId, std::vector<LabelId>>(world.places.size());
  for (const VertexId id : world.vertices.ids()) {
    if (!world.vertices[id].standing) continue;
    std::ranges::copy(outward_.frontAt(id),
                      std::back_inserter(arrivals_[world.vertices[id].place]));
  }
}

void ParetoScout::planEnding() {
  constexpr int kRetries = 12;
  // Little is left to do once all has been gathered, and from a lost place there is no plan.
  constexpr std::size_t kLabels = 50'000;
  Walk from = base_;
  from.route.clear();
  from.targetsMet = 1;
  ending_ = planner_.plan(std::move(from), {.retries = kRetries, .effort = kLabels});
}

std::optional<Route> ParetoScout::routeTo(PlaceId place) {
  if (arrivals_[place].empty()) return std::nullopt;
  return afterBase(wayTo(std::ranges::min(arrivals_[place])));
}

Route ParetoScout::tollAt(VertexId vertex) const {
  if (tolls_.empty()) return {};
  for (const EdgeId edge : context_.world().edgesFrom(vertex)) {
    if (tolls_.contains(context_.world().edges()[edge].step)) return {edge};
  }
  return {};
}

Route ParetoScout::wayTo(LabelId arrival) const {
  Route path = outward_.pathTo(arrival);
  std::ranges::copy(tollAt(outward_.labels()[arrival].vertex), std::back_inserter(path));
  return path;
}

std::optional<Route> ParetoScout::routeThrough(PlaceId place) {
  std::vector<Homeward::Seed> seeds;
  for (const LabelId arrival : arrivals_[place]) {
    const Label& label = outward_.labels()[arrival];
    Front front = {label.levels};
    for (const EdgeId toll : tollAt(label.vertex))
      evaluator_.apply(context_.world().edges()[toll].requirement, front);
    seeds.push_back({label.vertex, front.front()});
  }
  const auto way =
      onward_.from(seeds, [&](Search& search, LabelId id) { return expandOnward(search, id); });
  if (!way) return std::nullopt;
  Route path = wayTo(arrivals_[place][way->seed]);
  std::ranges::copy(withFreeTolls(way->end), std::back_inserter(path));
  std::ranges::copy(way->rest, std::back_inserter(path));
  return afterBase(path);
}

Route ParetoScout::withFreeTolls(LabelId end) {
  Route path;
  const auto& labels = onward_.search().labels();
  for (LabelId id = end; labels[id].parent != kNo<LabelId>; id = labels[id].parent) {
    const Label& label = labels[id];
    for (const EdgeId toll : tollAt(label.vertex)) {
      Front front = {label.levels};
      evaluator_.apply(context_.world().edges()[toll].requirement, front);
      if (front.front() == label.levels) path.push_back(toll);
    }
    path.push_back(label.edge);
  }
  std::ranges::reverse(path);
  return path;
}

std::optional<Route> ParetoScout::expandOnward(Search& search, LabelId id) {
  const Label label = search.labels()[id];
  if (SearchContext::meets(goal(), label.vertex, label.levels, evaluator_)) return Route();
  if (ending_ && label.vertex == base_.at && label.levels.covers(base_.front.front()))
    return ending_;
  std::optional<Route> lastStep;
  const auto note = [&](LabelId from, EdgeId edge, const Front&) {
    if (from == id) lastStep = Route{edge};
    return lastStep.has_value();
  };
  expandExactly(context_, search, id, evaluator_, note,
                [&](StepId step) { return goal().steps.contains(step); });
  return lastStep;
}

std::optional<Route> ParetoScout::afterBase(const Route& path) {
  Walk walk = base_;
  if (!walker_.extend(walk, path)) return std::nullopt;
  return std::move(walk.route);
}

}  // namespace

std::unique_ptr<Scout> Scout::of(const Problem& problem, IdSet<StepId> tolls,
                                 const SearchEffort& effort) {
  return std::make_unique<ParetoScout>(problem, std::move(tolls), effort);
}

}  // namespace smtroid

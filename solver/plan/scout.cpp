#include "solver/plan/scout.h"

#include <algorithm>

#include "solver/plan/camp.h"
#include "solver/search/marked_edges.h"

namespace smtroid {
namespace {

class ParetoScout final : public Scout {
 public:
  ParetoScout(const Problem& problem, IdSet<StepId> tolls, const SearchEffort& effort);
  void setOut(const Outset& outset) override;
  std::optional<Route> routeTo(PlaceId place) override;
  std::optional<Route> routeThrough(PlaceId place) override;
  const HeadStarts& headStarts() const override { return camp_.headStarts(); }

 private:
  const Target& goal() const { return problem_.targets.back(); }
  /// The rest of the route, if the label is as good as at the goal or one step from it.
  std::optional<Route> expandOnward(Search& search, LabelId id);
  /// Empty, or the one edge.
  Route tollAt(VertexId vertex) const;
  Route wayTo(LabelId arrival) const;
  /// The onward path, with each toll on it that takes nothing. So it vouches for those places too.
  Route withFreeTolls(LabelId end);

  IdSet<StepId> tolls_;
  Problem problem_;
  SearchContext context_;
  Camp camp_;
  Evaluator& evaluator_ = camp_.evaluator();
  Search& outward_ = camp_.outward();
  Homeward& onward_ = camp_.homeward();
  /// The best labels of the outward search that stand at each place.
  IdVector<PlaceId, std::vector<LabelId>> arrivals_;
};

Problem aimingAt(Problem start, const Target& goal) {
  start.targets = {{}, goal};
  return start;
}

ParetoScout::ParetoScout(const Problem& problem, IdSet<StepId> tolls, const SearchEffort& effort)
    : tolls_(std::move(tolls)),
      problem_(aimingAt(problem, problem.targets.back())),
      context_(problem_, effort),
      camp_(context_, /*hasGoal=*/true) {}

void ParetoScout::setOut(const Outset& outset) {
  camp_.pitch(outset);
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

std::optional<Route> ParetoScout::routeTo(PlaceId place) {
  if (arrivals_[place].empty()) return std::nullopt;
  return camp_.after(wayTo(std::ranges::min(arrivals_[place])));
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
  return camp_.after(path);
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
  std::optional<Route> lastStep;
  const auto note = [&](LabelId from, EdgeId edge, const Front&) {
    if (from == id) lastStep = Route{edge};
    return lastStep.has_value();
  };
  expandExactly(context_, search, id, evaluator_, note,
                [&](StepId step) { return goal().steps.contains(step); });
  return lastStep;
}

}  // namespace

std::unique_ptr<Scout> Scout::of(const Problem& problem, IdSet<StepId> tolls,
                                 const SearchEffort& effort) {
  return std::make_unique<ParetoScout>(problem, std::move(tolls), effort);
}

}  // namespace smtroid

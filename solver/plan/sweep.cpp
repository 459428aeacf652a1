#include "solver/plan/sweep.h"

#include "solver/monotone/routes.h"
#include "solver/plan/camp.h"
#include "solver/search/marked_edges.h"

namespace smtroid {
namespace {

class ParetoSweep final : public Sweep {
 public:
  ParetoSweep(const Problem& start, std::vector<Target> goals, const SearchEffort& effort);
  Routes after(const Outset& outset, const std::vector<bool>& wanted) override;
  const HeadStarts& headStarts() const override { return camp_.headStarts(); }

 private:
  struct Hit {
    LabelId from;
    EdgeId edge;
    Front after;
  };
  static Problem markingGoals(Problem start, const std::vector<Target>& goals);
  std::optional<Route> finish(const std::vector<Hit>& hits);

  std::vector<Target> goals_;
  std::optional<Target> home_;
  Problem problem_;
  SearchContext context_;
  Camp camp_;
  Search& outward_ = camp_.outward();
};

Problem ParetoSweep::markingGoals(Problem start, const std::vector<Target>& goals) {
  // The second target only marks the steps.
  start.targets.insert(start.targets.begin(), 2, {});
  for (const Target& goal : goals) start.targets[1].steps.insertAll(goal.steps);
  return start;
}

ParetoSweep::ParetoSweep(const Problem& start, std::vector<Target> goals,
                         const SearchEffort& effort)
    : goals_(std::move(goals)),
      home_(start.targets.empty() ? std::nullopt : std::optional(start.targets.back())),
      problem_(markingGoals(start, goals_)),
      context_(problem_, effort),
      camp_(context_, home_.has_value()) {}

Routes ParetoSweep::after(const Outset& outset, const std::vector<bool>& wanted) {
  if (outset.prefix.empty() && Reachability::appliesTo(context_.world())) {
    return routesToEach(problem_, goals_, wanted, home_);
  }
  camp_.pitch(outset);
  std::vector<std::vector<Hit>> hits(goals_.size());
  const auto isGoal = [&](StepId step) {
    // Leaving an item where it is can do no harm.
    return problem_.targets[1].steps.contains(step) &&
           context_.world().steps[step].kind != Step::Kind::Take;
  };
  const auto note = [&](LabelId from, EdgeId edge, const Front& front) {
    for (std::size_t goal = 0; goal < goals_.size(); ++goal) {
      if (wanted[goal] && goals_[goal].steps.contains(context_.world().edges()[edge].step))
        hits[goal].push_back({from, edge, front});
    }
    return false;
  };
  while (const auto id = outward_.next())
    expandExactly(context_, outward_, *id, camp_.evaluator(), note, isGoal);

  std::vector<std::optional<Route>> routes(goals_.size());
  for (std::size_t goal = 0; goal < goals_.size(); ++goal) {
    const auto rest = hits[goal].empty() ? std::nullopt : finish(hits[goal]);
    if (rest) routes[goal] = camp_.after(*rest);
  }
  return routes;
}

std::optional<Route> ParetoSweep::finish(const std::vector<Hit>& hits) {
  const auto pathThrough = [&](const Hit& hit) {
    Route path = outward_.pathTo(hit.from);
    path.push_back(hit.edge);
    return path;
  };
  if (!home_) return pathThrough(hits.front());

  std::vector<Homeward::Seed> seeds;
  std::vector<const Hit*> origins;
  for (const Hit& hit : hits) {
    for (const Levels& levels : hit.after) {
      seeds.push_back({context_.world().edges()[hit.edge].to, levels});
      origins.push_back(&hit);
    }
  }
  const auto way =
      camp_.homeward().from(seeds, [&](Search& search, LabelId id) -> std::optional<Route> {
        if (home_->vertices.contains(search.labels()[id].vertex)) return Route();
        expandExactly(context_, search, id, camp_.evaluator());
        return std::nullopt;
      });
  if (!way) return std::nullopt;
  Route path = pathThrough(*origins[way->seed]);
  std::ranges::copy(camp_.homeward().search().pathTo(way->end), std::back_inserter(path));
  std::ranges::copy(way->rest, std::back_inserter(path));
  return path;
}

}  // namespace

std::unique_ptr<Sweep> Sweep::of(const Problem& start, std::vector<Target> goals,
                                 const SearchEffort& effort) {
  // It looks only for steps, so it is given those that lead into a goal's vertices.
  for (Target& goal : goals) {
    if (goal.vertices.empty()) continue;
    for (const Edge& edge : start.world->edges()) {
      if (goal.vertices.contains(edge.to) && !goal.vertices.contains(edge.from))
        goal.steps.insert(edge.step);
    }
  }
  return std::make_unique<ParetoSweep>(start, std::move(goals), effort);
}

}  // namespace smtroid

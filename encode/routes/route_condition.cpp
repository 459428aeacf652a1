#include "encode/routes/route_condition.h"

#include <algorithm>
#include <optional>

#include "encode/core/footprint.h"
#include "encode/core/pickup.h"
#include "region/check/interpreter.h"
#include "solver/smt/smtlib.h"

namespace smtroid {
namespace {

/// One way through a requirement: parts that leave no choice of levels, in order.
struct Branch {
  Levels levels;
  std::vector<RequirementId> parts;
};
using Branches = std::vector<Branch>;

class BranchFinder {
 public:
  /// It follows `progress` as that changes.
  BranchFinder(const World& world, const Progress& progress) : world_(world), progress_(progress) {}

  /// The ways that pass, less those that another is at least as good as.
  Branches through(RequirementId id, const Levels& levels) {
    Branches branches = {{levels, {}}};
    run(id, branches);
    return branches;
  }

 private:
  void run(RequirementId id, Branches& branches) {
    if (branches.empty()) return;
    const Requirement& requirement = world_.requirements[id];
    if (childrenOf(requirement).empty() || footprints_.of(id).onlyTests) {
      runWhole(id, branches);
    } else if (std::holds_alternative<AllOf>(requirement)) {
      for (const RequirementId part : childrenOf(requirement)) run(part, branches);
    } else {
      Branches merged;
      for (const RequirementId option : childrenOf(requirement)) {
        Branches taken = branches;
        run(option, taken);
        for (Branch& branch : taken) keepBest(merged, std::move(branch));
      }
      branches = std::move(merged);
    }
  }

  void runWhole(RequirementId id, Branches& branches) const {
    Branches passed;
    for (Branch& branch : branches) {
      const Outcomes outcomes = interpret(world_, id, progress_, branch.levels);
      if (outcomes.empty()) continue;
      branch.parts.push_back(id);
      passed.push_back({outcomes.front().levels, std::move(branch.parts)});
    }
    branches = std::move(passed);
  }

  static void keepBest(Branches& all, Branch next) {
    if (std::ranges::any_of(all, [&](const Branch& old) { return old.levels.covers(next.levels); }))
      return;
    std::erase_if(all, [&](const Branch& old) { return next.levels.covers(old.levels); });
    all.push_back(std::move(next));
  }

  const World& world_;
  const Progress& progress_;
  Footprints footprints_{world_};
};

/// Plays the route twice over: on the problem's own start, to see which branches to take, and on
/// the terms. The facts are the same from every start, since the route alone decides them.
class RouteEncoder : public ProgressTerms {
 public:
  RouteEncoder(const Problem& problem, StartTerms start, Terms& terms)
      : problem_(problem),
        world_(*problem.world),
        terms_(terms),
        now_(std::move(start)),
        progress_(problem.progress),
        levels_(problem.levels),
        finder_(world_, progress_),
        encoder_(std::in_place, world_, terms_, *this) {}

  TermId encode(const ReplayedRoute& route) {
    meetTargetsAt(problem_.from);
    for (const ReplayedStep& step : route.steps()) {
      if (!take(step)) return kFalse;
      const Edge& edge = world_.edges()[step.edge];
      if (!finished() && problem_.targets[targetsMet_].steps.contains(edge.step)) ++targetsMet_;
      meetTargetsAt(edge.to);
    }
    return finished() ? terms_.all(conditions_) : kFalse;
  }

  TermId hasItem(ItemId item, int count) override {
    return terms_.atLeast(now_.items[item], count);
  }
  TermId hasFact(FactId fact) override { return Terms::boolean(progress_.facts.contains(fact)); }
  TermId hasCapacity(ResourceId resource, int amount) override {
    return terms_.atLeast(now_.capacity[resource], amount);
  }
  TermId capacity(ResourceId resource) override { return now_.capacity[resource]; }

 private:
  bool finished() const { return targetsMet_ == problem_.targets.size(); }

  LevelTerms require(const Branch& branch) {
    LevelTerms levels = now_.levels;
    for (const RequirementId part : branch.parts) {
      const Transition transition = encoder_->encodeNext(part, levels);
      conditions_.push_back(transition.passes);
      levels = transition.after;
    }
    return levels;
  }

  /// Returns whether some branch leaves what the replay had.
  bool take(const ReplayedStep& step) {
    const Branches branches = finder_.through(world_.edges()[step.edge].requirement, levels_);
    const auto chosen = std::ranges::find_if(branches, [&](const Branch& branch) {
      return levelsAfterGains(problem_, step.gains, progress_, branch.levels).covers(step.after);
    });
    if (chosen == branches.end()) return false;
    now_.levels = require(*chosen);
    levels_ = step.after;
    for (const FactId fact : step.gains) gain(fact);
    // The encoder remembers what it made of the progress so far.
    if (!step.gains.empty()) encoder_.emplace(world_, terms_, *this);
    return true;
  }

  void gain(FactId fact) {
    progress_.gain(world_, problem_.placement, fact);
    const ItemId id = problem_.itemOf(fact);
    if (id == kNo<ItemId>) return;
    now_.items[id] = terms_.plus(now_.items[id], 1);
    encodePickup(terms_, world_.items[id], kTrue, now_.capacity, now_.levels);
  }

  void meetTargetsAt(VertexId vertex) {
    for (; !finished(); ++targetsMet_) {
      const Target& target = problem_.targets[targetsMet_];
      if (!target.vertices.contains(vertex) || !target.withinBounds(levels_)) return;
      const Branches branches = finder_.through(target.test, levels_);
      if (branches.empty()) return;
      require(branches.front());
      conditions_.push_back(encodeBounds(terms_, target, now_.levels));
    }
  }

  const Problem& problem_;
  const World& world_;
  Terms& terms_;
  StartTerms now_;
  Progress progress_;
  Levels levels_;
  BranchFinder finder_;
  std::optional<RequirementEncoder> encoder_;
  std::size_t targetsMet_ = 0;
  std::vector<TermId> conditions_;
};

}  // namespace

TermId encodeRoute(const Problem& problem, const ReplayedRoute& route, const StartTerms& start,
                   Terms& terms) {
  return RouteEncoder(problem, start, terms).encode(route);
}

std::string routeScript(const Problem& problem, const ReplayedRoute& route) {
  Terms terms;
  const StartTerms start = StartTerms::variables(*problem.world, terms);
  const TermId works = encodeRoute(problem, route, start, terms);
  SmtBlock block(terms, std::span(&works, 1), start.givenBy(problem, terms));
  block.require("(not " + block.define("the route works", works) + ")");
  return std::move(block).ask();
}

}  // namespace smtroid

#include "encode/horn/horn_clauses.h"

#include <algorithm>
#include <map>

#include "encode/horn/exact_progress.h"

namespace smtroid {
namespace {

IdSet<FactId> gainableFacts(const Problem& problem) {
  IdSet<FactId> facts;
  for (const StepId step : problem.world->steps.ids()) {
    if (!problem.allows(step)) continue;
    problem.forEachFact(problem.world->steps[step], [&](FactId fact) {
      if (!problem.progress.facts.contains(fact)) facts.insert(fact);
    });
  }
  return facts;
}

IdSet<RequirementId> partlyUnmodelled(const RequirementPool& pool) {
  IdSet<RequirementId> found;
  for (const RequirementId id : pool.ids()) {
    // A requirement's parts come before it in the pool.
    if (std::holds_alternative<Unmodelled>(pool[id]) ||
        std::ranges::any_of(childrenOf(pool[id]),
                            [&](RequirementId part) { return found.contains(part); })) {
      found.insert(id);
    }
  }
  return found;
}

class ClauseEncoder {
 public:
  /// Resources other than the `changing` are taken to stay as they start. It adds those that do
  /// not.
  ClauseEncoder(const Problem& problem, Purpose purpose, Terms& terms, IdSet<ResourceId>& changing)
      : problem_(problem),
        world_(*problem.world),
        terms_(terms),
        changing_(changing),
        ranged_(purpose == Purpose::Refute && problem.progressAtMost),
        gainable_(gainableFacts(problem)),
        progress_(problem, ranged_ ? problem.mostWith({}) : problem.progress, terms, gainable_),
        encoder_(world_, terms, progress_) {
    if (purpose == Purpose::Replay) excluded_ = partlyUnmodelled(world_.requirements);
    std::vector<TermId> bounds;
    for (const ResourceId resource : world_.resources.ids()) {
      const TermId capacity = progress_.capacity(resource);
      const Resource& info = world_.resources[resource];
      const int start = problem.levels[resource];
      const bool varies = changing.contains(resource) || (ranged_ && start > 0);
      levels_[resource] = varies ? terms.intVariable(info.name) : terms.number(start);
      if (varies) varying_.push_back(resource);
      bounds.push_back(terms.atLeast(levels_[resource], info.minimum));
      bounds.push_back(terms.atMost(levels_[resource], capacity));
    }
    out_.system.domain = terms.all(bounds);
  }

  ProblemClauses encode(const Deadline& deadline) && {
    out_.system.state = stateWith(levels_, {});
    addStart();
    // Only a stage that some clause leads to gets a relation, so the list grows meanwhile.
    for (std::size_t relation = 0; relation < out_.stages.size(); ++relation) {
      deadline.check();
      addTarget(relation);
      for (const EdgeId edge : world_.edgesFrom(out_.stages[relation].second))
        addStep(relation, edge);
    }
    out_.system.relations = out_.stages.size();
    return std::move(out_);
  }

 private:
  /// The facts come first. Those in `gained` are true, and the others as they were.
  std::vector<TermId> stateWith(const LevelTerms& levels, const std::vector<FactId>& gained) {
    std::vector<TermId> state;
    for (const FactId fact : gainable_.members()) {
      state.push_back(std::ranges::count(gained, fact) > 0 ? kTrue : progress_.hasFact(fact));
    }
    for (const ResourceId resource : varying_) state.push_back(levels[resource]);
    state.insert(state.end(), progress_.parameters().begin(), progress_.parameters().end());
    return state;
  }

  void add(HornClause clause, Stage to, EdgeId edge = kNo<EdgeId>) {
    if (clause.condition == kFalse) return;
    if (to.first < problem_.targets.size()) {
      const auto [entry, isNew] = relations_.try_emplace(to, out_.stages.size());
      if (isNew) out_.stages.push_back(to);
      clause.to = entry->second;
    }
    out_.system.clauses.push_back(std::move(clause));
    out_.edges.push_back(edge);
  }

  void addStart() {
    std::vector<TermId> conditions = {progress_.parametersInRange()};
    LevelTerms levels = levels_;
    for (const ResourceId resource : varying_) {
      if (ranged_) {
        conditions.push_back(terms_.atMost(levels[resource], problem_.levels[resource]));
      } else {
        levels[resource] = terms_.number(problem_.levels[resource]);
      }
    }
    std::vector<TermId> state = stateWith(levels, {});
    std::fill_n(state.begin(), gainable_.members().size(), kFalse);
    add({{}, {}, terms_.all(conditions), std::move(state)}, {0, problem_.from});
  }

  void addTarget(std::size_t relation) {
    const auto [met, vertex] = out_.stages[relation];
    const Target& target = problem_.targets[met];
    if (!target.vertices.contains(vertex)) return;
    const std::array conditions = {encoder_.encode(target.test, levels_).passes,
                                   encodeBounds(terms_, target, levels_)};
    add({relation, {}, terms_.all(conditions), out_.system.state}, {met + 1, vertex});
  }

  void addStep(std::size_t relation, EdgeId id) {
    const Edge& edge = world_.edges()[id];
    if (!problem_.allows(edge.step) || excluded_.contains(edge.requirement)) return;
    Transition taken = encoder_.encode(edge.requirement, levels_);
    if (taken.passes == kFalse) return;
    const Step& step = world_.steps[edge.step];
    const std::vector<FactId> gained = problem_.gainsOf(step, {});
    progress_.pickUp(gained, taken.after);
    for (const ResourceId resource : world_.resources.ids()) {
      const bool hasRoom = terms_.constant(progress_.capacity(resource)) != 0;
      if (hasRoom && taken.after[resource] != levels_[resource]) changing_.insert(resource);
    }

    std::size_t met = out_.stages[relation].first;
    if (problem_.targets[met].steps.contains(edge.step)) ++met;
    // Anything at all could follow such a step.
    if (step.unbounded) met = problem_.targets.size();
    add({relation, {}, taken.passes, stateWith(taken.after, gained)}, {met, edge.to}, id);
  }

  const Problem& problem_;
  const World& world_;
  Terms& terms_;
  IdSet<ResourceId>& changing_;
  bool ranged_;
  IdSet<FactId> gainable_;
  ExactProgress progress_;
  RequirementEncoder encoder_;
  IdSet<RequirementId> excluded_;
  LevelTerms levels_;
  std::vector<ResourceId> varying_;

  std::map<Stage, std::size_t> relations_;
  ProblemClauses out_;
};

}  // namespace

ProblemClauses encodeClauses(const Problem& problem, Purpose purpose, Terms& terms,
                             const Deadline& deadline) {
  // Each variable slows Z3, so a level becomes one only once some clause is seen to change it.
  IdSet<ResourceId> changing;
  while (true) {
    const IdSet<ResourceId> assumed = changing;
    ProblemClauses clauses = ClauseEncoder(problem, purpose, terms, changing).encode(deadline);
    if (changing == assumed) return clauses;
  }
}

}  // namespace smtroid

#include "encode/invariant/obligations.h"

#include <fmt/core.h>

#include <set>

#include "encode/core/pickup.h"
#include "encode/invariant/level_range.h"
#include "region/names/names.h"

namespace smtroid {
namespace {

class ObligationEncoder {
 public:
  ObligationEncoder(const Problem& problem, const AnyInvariant& invariant, Obligations& out)
      : problem_(problem),
        world_(*problem.world),
        out_(out),
        terms_(out.terms),
        state_(problem, terms_),
        capacities_(state_.capacities(world_)),
        encoder_(world_, terms_, state_) {
    const auto* fronts = std::get_if<Invariant>(&invariant);
    invariant_ = fronts != nullptr
                     ? InvariantTerms::of(problem, *fronts, state_, terms_)
                     : std::get<FormulaInvariant>(invariant).over(problem, state_, terms_);
  }

  void encode(const Deadline& deadline) {
    encodeStart();
    for (layer_ = 0; layer_ < invariant_->layers(); ++layer_) {
      facts_ = invariant_->facts(layer_, {});
      out_.groups.push_back(
          {layer_, terms_.all({facts_, inRange(terms_, world_, state_.levels(), capacities_)})});
      seen_.clear();
      for (const ResourceId id : invariant_->absentFrom(layer_).members())
        add({Obligation::Kind::Absence, problem_.from, kNo<EdgeId>, kTrue,
             terms_.atLeast(state_.levels()[id], 1)});
      for (const VertexId vertex : world_.vertices.ids()) {
        const TermId premise = invariant_->at(layer_, vertex, {}, state_.levels());
        if (premise == kFalse) continue;
        deadline.check();
        encodeVertex(vertex, premise);
      }
    }
    out_.given = state_.start().givenBy(problem_, terms_);
    out_.meanings = state_.meanings();
  }

 private:
  void add(Obligation obligation) {
    obligation.failure = terms_.all({obligation.premise, obligation.violation});
    if (obligation.failure != kFalse && seen_.insert(obligation.failure).second)
      out_.groups.back().all.push_back(obligation);
  }

  void encodeStart() {
    const StartTerms& start = state_.start();
    out_.groups.push_back({std::nullopt, state_.hasStartingFacts()});
    std::vector<TermId> conditions = {inside(0, problem_.from, {}, start.levels),
                                      inRange(terms_, world_, start.levels, start.capacity)};
    for (const ResourceId id : world_.resources.ids())
      conditions.push_back(terms_.atMost(start.capacity[id], kMaxLevel));
    add({Obligation::Kind::Start, problem_.from, kNo<EdgeId>, kTrue,
         terms_.negation(terms_.all(conditions))});
    for (const TermId way : waysOutOfRange(world_, terms_))
      add({Obligation::Kind::Range, problem_.from, kNo<EdgeId>, kTrue, way});
  }

  void encodeVertex(VertexId vertex, TermId premise) {
    const std::size_t met = invariant_->targetsMet(layer_);
    if (met >= problem_.targets.size())
      return add({Obligation::Kind::Target, vertex, kNo<EdgeId>, premise, kTrue});
    LevelTerms levels = state_.levels();
    for (const ResourceId id : invariant_->emptyAt(layer_, vertex).members())
      levels[id] = terms_.number(0);
    const TermId here = invariant_->at(layer_, vertex, {}, levels);
    const Target& target = problem_.targets[met];
    if (target.vertices.contains(vertex)) {
      add({Obligation::Kind::Target, vertex, kNo<EdgeId>, premise,
           terms_.all({transition(target.test, levels).passes, encodeBounds(terms_, target, levels),
                       terms_.negation(inside(met + 1, vertex, {}, levels))})});
    }
    for (const EdgeId id : world_.edgesFrom(vertex)) {
      const Edge& edge = world_.edges()[id];
      if (!problem_.allows(edge.step)) continue;
      const Transition& taken = transition(edge.requirement, levels);
      const TermId lands =
          landing(edge, met + (target.steps.contains(edge.step) ? 1 : 0), taken.after);
      if (lands != here)
        add({Obligation::Kind::Step, vertex, id, premise,
             terms_.all({taken.passes, terms_.negation(lands)})});
    }
  }

  const Transition& transition(RequirementId requirement, const LevelTerms& levels) {
    const auto [entry, isNew] = transitions_.try_emplace({requirement, levels});
    if (isNew) entry->second = encoder_.encode(requirement, levels);
    return entry->second;
  }

  /// That the state after the edge lies inside the invariant.
  TermId landing(const Edge& edge, std::size_t targetsMet, LevelTerms levels) {
    const Step& step = world_.steps[edge.step];
    if (step.unbounded) return kFalse;
    const std::vector<FactId> gained = problem_.gainsOf(step, {});
    LevelTerms capacities = capacities_;
    for (const FactId fact : gained) {
      if (problem_.itemOf(fact) == kNo<ItemId>) continue;
      encodePickup(terms_, world_.items[problem_.itemOf(fact)],
                   terms_.negation(state_.hasFact(fact)), capacities, levels, kMaxLevel);
    }
    return inside(targetsMet, edge.to, gained, levels);
  }

  /// That some layer holds the state. Which one is for Z3 to find.
  TermId inside(std::size_t targetsMet, VertexId vertex, std::span<const FactId> gained,
                const LevelTerms& levels) {
    std::vector<TermId> options;
    for (std::size_t layer = 0; layer < invariant_->layers(); ++layer) {
      if (invariant_->targetsMet(layer) != targetsMet) continue;
      const TermId there = invariant_->at(layer, vertex, gained, levels);
      if (there == kFalse) continue;
      const TermId facts = invariant_->facts(layer, gained);
      options.push_back(facts == facts_ ? there : terms_.all({facts, there}));
    }
    return terms_.any(options);
  }

  const Problem& problem_;
  const World& world_;
  Obligations& out_;
  Terms& terms_;
  StateTerms state_;
  LevelTerms capacities_;
  RequirementEncoder encoder_;
  std::unique_ptr<InvariantTerms> invariant_;
  std::map<std::pair<RequirementId, LevelTerms>, Transition> transitions_;
  /// The layer in hand, and what it says of the facts, which its group assumes.
  std::size_t layer_ = 0;
  TermId facts_ = kTrue;
  std::set<TermId> seen_;
};

}  // namespace

std::string Obligation::describeFailure(const World& world) const {
  if (kind == Kind::Range) return "a requirement can take a level out of its range";
  if (kind == Kind::Absence) return "the player can hold a resource that the invariant denies";
  if (kind == Kind::Start) return "the start does not lie inside the invariant";
  if (kind == Kind::Target)
    return fmt::format("the goal can be met at {}", quote(world.nameOf(vertex)));
  const Step& step = world.stepOf(edge);
  return fmt::format("strat {} ({} to {}) in {} reaches the goal or leaves the invariant",
                     quote(step.name), step.from, step.to, quote(world.rooms[step.room].name));
}

Obligations Obligations::of(const Problem& problem, const AnyInvariant& invariant,
                            const Deadline& deadline) {
  Obligations out;
  ObligationEncoder(problem, invariant, out).encode(deadline);
  return out;
}

std::size_t Obligations::count() const {
  std::size_t total = 0;
  for (const Group& group : groups) total += group.all.size();
  return total;
}

}  // namespace smtroid

#include "encode/invariant/obligations.h"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

#include "encode/core/cost_encoder.h"
#include "encode/core/pickup.h"
#include "encode/invariant/layer_guess.h"
#include "encode/invariant/level_range.h"
#include "region/names/names.h"

namespace smtroid {
namespace {

class ObligationEncoder {
 public:
  ObligationEncoder(const Problem& problem, const AnyInvariant& invariant, Obligations::Form form,
                    Obligations& out)
      : problem_(problem),
        world_(*problem.world),
        out_(out),
        terms_(out.terms),
        state_(problem, terms_),
        capacities_(state_.capacities(world_)),
        encoder_(world_, terms_, state_),
        costs_(world_, terms_, state_) {
    const auto* fronts = std::get_if<Invariant>(&invariant);
    invariant_ = fronts != nullptr
                     ? InvariantTerms::of(problem, *fronts, state_, terms_)
                     : std::get<FormulaInvariant>(invariant).over(problem, state_, terms_);
    if (form == Obligations::Form::Split) split_ = fronts;
    for (const ResourceId id : world_.resources.ids())
      unknown_[id] = terms_.intVariable(world_.resources[id].name + " afterwards");
  }

  void encode(const Deadline& deadline) {
    encodeStart();
    for (layer_ = 0; layer_ < invariant_->layers(); ++layer_) {
      beginLayer();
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
  using Kind = Obligation::Kind;

  std::size_t addGroup(Obligations::Group group) {
    out_.groups.push_back(std::move(group));
    seen_.emplace_back();
    return seen_.size() - 1;
  }

  void add(Obligation obligation, std::size_t group) {
    obligation.failure = terms_.all({obligation.premise, obligation.violation});
    if (obligation.failure != kFalse && seen_[group].insert(obligation.failure).second)
      out_.groups[group].all.push_back(obligation);
  }
  void forbid(Kind kind, TermId violation) {
    add({kind, problem_.from, kNo<EdgeId>, kTrue, violation}, group_);
  }

  void encodeStart() {
    const StartTerms& start = state_.start();
    std::vector<TermId> conditions = {inside(0, problem_.from, {}, start.levels),
                                      inRange(terms_, world_, start.levels, start.capacity)};
    for (const ResourceId id : world_.resources.ids())
      conditions.push_back(terms_.atMost(start.capacity[id], kMaxLevel));
    const TermId outside = terms_.negation(terms_.all(conditions));
    const bool whole = split_ == nullptr;
    group_ = addGroup({.assumed = whole ? state_.hasStartingFacts() : kTrue, .readsCounts = whole});
    forbid(Kind::Start, whole ? outside : state_.withStartingFacts(outside));
  }

  void beginLayer() {
    facts_ = invariant_->facts(layer_, {});
    const TermId levelsFit = inRange(terms_, world_, state_.levels(), capacities_);
    costGroup_ = group_ = addGroup({layer_, terms_.all({facts_, levelsFit})});
    for (const ResourceId id : invariant_->absentFrom(layer_).members())
      forbid(Kind::Absence, terms_.atLeast(state_.levels()[id], 1));
    if (split_ == nullptr) return;

    guess_.emplace(problem_, split_->layers[layer_]);
    transitions_.clear();
    std::vector<TermId> bounds;
    for (const ResourceId id : world_.resources.ids()) {
      bounds.push_back(
          terms_.between(capacities_[id], guess_->leastCapacity()[id], guess_->mostCapacity()[id]));
    }
    const TermId capacitiesFit = terms_.all(bounds);
    forbid(Kind::Capacity, terms_.negation(capacitiesFit));
    const auto [entry, isNew] = costGroups_.try_emplace(capacitiesFit);
    if (isNew)
      entry->second =
          addGroup({.assumed = terms_.all({capacitiesFit, levelsFit}), .readsCounts = false});
    costGroup_ = entry->second;
  }

  void encodeVertex(VertexId vertex, TermId premise) {
    const std::size_t met = invariant_->targetsMet(layer_);
    if (met >= problem_.targets.size())
      return add({Kind::Target, vertex, kNo<EdgeId>, premise, kTrue}, group_);
    LevelTerms levels = state_.levels();
    for (const ResourceId id : invariant_->emptyAt(layer_, vertex).members())
      levels[id] = terms_.number(0);
    const TermId here = invariant_->at(layer_, vertex, {}, levels);
    const Target& target = problem_.targets[met];
    if (target.vertices.contains(vertex)) {
      add({Kind::Target, vertex, kNo<EdgeId>, premise,
           terms_.all({transition(target.test, levels).passes, encodeBounds(terms_, target, levels),
                       terms_.negation(inside(met + 1, vertex, {}, levels))})},
          group_);
    }
    for (const EdgeId id : world_.edgesFrom(vertex)) {
      const Edge& edge = world_.edges()[id];
      if (!problem_.allows(edge.step)) continue;
      const std::size_t metThen = met + (target.steps.contains(edge.step) ? 1 : 0);
      // Where nothing is known of the levels, mostly nothing is of those a step further either.
      if (here == kTrue && landing(edge, metThen, unknown_) == kTrue) continue;
      // Most steps end inside whatever they do to the levels that they touch.
      const LevelTerms touched = costs_.untouchedBy(edge.requirement, levels, unknown_);
      const TermId anyhow = landing(edge, metThen, touched);
      if (anyhow == here || anyhow == kTrue) continue;
      // Many others do whatever they cost, and those share a few small obligations.
      if (guess_ && world_.steps[edge.step].collects.empty() &&
          anyhow == invariant_->at(layer_, edge.to, {}, touched) &&
          guess_->staysForFree(edge, costs_.ceilingOf(edge.requirement))) {
        add({Kind::Step, vertex, id, premise,
             terms_.all({costs_.withinCeiling(edge.requirement, levels, touched),
                         terms_.negation(anyhow)})},
            costGroup_);
        continue;
      }
      const Transition& taken = transition(edge.requirement, levels);
      if (taken.passes == kFalse) continue;
      const TermId lands = landing(edge, metThen, taken.after);
      if (lands == here) continue;
      const bool onlyCosts =
          world_.steps[edge.step].collects.empty() &&
          (lands == kFalse || lands == invariant_->at(layer_, edge.to, {}, taken.after));
      add({Kind::Step, vertex, id, premise, terms_.all({taken.passes, terms_.negation(lands)})},
          onlyCosts ? costGroup_ : group_);
    }
  }

  const Transition& transition(RequirementId requirement, const LevelTerms& levels) {
    const auto [entry, isNew] = transitions_.try_emplace({requirement, levels});
    if (!isNew) return entry->second;
    if (!guess_) return entry->second = encoder_.encode(requirement, levels);
    const auto isShut = [&](RequirementId part) {
      if (!guess_->isShut(part)) return false;
      forbid(Kind::Shut, costs_.guardOf(part));
      return true;
    };
    const auto isIdle = [&](const Cap& cap) {
      if (!guess_->isIdle(cap)) return false;
      forbid(Kind::Shut, costs_.guardOf(cap));
      return true;
    };
    return entry->second = costs_.costsOf(requirement, levels, {isShut, isIdle});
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
    // The search stays in a layer unless it gains a fact that the layer rules out.
    const auto fits = [&](FactId fact) { return split_->layers[layer_].may.contains(fact); };
    if (guess_ && targetsMet == invariant_->targetsMet(layer_) && std::ranges::all_of(gained, fits))
      return invariant_->at(layer_, edge.to, gained, levels);
    return inside(targetsMet, edge.to, gained, levels);
  }

  /// That some layer holds the state. Which one is for Z3 to find.
  TermId inside(std::size_t targetsMet, VertexId vertex, std::span<const FactId> gained,
                const LevelTerms& levels) {
    std::vector<TermId> options;
    for (std::size_t layer = 0; layer < invariant_->layers(); ++layer) {
      if (invariant_->targetsMet(layer) != targetsMet ||
          (guess_ && !guess_->fitsInto(split_->layers[layer], gained)))
        continue;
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
  LevelTerms unknown_;
  RequirementEncoder encoder_;
  CostEncoder costs_;
  std::unique_ptr<InvariantTerms> invariant_;
  /// Null for the whole form.
  const Invariant* split_ = nullptr;
  std::map<std::pair<RequirementId, LevelTerms>, Transition> transitions_;
  /// For each group, the failures that it has.
  std::vector<std::unordered_set<TermId>> seen_;
  /// By the range of capacities that they assume.
  std::map<TermId, std::size_t> costGroups_;

  /// The layer in hand, and what it says of the facts, which its group assumes.
  std::size_t layer_ = 0;
  TermId facts_ = kTrue;
  std::optional<LayerGuess> guess_;
  std::size_t group_ = 0;
  /// It assumes less than the layer's own.
  std::size_t costGroup_ = 0;
};

}  // namespace

std::string Obligation::describeFailure(const World& world) const {
  if (kind == Kind::Range) return "a requirement can take a level out of its range";
  if (kind == Kind::Absence) return "the player can hold a resource that the invariant denies";
  if (kind == Kind::Shut || kind == Kind::Capacity) return "a guess about a layer is wrong";
  if (kind == Kind::Start) return "the start does not lie inside the invariant";
  if (kind == Kind::Target)
    return fmt::format("the goal can be met at {}", quote(world.nameOf(vertex)));
  const Step& step = world.stepOf(edge);
  return fmt::format("strat {} ({} to {}) in {} reaches the goal or leaves the invariant",
                     quote(step.name), step.from, step.to, quote(world.rooms[step.room].name));
}

Obligations Obligations::of(const Problem& problem, const AnyInvariant& invariant, Form form,
                            const Deadline& deadline) {
  Obligations out;
  ObligationEncoder(problem, invariant, form, out).encode(deadline);
  return out;
}

Obligations Obligations::ofRanges(const World& world) {
  Obligations out;
  Group& group = out.groups.emplace_back();
  for (const TermId way : waysOutOfRange(world, out.terms)) {
    if (way != kFalse && std::ranges::count(group.all, way, &Obligation::failure) == 0)
      group.all.push_back({.kind = Obligation::Kind::Range, .violation = way, .failure = way});
  }
  return out;
}

std::size_t Obligations::count() const {
  std::size_t total = 0;
  for (const Group& group : groups) total += group.all.size();
  return total;
}

}  // namespace smtroid

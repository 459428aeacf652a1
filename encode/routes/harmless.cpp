#include "encode/routes/harmless.h"

#include <algorithm>

#include "encode/core/pickup.h"
#include "encode/core/primitive_forms.h"
#include "encode/invariant/state_terms.h"
#include "solver/smt/smt_solver.h"

namespace smtroid {
namespace {

/// One of two players who have taken the same steps so far, and so have the same facts.
class Follower : public ProgressTerms {
 public:
  Follower(const World& world, Terms& terms, const std::string& name) : terms_(terms) {
    // Two things of one name must not share a variable.
    for (const Item& item : world.items) {
      items.add(terms.intVariable(name + " player has " + item.name + " #" +
                                  std::to_string(items.size())));
    }
    for (const ResourceId id : world.resources.ids()) {
      room[id] = terms.intVariable(name + " player's " + world.resources[id].name + " capacity");
      levels[id] = terms.intVariable(name + " player's " + world.resources[id].name);
    }
  }

  TermId hasItem(ItemId item, int count) override { return terms_.atLeast(items[item], count); }
  TermId hasFact(FactId fact) override {
    return terms_.boolVariable("both have fact " + std::to_string(indexOf(fact)));
  }
  TermId hasCapacity(ResourceId resource, int amount) override {
    return terms_.atLeast(room[resource], amount);
  }
  TermId capacity(ResourceId resource) override { return room[resource]; }

  IdVector<ItemId, TermId> items;
  LevelTerms room;
  LevelTerms levels;

 private:
  Terms& terms_;
};

class HarmFinder {
 public:
  HarmFinder(const Problem& range, const Thresholds& differing)
      : range_(range), world_(*range.world), differing_(differing) {}

  Conjecture conjecture(const Deadline& deadline) {
    const TermId players = twoPlayers();
    std::vector<TermId> harms = harmsOfPickups();
    IdSet<RequirementId> harmful;
    SmtSolver solver(terms_, deadline);
    solver.add(players);
    for (const PrimitiveForm& form : primitiveFormsOf(world_, forLesser_, lesser_.levels, terms_)) {
      const TermId harm = harmOf(form);
      solver.push();
      solver.add(harm);
      const bool harmless = harm == kFalse || !solver.satisfiable();
      solver.pop();
      if (harmless) harms.push_back(harm);
      for (const RequirementId id : form.primitives) {
        if (!harmless || std::holds_alternative<Unmodelled>(world_.requirements[id]))
          harmful.insert(id);
      }
    }
    harms.push_back(anyStepUses(harmful));
    return {"whoever has more" + exceptions() +
                " can take every step that another can, and is left with no less",
            shared_,
            {{"the greater player has all that the lesser has", players},
             {"a primitive or a pickup leaves the greater worse off, or a step has one that could",
              terms_.any(harms)}}};
  }

 private:
  /// Such as ", but as many Morph, and as many Missile unless both have at least 1,".
  std::string exceptions() const {
    const Progress& atStart = range_.progressAtMost ? *range_.progressAtMost : range_.progress;
    std::string words;
    for (const auto& [item, threshold] : differing_) {
      if (threshold <= range_.progress.items[item]) continue;
      words += (words.empty() ? ", but as many " : ", and as many ") + world_.items[item].name;
      if (threshold < atStart.items[item])
        words += " unless both have at least " + std::to_string(threshold);
    }
    return words.empty() ? words : words + ",";
  }

  TermId twoPlayers() {
    const Progress& least = range_.progress;
    const Progress& atStart = range_.progressAtMost ? *range_.progressAtMost : least;
    const Progress most = range_.mostWith(range_.gainableFacts());
    std::vector<TermId> rules;
    const auto bound = [&](TermId lesser, TermId greater, int low, int high) {
      rules.insert(rules.end(),
                   {terms_.between(lesser, low, high), terms_.between(greater, low, high),
                    terms_.atMost(lesser, greater)});
    };
    IdVector<ResourceId, std::vector<TermId>> roomMayDiffer(world_.resources.size());
    for (const ItemId id : world_.items.ids()) {
      const auto threshold = differing_.find(id);
      const bool differs = threshold != differing_.end() && threshold->second < atStart.items[id];
      // Most tests are then the same formula for both, and Z3 need not be asked about them.
      if (!differs) greater_.items[id] = lesser_.items[id];
      bound(lesser_.items[id], greater_.items[id], least.items[id], most.items[id]);
      if (!differs) continue;
      const TermId same = terms_.equal(lesser_.items[id], greater_.items[id]);
      rules.push_back(terms_.any({same, terms_.atLeast(lesser_.items[id], threshold->second)}));
      const Item& item = world_.items[id];
      if (item.resource == kNo<ResourceId>) continue;
      Progress there = least;
      there.addItem(world_, id, std::max(0, threshold->second - least.items[id]));
      roomMayDiffer[item.resource].push_back(
          terms_.atLeast(lesser_.room[item.resource], there.capacity[item.resource]));
    }
    for (const ResourceId id : world_.resources.ids()) {
      bound(lesser_.room[id], greater_.room[id], least.capacity[id], most.capacity[id]);
      rules.push_back(terms_.any(
          {terms_.equal(lesser_.room[id], greater_.room[id]), terms_.any(roomMayDiffer[id])}));
    }
    rules.insert(rules.end(), {inRange(terms_, world_, lesser_.levels, lesser_.room),
                               inRange(terms_, world_, greater_.levels, greater_.room),
                               noLess(lesser_.levels, greater_.levels)});
    return terms_.all(rules);
  }

  TermId noLess(const LevelTerms& lesser, const LevelTerms& greater) {
    std::vector<TermId> each;
    for (const ResourceId id : world_.resources.ids())
      each.push_back(terms_.atMost(lesser[id], greater[id]));
    return terms_.all(each);
  }

  TermId harmOf(const PrimitiveForm& form) {
    const Transition lesser = form.encode(forLesser_, lesser_.levels, terms_);
    const Transition greater = form.encode(forGreater_, greater_.levels, terms_);
    return terms_.all(
        {form.numbersFit, lesser.passes,
         terms_.negation(terms_.all({greater.passes, noLess(lesser.after, greater.after)}))});
  }

  std::vector<TermId> harmsOfPickups() {
    std::vector<TermId> harms;
    for (const Item& item : world_.items) {
      if (item.resource == kNo<ResourceId>) continue;
      const auto after = [&](const Follower& player) {
        LevelTerms room = player.room;
        LevelTerms levels = player.levels;
        encodePickup(terms_, item, kTrue, room, levels, kMaxLevel);
        return levels;
      };
      harms.push_back(terms_.negation(noLess(after(lesser_), after(greater_))));
    }
    return harms;
  }

  /// That the lesser player's progress allows a way through some step that has one of the
  /// primitives, or a step whose effects are not known.
  TermId anyStepUses(const IdSet<RequirementId>& primitives) {
    IdVector<RequirementId, TermId> uses;
    for (const RequirementId id : world_.requirements.ids()) {
      std::vector<TermId> parts = {Terms::boolean(primitives.contains(id))};
      for (const RequirementId part : childrenOf(world_.requirements[id]))
        parts.push_back(uses[part]);
      const TermId inside = terms_.any(parts);
      uses.add(inside == kFalse ? kFalse : terms_.all({forLesser_.progressAllows(id), inside}));
    }
    std::vector<TermId> steps;
    for (const Edge& edge : world_.edges()) {
      if (!range_.allows(edge.step)) continue;
      steps.push_back(world_.steps[edge.step].unbounded
                          ? forLesser_.progressAllows(edge.requirement)
                          : uses[edge.requirement]);
    }
    return terms_.any(steps);
  }

  const Problem& range_;
  const World& world_;
  const Thresholds& differing_;
  std::shared_ptr<Terms> shared_ = std::make_shared<Terms>();
  Terms& terms_ = *shared_;
  Follower lesser_{world_, terms_, "lesser"};
  Follower greater_{world_, terms_, "greater"};
  RequirementEncoder forLesser_{world_, terms_, lesser_};
  RequirementEncoder forGreater_{world_, terms_, greater_};
};

}  // namespace

std::optional<Theorem> proveMoreIsHarmless(const Problem& range, const Thresholds& differing,
                                           const Deadline& deadline) {
  // A target's test is on no edge, so nothing would be shown of it.
  if (std::ranges::any_of(range.targets, [](const Target& one) { return one.test != kFree; }))
    return std::nullopt;
  return Theorem::prove(HarmFinder(range, differing).conjecture(deadline), deadline);
}

}  // namespace smtroid

// Any state of a player, as variables: one for each fact and each level. The items and capacities
// are those of the start, and what the locations emptied since then held.
#pragma once

#include <map>

#include "encode/core/start_terms.h"

namespace smtroid {

class StateTerms : public ProgressTerms {
 public:
  /// Of the problem it reads only the placement, and which facts a step makes true.
  StateTerms(const Problem& problem, Terms& terms);

  TermId hasItem(ItemId item, int count) override;
  TermId hasFact(FactId fact) override { return facts_[fact]; }
  TermId hasCapacity(ResourceId resource, int amount) override {
    return terms_.atLeast(capacities_[resource], amount);
  }
  TermId capacity(ResourceId resource) override { return capacities_[resource]; }

  const StartTerms& start() const { return start_; }
  const LevelTerms& levels() const { return levels_; }
  /// That the facts are just those of the start.
  TermId hasStartingFacts();
  /// The formula with the facts of the start in place of the variables for facts.
  TermId withStartingFacts(TermId formula);
  /// What the counts and capacities that were used so far stand for. It is true of every state.
  TermId meanings() { return terms_.all(meanings_); }

 private:
  TermId gained(FactId fact);
  /// How many of the item have been picked up since the start.
  TermId pickedUp(ItemId item);

  const World& world_;
  Terms& terms_;
  StartTerms start_;
  IdVector<FactId, TermId> facts_;
  LevelTerms levels_;
  LevelTerms capacities_;
  /// The facts that give each item.
  IdVector<ItemId, std::vector<FactId>> sources_;
  std::map<ItemId, TermId> pickedUp_;
  std::vector<TermId> meanings_;
};

/// That each level lies between 0 and its capacity.
TermId inRange(Terms& terms, const World& world, const LevelTerms& levels,
               const LevelTerms& capacities);

}  // namespace smtroid

// Progress with a variable for each fact, from which the items and capacities follow exactly.
#pragma once

#include "encode/core/requirement_encoder.h"
#include "region/model/problem.h"

namespace smtroid {

class ExactProgress : public ProgressTerms {
 public:
  /// The start lies between the problem's and `most`. Only the `gainable` facts can change.
  ExactProgress(const Problem& problem, const Progress& most, Terms& terms,
                const IdSet<FactId>& gainable);

  TermId hasItem(ItemId item, int count) override;
  TermId hasFact(FactId fact) override { return facts_[fact]; }
  TermId hasCapacity(ResourceId resource, int amount) override;
  TermId capacity(ResourceId resource) override { return capacities_[resource]; }

  /// The counts and capacities at the start that vary, and that each lies in its range.
  const std::vector<TermId>& parameters() const { return parameters_; }
  TermId parametersInRange() { return terms_.all(ranges_); }

  /// Applies the pickups among the distinct facts, in order, unless they were taken before.
  void pickUp(const std::vector<FactId>& facts, LevelTerms& levels);

 private:
  TermId between(TermId variable, int least, int most);
  void addIfHeld(TermId& sum, FactId fact, int amount);
  TermId clamped(ResourceId resource, TermId amount);

  const Problem& problem_;
  const World& world_;
  Terms& terms_;
  Levels greatest_;
  IdVector<FactId, TermId> facts_;
  IdVector<ItemId, TermId> counts_;
  LevelTerms capacities_;
  std::vector<TermId> parameters_;
  std::vector<TermId> ranges_;
};

}  // namespace smtroid

// A requirement in two parts, each far easier for Z3 than the whole: the guards of its options,
// which are about progress alone, and its costs, which are about levels alone.
#pragma once

#include "encode/core/footprint.h"
#include "encode/core/requirement_encoder.h"

namespace smtroid {

class CostEncoder {
 public:
  /// The arguments must outlive it.
  CostEncoder(const World& world, Terms& terms, ProgressTerms& progress);

  /// Its tests of progress, and that the capacities have room for each single cost. Whoever passes
  /// the requirement meets this.
  TermId guardOf(RequirementId id);

  /// Its uses of resources, taking every test of progress to pass. The parts and options for which
  /// `leavesOut` is true are taken to fail. So for a player who meets the guard of none of those,
  /// each way through the requirement is a way through the transition.
  using LeavesOut = std::function<bool(RequirementId)>;
  Transition costsOf(RequirementId id, const LevelTerms& before, const LeavesOut& leavesOut);

  /// The levels that it is sure to leave as they were. The others are those of `unknown`.
  LevelTerms untouchedBy(RequirementId id, LevelTerms before, const LevelTerms& unknown);

 private:
  Transition run(RequirementId id, const LevelTerms& before, const LeavesOut& leavesOut);

  const World& world_;
  Terms& terms_;
  ProgressTerms& progress_;
  RequirementEncoder encoder_;
  Footprints footprints_;
  IdVector<RequirementId, TermId> guards_;
};

/// The levels without which the primitive fails, if there are such.
std::optional<AtLeast> leastHeldFor(const Requirement& primitive);

}  // namespace smtroid

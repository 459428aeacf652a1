// A requirement in two parts, each far easier for Z3 than the whole: the guards of its options,
// which are about progress alone, and its costs, which are about levels alone.
#pragma once

#include <map>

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

  /// That the capacities let the player hold more than it leaves.
  TermId guardOf(const Cap& cap);

  /// What a transition is to do without.
  struct Omissions {
    /// Parts and options that are taken to fail.
    std::function<bool(RequirementId)> isShut;
    /// Those that are taken to change nothing.
    std::function<bool(const Cap&)> isIdle;
  };
  /// Its uses of resources, taking every test of progress to pass. For a player who meets the guard
  /// of nothing that is omitted, each way through the requirement is a way through the transition.
  Transition costsOf(RequirementId id, const LevelTerms& before, const Omissions& omissions);

  /// The levels that it is sure to leave as they were. The others are those of `unknown`.
  LevelTerms untouchedBy(RequirementId id, LevelTerms before, const LevelTerms& unknown);
  /// That no level has risen beyond its ceiling, as none does on any way through it.
  TermId withinCeiling(RequirementId id, const LevelTerms& before, const LevelTerms& after);
  Levels ceilingOf(RequirementId id) { return footprints_.of(id).ceiling; }

 private:
  /// A Spend with a backup, and the levels of the two that it started from.
  struct Payment {
    Spend spend;
    std::pair<TermId, TermId> from;
  };

  Transition run(RequirementId id, const LevelTerms& before, const Omissions& omissions);
  Transition choose(const AnyOf& any, const LevelTerms& before, const Omissions& omissions);
  Transition pay(Spend spend, LevelTerms before);

  const World& world_;
  Terms& terms_;
  ProgressTerms& progress_;
  RequirementEncoder encoder_;
  Footprints footprints_;
  IdVector<RequirementId, TermId> guards_;
  /// By the levels that each leaves.
  std::map<std::pair<TermId, TermId>, Payment> payments_;
};

/// The levels without which the primitive fails, if there are such.
std::optional<AtLeast> leastHeldFor(const Requirement& primitive);

}  // namespace smtroid

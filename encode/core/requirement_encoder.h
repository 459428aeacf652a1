// Requirements as formulas. It works from the model's own requirements and shares nothing with the
// search, so that a bug there shows up as a failed check.
#pragma once

#include <array>
#include <functional>
#include <vector>

#include "encode/core/footprint.h"
#include "encode/core/progress_terms.h"
#include "region/model/problem.h"

namespace smtroid {

/// For some value of its free choices, `passes` holds, and the levels are then `after`.
struct Transition {
  TermId passes;
  LevelTerms after;
};

class RequirementEncoder {
 public:
  /// Variables for choices get names that start with `choicePrefix`.
  RequirementEncoder(const World& world, Terms& terms, ProgressTerms& progress,
                     std::string choicePrefix = "choice");

  /// Each call numbers its choices from 0, so transitions that are to hold together need encoders
  /// with different prefixes, or one call after another to encodeNext().
  Transition encode(RequirementId requirement, const LevelTerms& before);
  Transition encodeNext(RequirementId requirement, const LevelTerms& before);

  /// For a primitive without parts: as encode(), with these terms in place of its numbers.
  using Numbers = std::function<TermId(int)>;
  Transition encodeWith(const Numbers& numbers, RequirementId primitive, const LevelTerms& before);
  /// The requirement's tests of progress alone, taking every use of resources to succeed.
  TermId progressAllows(RequirementId requirement);
  /// The same, and that the capacities have room for each single use. Whoever passes meets this.
  TermId guardOf(RequirementId id);
  /// Its use of resources alone, taking every test of progress to pass. The parts and options for
  /// which `leavesOut` is true are taken to fail. So it covers every way through the requirement,
  /// for a player who meets the guard of none of those.
  using LeavesOut = std::function<bool(RequirementId)>;
  Transition encodeCosts(RequirementId requirement, const LevelTerms& before,
                         const LeavesOut& leavesOut);
  /// The levels that it is sure to leave as they were. The others are those of `unknown`.
  LevelTerms untouched(RequirementId requirement, LevelTerms before, const LevelTerms& unknown);

 private:
  class Primitive;
  struct Summary {
    TermId allows = kNo<TermId>;
    /// It neither reads nor changes levels, so `allows` is all there is to it.
    bool pure = false;
  };

  Summary summarize(RequirementId id);
  TermId run(RequirementId id, LevelTerms& levels);
  TermId runAny(const AnyOf& any, LevelTerms& levels);
  std::string nextChoice();

  const World& world_;
  Terms& terms_;
  ProgressTerms& progress_;
  std::string choicePrefix_;
  IdVector<RequirementId, Summary> summaries_;
  IdVector<RequirementId, TermId> guards_;
  Footprints footprints_;
  /// Set during encodeCosts().
  const LeavesOut* leavesOut_ = nullptr;
  int choices_ = 0;
};

/// The levels without which the primitive fails, if there are such.
std::optional<AtLeast> leastHeldFor(const Requirement& primitive);

/// That the levels are as high as the target asks.
TermId encodeBounds(Terms& terms, const Target& target, const LevelTerms& levels);

}  // namespace smtroid

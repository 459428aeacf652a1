// Requirements as formulas. It works from the model's own requirements and shares nothing with the
// search, so that a bug there shows up as a failed check.
#pragma once

#include <array>
#include <functional>
#include <vector>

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
  /// For one that need not be in the world's pool.
  Transition encodeSpend(const Spend& spend, const LevelTerms& before);

  /// For a primitive without parts: as encode(), with these terms in place of its numbers.
  using Numbers = std::function<TermId(int)>;
  Transition encodeWith(const Numbers& numbers, RequirementId primitive, const LevelTerms& before);
  /// The requirement's tests of progress alone, taking every use of resources to succeed.
  TermId progressAllows(RequirementId requirement);
  /// Any one of the options, which all start from `before`.
  Transition choiceOf(std::span<const Transition> options, const LevelTerms& before);
  /// A variable for a level that is the next choice.
  TermId chosenLevel() { return terms_.intVariable(nextChoice() + " level"); }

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
  int choices_ = 0;
};

/// That the levels are as high as the target asks.
TermId encodeBounds(Terms& terms, const Target& target, const LevelTerms& levels);

}  // namespace smtroid

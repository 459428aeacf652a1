// Each ask's search. It finds the evidence, and the trusted code of the ask makes an answer of
// that.
#pragma once

#include "queries/search/decide.h"
#include "queries/typed_query.h"

namespace smtroid {

GoalAnswer answerTo(const Question& question, const GoalQuestion& asked, Effort& effort);
Availability answerTo(const Question& question, const AvailableQuestion& asked, Effort& effort);
/// Throws an InputError for contradictory knowledge.
GoModeAnswer answerTo(const Question& question, const GoModeQuestion& asked, Effort& effort);
NeedsAnswer answerTo(const Question& question, const NeedsQuestion& asked, Effort& effort);
ProveAnswer answerTo(const Question& question, const ProveQuestion& asked, Effort& effort);
SoftlockAnswer answerTo(const Question& question, const SoftlocksQuestion& asked, Effort& effort);

/// The evidence must hold a proof.
WhyNot explainNo(const Question& question, const GoalQuestion& asked, const Evidence& no,
                 const Remedies& found, Effort& effort);

/// Looks for evidence of what a saved answer says, where another answer would be as true.
GoModeAnswer answerAlong(const GoModeStatements& saved, const Question& question,
                         const GoModeQuestion& asked, Effort& effort);

}  // namespace smtroid

// What each shape of answer says as text. With Spoilers::None, no evidence is asked for.
#pragma once

#include <string>

#include "queries/core/decide.h"
#include "src/formats/text/text_block.h"
#include "src/report/rendering.h"

namespace smtroid {

// The sentence that follows the verdict.
std::string statementOf(const Question& question, const GoalAnswer& answer, Spoilers spoilers);
std::string statementOf(const Question& question, const Availability& answer, Spoilers spoilers);
std::string statementOf(const Question& question, const GoModeAnswer& answer, Spoilers spoilers);
std::string statementOf(const Question& question, const NeedsAnswer& answer, Spoilers spoilers);
std::string statementOf(const Question& question, const ProveAnswer& answer, Spoilers spoilers);
std::string statementOf(const Question& question, const SoftlockAnswer& answer, Spoilers spoilers);

// All that follows the assumptions.
void writeEvidence(TextBlock& block, const Question& question, const GoalAnswer& answer,
                   Spoilers spoilers);
void writeEvidence(TextBlock& block, const Question& question, const Availability& answer,
                   Spoilers spoilers);
void writeEvidence(TextBlock& block, const Question& question, const GoModeAnswer& answer,
                   Spoilers spoilers);
void writeEvidence(TextBlock& block, const Question& question, const NeedsAnswer& answer,
                   Spoilers spoilers);
void writeEvidence(TextBlock& block, const Question& question, const ProveAnswer& answer,
                   Spoilers spoilers);
void writeEvidence(TextBlock& block, const Question& question, const SoftlockAnswer& answer,
                   Spoilers spoilers);

/// What was checked, and by whom.
void writeProof(TextBlock& block, const Problem& problem, const No& no);

}  // namespace smtroid

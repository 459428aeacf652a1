// For each ask, how its evidence is saved, and how the answer is made of that again. That goes
// through the same trusted code as a fresh answer does, with the file in place of the search.
#pragma once

#include "queries/result.h"
#include "queries/verify/saved_evidence.h"

namespace smtroid {

/// Each gives the keys of `evidence`.
Json saveEvidence(const GoalQuestion& asked, const GoalAnswer& answer, const World& world,
                  EvidenceWriter& writer);
Json saveEvidence(const AvailableQuestion& asked, const Availability& answer, const World& world,
                  EvidenceWriter& writer);
Json saveEvidence(const GoModeQuestion& asked, const GoModeAnswer& answer, const World& world,
                  EvidenceWriter& writer);
Json saveEvidence(const NeedsQuestion& asked, const NeedsAnswer& answer, const World& world,
                  EvidenceWriter& writer);
Json saveEvidence(const ProveQuestion& asked, const ProveAnswer& answer, const World& world,
                  EvidenceWriter& writer);
Json saveEvidence(const SoftlocksQuestion& asked, const SoftlockAnswer& answer, const World& world,
                  EvidenceWriter& writer);

/// Each throws Rejected if the evidence fails, and an InputError if it is malformed.
GoalAnswer restore(const Question& question, const GoalQuestion& asked, SavedEvidence& saved,
                   const Certifier& certifier);
Availability restore(const Question& question, const AvailableQuestion& asked, SavedEvidence& saved,
                     const Certifier& certifier);
GoModeAnswer restore(const Question& question, const GoModeQuestion& asked, SavedEvidence& saved,
                     const Certifier& certifier);
NeedsAnswer restore(const Question& question, const NeedsQuestion& asked, SavedEvidence& saved,
                    const Certifier& certifier);
ProveAnswer restore(const Question& question, const ProveQuestion& asked, SavedEvidence& saved,
                    const Certifier& certifier);
SoftlockAnswer restore(const Question& question, const SoftlocksQuestion& asked,
                       SavedEvidence& saved, const Certifier& certifier);

GoModeStatements readGoModeStatements(const Question& question, const Json& result);

/// The value of a result's `evidence`. Null if it needs none, or has none that was checked.
inline Json evidenceToJson(const Result& result, EvidenceWriter::Packer pack = {}) {
  EvidenceWriter writer(std::move(pack));
  Json keys = std::visit(
      [&](const auto& asked, const auto& answer) {
        if constexpr (requires { saveEvidence(asked, answer, result.question.world(), writer); }) {
          return result.certified() ? saveEvidence(asked, answer, result.question.world(), writer)
                                    : Json();
        } else {
          return Json();
        }
      },
      result.asked, result.answer);
  return keys.is_null() ? keys : std::move(writer).finish(std::move(keys));
}

}  // namespace smtroid

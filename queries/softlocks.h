// `softlocks`.
#pragma once

#include "queries/expectation.h"
#include "queries/question.h"
#include "queries/verdict.h"

namespace smtroid {

struct SoftlockAnswer {
  Verdict verdict() const { return Verdict::Unknown; }
  std::string reason() const { return "softlocks is not implemented"; }
  std::vector<Refutation> refutations() const { return {}; }
  Lists lists(const Question&, const Json&) const { return {}; }
};

inline SoftlockAnswer answerSoftlocks(const Question&, Effort&) { return {}; }

}  // namespace smtroid

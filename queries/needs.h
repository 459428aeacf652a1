// `needs`.
#pragma once

#include "queries/expectation.h"
#include "queries/question.h"
#include "queries/verdict.h"

namespace smtroid {

struct NeedsAnswer {
  Verdict verdict() const { return Verdict::Unknown; }
  std::string reason() const { return "needs is not implemented"; }
  std::vector<Refutation> refutations() const { return {}; }
  Lists lists(const Question&, const Json&) const { return {}; }
};

inline NeedsAnswer answerNeeds(const Question&, Effort&) { return {}; }

}  // namespace smtroid

// `prove`.
#pragma once

#include "queries/expectation.h"
#include "queries/question.h"
#include "queries/verdict.h"

namespace smtroid {

struct ProveAnswer {
  Verdict verdict() const { return Verdict::Unknown; }
  std::string reason() const { return "prove is not implemented"; }
  std::vector<Refutation> refutations() const { return {}; }
};

inline ProveAnswer answerProve(const Question&, Effort&) { return {}; }

}  // namespace smtroid

// `go-mode`.
#pragma once

#include "queries/expectation.h"
#include "queries/question.h"
#include "queries/verdict.h"

namespace smtroid {

struct GoModeAnswer {
  Verdict verdict() const { return Verdict::Unknown; }
  std::string reason() const { return "go-mode is not implemented"; }
  std::vector<Refutation> refutations() const { return {}; }
};

inline GoModeAnswer answerGoMode(const Question&, Effort&) { return {}; }

}  // namespace smtroid

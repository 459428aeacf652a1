// Holds an answer to its query's `expect`.
#pragma once

#include <string>
#include <variant>

#include "queries/core/evidence.h"

namespace smtroid {

struct Result;

using Expected = std::variant<Verdict, Listed>;

struct Expectation {
  bool held = false;
  /// How the answer differs, if it does.
  std::string difference;
  /// It is about a list, and not only the verdict.
  bool ofList = false;
};

Expectation compare(const Result& result, const Expected& expected);

}  // namespace smtroid

// Holds an answer to its query's `expect`.
#pragma once

#include <set>
#include <string>

#include "region/io/user_json.h"

namespace smtroid {

struct Result;

struct Expectation {
  bool held = false;
  /// How the answer differs, if it does.
  std::string difference;
};

/// For an answer that is a list: the two lists, with each entry spelt in one way.
struct Lists {
  std::set<std::string> expected;
  std::set<std::string> found;
};

/// Throws an InputError if `expect` is of a form that the answer cannot have.
Expectation compare(const Result& result, const Json& expect);

}  // namespace smtroid

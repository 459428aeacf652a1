// What a query is after, as targets.
#pragma once

#include <string>
#include <vector>

#include "queries/core/question.h"

namespace smtroid {

struct Goal {
  std::vector<Target> targets;
  /// Such as `reach Landing Site/Ship`, to follow "you can".
  std::string phrase;

  /// From the value of `to`: a place, a flag, an item, or {at, resources, obstacles}.
  static Goal reaching(const Question& question, const Json& to);
  static Goal unlocking(const Question& question, const Json& lock);
  static Goal beating(const Question& question);
};

}  // namespace smtroid

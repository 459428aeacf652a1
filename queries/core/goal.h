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
  /// The flag or the lock, if the goal is to set or open one.
  FactId fact = kNo<FactId>;

  static Goal setting(const Question& question, FactId flag);
  static Goal beating(const Question& question);

  /// This goal, and then the way back to the start.
  Goal andBack(const Question& question) const;
  /// The same, if the question asks to return.
  Goal asAsked(const Question& question) const {
    return question.returns ? andBack(question) : *this;
  }
};

}  // namespace smtroid

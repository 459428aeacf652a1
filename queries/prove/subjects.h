// What the built-in properties speak of: every location, every lock, every obstacle.
#pragma once

#include <vector>

#include "queries/core/goal.h"

namespace smtroid {

/// A goal that a property wants to be possible, or impossible. It has one target.
struct Subject {
  Goal goal;
  bool possible = true;
};

std::vector<Subject> everyLocation(const Question& question);
std::vector<Subject> everyLock(const Question& question);
std::vector<Subject> everyObstacle(const Question& question);

}  // namespace smtroid

// Reads what a query is after. Each function throws an InputError for a name that does not exist.
#pragma once

#include "queries/core/goal.h"

namespace smtroid {

/// From the value of `to`: a place, a flag, an item, or {at, resources, obstacles}.
Goal readDestination(const Question& question, const Json& to);
Goal readLock(const Question& question, const Json& lock);
/// The goal that `to` or `lock` names, or else beating the game.
Goal readGoal(const Question& question, const Json& keys);

}  // namespace smtroid

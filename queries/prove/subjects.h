// What the built-in properties speak of: every location, door, lock or obstacle.
#pragma once

#include <vector>

#include "queries/core/goal.h"

namespace smtroid {

/// A goal that a property wants to be possible, or impossible. It has one target.
struct Subject {
  Goal goal;
  bool possible = true;
};

/// A built-in property.
struct Property {
  std::string_view meaning;
  std::vector<Subject> subjects;
  /// The subjects' goals, each with the way home where that is asked for.
  std::vector<Goal> goals{};
  /// That way, or nothing.
  std::vector<Target> home{};
  /// It compares inventories: with more, no goal may be lost.
  bool monotone = false;

  /// Throws an InputError that suggests the nearest.
  static Property named(const Question& question, const std::string& name);
};

}  // namespace smtroid

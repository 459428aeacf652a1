// `available`: the locations that can be checked now.
#pragma once

#include <optional>
#include <vector>

#include "queries/core/question.h"
#include "queries/core/verdict.h"

namespace smtroid {

struct AvailableQuestion {
  /// The routes are to be shown, so they are made short.
  bool withRoutes = false;
};

struct Availability {
  struct Entry {
    LocationId location;
    ReplayedRoute route;
  };
  /// In the world's order.
  std::vector<Entry> locations;
  /// Those that can be seen, but not reached.
  std::vector<Entry> viewable;
  bool withRoutes = false;
  /// That nothing else can be reached or seen. Absent if nothing else is left.
  std::optional<Problem> restProblem;
  std::optional<Decision> rest;

  Verdict verdict() const;
  std::string reason() const { return rest ? reasonOf(*rest) : ""; }
  std::vector<Refutation> refutations() const;
  Listed listed(const World& world) const;
};

Availability answerTo(const Question& question, const AvailableQuestion& asked, Effort& effort);

}  // namespace smtroid

// `available`: the locations that can be checked now.
#pragma once

#include <optional>
#include <vector>

#include "queries/core/question.h"
#include "queries/core/verdict.h"
#include "queries/expectation.h"

namespace smtroid {

struct Availability {
  struct Entry {
    LocationId location;
    ReplayedRoute route;
  };
  /// In the world's order.
  std::vector<Entry> locations;
  /// Those that can be seen, but not reached.
  std::vector<Entry> viewable;
  /// That nothing else can be reached or seen. Absent if nothing else is left.
  std::optional<Problem> restProblem;
  std::optional<Decision> rest;

  Verdict verdict() const;
  std::string reason() const { return rest ? reasonOf(*rest) : ""; }
  std::vector<Refutation> refutations() const;
  Lists lists(const Question& question, const Json& expect) const;
};

Availability answerAvailable(const Question& question, Effort& effort);

}  // namespace smtroid

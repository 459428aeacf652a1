// What a player starts with, as variables. The rules are encoded over these alone, and what a
// problem says about them is stated apart, so that it is Z3 that puts the two together.
#pragma once

#include <vector>

#include "encode/core/progress_terms.h"
#include "region/model/problem.h"

namespace smtroid {

struct StartTerms {
  /// How many of each, and 1 or 0 for a fact.
  IdVector<ItemId, TermId> items;
  IdVector<FactId, TermId> facts;
  LevelTerms capacity;
  LevelTerms levels;

  /// Each variable is named after the data, such as "start has Morph".
  static StartTerms variables(const World& world, Terms& terms);
  /// For those variables. Each entry speaks only of itself and of those before it.
  std::vector<Given> givenBy(const Problem& problem, Terms& terms) const;
};

}  // namespace smtroid

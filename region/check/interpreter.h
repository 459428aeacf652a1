// The meaning of a requirement, written as plainly as possible. It shares no code with the search,
// whose routes it judges.
#pragma once

#include <boost/container/small_vector.hpp>
#include <span>

#include "region/model/problem.h"

namespace smtroid {

using Uses = boost::container::small_vector<ItemId, 6>;

/// One way of meeting a requirement.
struct Outcome {
  Levels levels;
  /// The items and abilities that the branches taken call for, in order, perhaps repeated.
  Uses uses;
};
using Outcomes = boost::container::small_vector<Outcome, 1>;

/// The ways of meeting the requirement, less those that another is at least as good as.
/// Empty if there is none.
Outcomes interpret(const World& world, RequirementId requirement, const Progress& progress,
                   const Levels& levels);

/// The levels after picking up the item. `progress` already includes it.
Levels levelsAfterPickup(const Item& item, const Progress& progress, Levels levels);
/// The levels after a player with this progress gains the facts, which are new, and their items.
Levels levelsAfterGains(const Problem& problem, std::span<const FactId> gains,
                        const Progress& before, Levels levels);

}  // namespace smtroid

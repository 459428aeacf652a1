// `available`: the locations that can be checked now.
#pragma once

#include <span>

#include "queries/available/lowest_tiers.h"
#include "queries/core/goal_ledger.h"
#include "queries/core/question.h"

namespace smtroid {

struct AvailableQuestion {
  /// The routes are to be shown, so they are made short.
  bool withRoutes = false;
  /// Set if the lowest tiers are asked for.
  LowestTiers::QuestionAt atTier{};
  /// Those to try, from the least skilled up.
  std::vector<std::string> tiers{};
};

class Availability {
 public:
  struct Entry {
    LocationId location;
    Evidence evidence;
  };

  struct Exit {
    PlaceId place;
    Evidence evidence;
  };

  /// The exits that lead nobody knows where.
  static std::span<const PlaceId> unexploredIn(const Question& question);
  /// A goal for taking the item of each location, and one for seeing it. After those comes one for
  /// each unexplored exit.
  static GoalLedger ledgerFor(const Question& question);
  static std::size_t taking(LocationId location) { return 2 * indexOf(location); }
  static std::size_t seeing(LocationId location) { return taking(location) + 1; }

  /// `settleRest` is given the problem of the goals that the ledger has left, if there are any.
  Availability(const Question& question, const GoalLedger& ledger, const AvailableQuestion& asked,
               const std::function<Evidence(std::string, Problem)>& settleRest);

  /// In the world's order.
  std::vector<Entry> locations;
  /// Those that can be seen, but not reached.
  std::vector<Entry> viewable;
  /// The unexplored exits that can be reached.
  std::vector<Exit> exits;
  bool withRoutes;
  /// That nothing else can be reached or seen. Absent if nothing else is left.
  std::optional<Evidence> rest;
  std::optional<LowestTiers> tiers;

  Verdict verdict() const;
  std::string reason() const;
  Argument argument() const;
  Listed listed(const World& world) const;
};

}  // namespace smtroid

// `available` with `tiers`: the lowest tier that reaches each location. A tier sets numbers as well
// as techs, so nothing is assumed of one from another: each has its own routes and its own proof.
#pragma once

#include <functional>

#include "queries/core/goal_ledger.h"
#include "queries/core/question.h"

namespace smtroid {

struct LowestTiers {
  struct Stage {
    std::string tier;
    /// What no lower tier reaches, and this one does.
    std::vector<std::pair<LocationId, Evidence>> reached{};
    /// That it reaches nothing else that is left.
    std::optional<Evidence> rest{};
  };
  using QuestionAt = std::function<Question(const std::string& tier)>;
  /// Offers routes to the ledger, which has a goal for each location in the world's order, and
  /// returns what shows that the rest cannot be reached.
  using Settle = std::function<Source(const std::string& tier, GoalLedger&)>;

  /// `tiers` go from the least skilled up. Throws Rejected for evidence that does not hold.
  void climb(const std::vector<std::string>& tiers, const QuestionAt& questionAt,
             const Settle& settle, const Certifier& certifier);
  void addTo(Argument& argument) const;

  /// Only those that were settled.
  std::vector<Stage> stages;
  /// Why the higher tiers are not; empty if they are.
  std::string doubt;
};

}  // namespace smtroid

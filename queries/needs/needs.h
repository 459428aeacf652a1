// `needs`: the minimal sets of items, techs or locations for a goal, or the lowest tier.
#pragma once

#include <functional>
#include <optional>
#include <variant>

#include "queries/core/goal.h"
#include "queries/inventories/goal_boxes.h"

namespace smtroid {

struct NeedsQuestion {
  /// The same question at another tier. That sets numbers as well as techs, so it has its own
  /// world.
  struct AtTier {
    Question question;
    Goal goal;
  };
  struct Tiers {
    /// From the least skilled up.
    std::vector<std::string> names;
    /// What the query's skill adds to its own tier, or takes from it, applies to each.
    std::function<AtTier(const std::string&)> at;
  };

  /// With the way home, if that is asked for.
  Goal goal;
  std::variant<Space, Tiers> varied;
  /// The most sets to look for.
  std::size_t limit = SIZE_MAX;
};

/// Such as "{Bombs, Morph}".
std::string spelling(const Inventory& set);

struct NeedsAnswer {
  /// Such as "reach Landing Site/Ship and get back".
  std::string phrase;
  /// What is varied, with the highest count of each.
  Inventory varied;
  /// Each has a replayed route, and is proved to have no sufficient set below it. Smallest first.
  std::vector<Inventory> sets;
  /// What every sufficient set is proved to hold, whether or not it is listed.
  Inventory necessary;
  /// Z3 has shown that there is no other set.
  bool complete = false;
  /// Why it ended before it had all the sets that were asked for.
  std::optional<Unknown> stopped;
  /// The route for the first set.
  std::optional<Evidence> route;
  std::vector<Evidence> proofs;
  /// In SMT-LIB, that the sets and the proofs leave no case out. Empty unless it is complete.
  std::string coverage;

  /// Where the tier is varied: the one under the answer, which `proofs` is about.
  struct Tiers {
    std::string below;
    /// Each tier has a world of its own, which the evidence points into.
    std::vector<std::shared_ptr<const World>> worlds;
  };
  std::optional<Tiers> tiers;

  Verdict verdict() const;
  std::string reason() const { return stopped ? stopped->reason : ""; }
  std::vector<Refutation> refutations() const { return refutationsOf(proofs); }
  Listed listed(const World& world) const;
};

NeedsAnswer answerTo(const Question& question, const NeedsQuestion& asked, Effort& effort);

}  // namespace smtroid

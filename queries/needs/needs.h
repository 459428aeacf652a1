// `needs`: the minimal sets of items, techs or locations for a goal, or the lowest tier.
#pragma once

#include <functional>
#include <optional>
#include <variant>

#include "queries/core/goal.h"
#include "queries/core/refutations.h"
#include "queries/inventories/space.h"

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
  std::optional<Unknown> stopped = Unknown();

  /// For each set.
  std::vector<Evidence> routes;
  /// For each box of `barred`, or each tier under the answer.
  std::vector<Evidence> proofs;
  std::vector<Box> barred;
  /// That the sets are minimal, and all that is said to be necessary or complete is so.
  std::optional<Theorem> coverage;

  /// Set where the tier is varied: the tiers that do not suffice, from the lowest up.
  std::optional<std::vector<std::string>> tiersBelow;

  Verdict verdict() const;
  std::string reason() const { return stopped ? stopped->reason : ""; }
  Argument argument() const;
  Listed listed(const World& world) const;
};

/// What is established of the cases of a space. Its calls throw what the certifier does.
class SetLedger {
 public:
  /// The space and the goal must outlive it.
  SetLedger(const Space& space, const Goal& goal, Certifier certifier);

  /// The sets are kept smallest first.
  static bool comesFirst(const Point& one, const Point& other);
  void addSet(const Point& set, const Source& route);
  /// It counts only once its proof has been collected.
  void addBarred(const Box& box, const Source& invariant);
  /// If a check throws, its box and all later ones are dropped.
  enum class Collect { Finished, All };
  void collectProofs(Collect which);
  const std::vector<Box>& proved() const { return answer_.barred; }

  struct Conclusion {
    Point necessary;
    bool complete = false;
    std::optional<Unknown> stopped{};
  };
  NeedsAnswer conclude(const Conclusion& conclusion) &&;

 private:
  const Space& space_;
  const Goal& goal_;
  Certifier certifier_;
  std::vector<Point> sets_;
  Refutations nos_{certifier_};
  /// One for each of `nos_`.
  std::deque<Box> unproved_;
  NeedsAnswer answer_;
};

/// Settles each tier from the lowest up, until one suffices. Nothing is assumed of their order.
NeedsAnswer climbTiers(const NeedsQuestion& asked,
                       const std::function<Source(const std::string& tier)>& sourceFor,
                       const Certifier& certifier);

}  // namespace smtroid

// Every placement that fits what the player knows, as a formula, and what can account for some of
// them: a tour, legs, or a reason why they are no seed.
#pragma once

#include <algorithm>
#include <memory>

#include "queries/core/refutations.h"
#include "queries/go_mode/player_view.h"

namespace smtroid {

/// Which placements count.
enum class Scope {
  All,
  /// Those that can be beaten with every other item held.
  Seeds,
  /// The seeds in which every free item can be collected.
  CollectableSeeds,
};

/// What becomes of the items of the pool that a placement does not place.
enum class Rest { Held, Absent };

/// Placements that are no seed.
struct Exclusion {
  enum class Kind {
    /// Just `known`.
    Unbeatable,
    /// All that lack the `locked` items within `reached`. Without those the game cannot be beaten,
    /// and no other location emptied.
    Lockout,
    /// The same, where it is enough that the items cannot be collected.
    SelfLock,
  };
  Kind kind;
  Placement known{};
  ItemCounts locked{};
  IdSet<LocationId> reached{};
};

/// A route that beats the game on the example.
struct Tour {
  Placement example;
  /// If it is `general`, it beats every placement on which each step leaves the levels given here.
  std::vector<ReplayedStep> steps;
  bool general = false;
};

/// In a monotone world: a route that, with certain known items in hand, empties certain candidate
/// locations and comes back, or beats the game. Legs can be walked in any order. So a placement is
/// beaten if walking every leg that the items found so far allow ends with one that beats the game.
struct Leg {
  /// Beyond what the player holds.
  ItemCounts items;
  /// In order. Empty for one that beats the game.
  std::vector<LocationId> stops;
  Route route{};
};

/// `open` has the start and the goal, and lets the stops be emptied for nothing.
Problem walking(Problem open, const Leg& leg);

/// For each location, what someone may find there, and when.
using Finds = IdVector<LocationId, PlacementTerms::Candidates>;
/// It can hold for every placement that the legs do not beat, and for no other. Its own variables
/// are named after the `walker`.
TermId unbeatenByLegs(Terms& terms, const std::string& walker, const Finds& finds,
                      const std::vector<Leg>& legs, const ItemCounts& extra);

class Placements {
 public:
  /// The view must outlive it.
  Placements(const PlayerView& view, const std::vector<HintConstraint>& constraints, Scope scope,
             Rest rest = Rest::Held);

  const PlayerView& view() const { return view_; }
  Scope scope() const { return scope_; }
  Terms& terms() { return *terms_; }
  const PlacementTerms& lying() const { return lying_; }
  /// The locations where a known item may lie that the player is supposed to take.
  IdSet<LocationId> candidates(const Supposition& supposition = {}) const;
  /// The known items that are free, with the most that there can be of each.
  ItemCounts freeItems() const;
  /// The candidates that a route looks at, in order.
  std::vector<LocationId> stopsOf(const std::vector<ReplayedStep>& steps) const;
  /// Throws Rejected unless the placement fits.
  void requireFitting(const Placement& known, const Deadline& deadline);
  /// That no placement is left, once more parts are added to it.
  Conjecture noneLeft(std::string statement) const {
    return {
        std::move(statement), terms_, {{"the placement fits what is known", lying_.consistent()}}};
  }

  /// What a seed with this placement has not got within the locations.
  ItemCounts lackedWithin(const Placement& known, const IdSet<LocationId>& locations) const;
  /// Beating the game with the rest.
  Problem asSeed(const Placement& known) const;
  /// Collecting every free item with every other held.
  Problem collecting(const Placement& known) const;
  /// With every item held but those, and every candidate free to be emptied.
  Problem withAllBut(const ItemCounts& lacking) const;
  /// Beating the game from any start that has the known items, but not the locked ones.
  Problem withoutLocked(const ItemCounts& locked);
  TermId excludedBy(const Exclusion& exclusion);
  /// Adds the no that the exclusion rests on. Once that is checked, accept() must have it.
  void claim(const Exclusion& exclusion, const Source& invariant, Refutations& nos,
             const Deadline& deadline);
  Evidence accept(const Exclusion& exclusion, Evidence no) const;

  /// No known item is placed, and every candidate may be emptied.
  Problem touring(const Placement& example, const Supposition& supposition) const;
  TermId beatenBy(const Tour& tour, const Supposition& supposition);
  /// For walking().
  Problem open() const { return view_.beating({}, candidates()); }
  TermId unbeatenBy(const std::vector<Leg>& legs, const Supposition& supposition);

 private:
  const PlayerView& view_;
  const World& world_;
  Scope scope_;
  Rest rest_;
  std::shared_ptr<Terms> terms_ = std::make_shared<Terms>();
  PlacementTerms lying_;
  /// Made when first needed.
  std::shared_ptr<const World> refilling_;
};

inline int countIn(const ItemCounts& items, ItemId item) {
  return items.contains(item) ? items.at(item) : 0;
}

inline bool liesWithin(const ItemCounts& some, const ItemCounts& more) {
  return std::ranges::all_of(
      some, [&](const auto& entry) { return entry.second <= countIn(more, entry.first); });
}

}  // namespace smtroid

// A path names no item, and whether it holds turns on where all the others lie. So with paths, a
// placement is a whole seed: it places every item that it counts on, and no other is there at all.
//
// Several walkers set out in it. Walker 0 is the player, who is defeated if they fail. Walker n
// starts the seed anew and takes all but the item of one location of path n, which holds if they
// fail.
#pragma once

#include <span>

#include "queries/go_mode/hint_constraints.h"
#include "queries/go_mode/placements.h"

namespace smtroid {

/// A route of one walker. It is a leg, unless it has `finds`. Then it reaches the goal wherever the
/// locations that it empties hold just those.
struct WalkersRoute {
  std::size_t walker;
  Leg leg;
  std::optional<Placement> finds{};
};

class WholeSeeds {
 public:
  struct Path {
    /// Its position in the query's knowledge.
    std::size_t entry;
    /// Those that it can mean.
    IdSet<LocationId> locations;
    /// Such as "reach Volvagia".
    std::string phrase;
  };

  /// The arguments must outlive it.
  WholeSeeds(const Question& question, const PlayerView& view, const std::vector<Hint>& hints,
             const HintConstraints& constraints);

  /// Without those that promise nothing, as they may mean an item whose place the player left
  /// untold.
  std::span<const Path> paths() const { return paths_; }
  std::size_t walkers() const { return paths_.size() + 1; }
  /// The pool's items that can matter, and where each may lie.
  const std::map<ItemId, IdSet<LocationId>>& homes() const { return homes_; }
  const PlayerView& fromStart() const { return *fromStart_; }
  /// Whether the player takes such an item there.
  bool takes(ItemId item, LocationId location) const;
  /// What the player has seen there, or else what the placement puts there.
  ItemId itemAt(const Placement& whole, LocationId location) const;

  /// Whether the pool, the settings and the hints of items allow the placement.
  bool allows(const Placement& whole) const;
  /// Beating it from the seed's start.
  Problem asSeed(const Placement& whole) const;
  /// The walker's start and goal. Their stops may be emptied, and give nothing.
  const Problem& open(std::size_t walker) const { return walkers_[walker].open; }
  const IdSet<LocationId>& stopsOf(std::size_t walker) const { return walkers_[walker].stops; }
  /// What the walker finds at their stops, where their path means `meant`.
  Placement findsOf(std::size_t walker, const Placement& whole,
                    LocationId meant = kNo<LocationId>) const;
  Problem finding(std::size_t walker, const Placement& finds) const;
  Problem playing(const Placement& whole) const { return finding(0, findsOf(0, whole)); }

  // The same as formulas, which are large, and so are made only when they are asked for.
  Placements& placements();
  TermId means(std::size_t walker, LocationId location);
  /// It can hold for every placement on which the walker fails, and for none that their walks beat.
  TermId failsInSpiteOf(std::size_t walker, const std::vector<WalkersRoute>& walks);

 private:
  /// That the walker finds at each stop of the route what was found when it was walked.
  TermId findsAsOn(const WalkersRoute& walk, const Finds& finds);

  struct Walker {
    Problem open;
    IdSet<LocationId> stops;
  };

  bool promisesAnything(const Hint& hint) const;
  void addPath(const Hint& hint, std::size_t entry, const IdSet<LocationId>& candidates);
  Finds findsOf(std::size_t walker);

  const Question& question_;
  const PlayerView& view_;
  const std::vector<HintConstraint>& constraints_;
  std::optional<PlayerView> fromStart_;
  std::map<ItemId, IdSet<LocationId>> homes_;
  /// Where the player looks for each item that a hint names, and where for any item.
  std::map<ItemId, IdSet<LocationId>> told_;
  IdSet<LocationId> onPaths_;
  std::vector<Path> paths_;
  std::vector<Walker> walkers_;
  std::optional<Placements> placements_;
};

}  // namespace smtroid

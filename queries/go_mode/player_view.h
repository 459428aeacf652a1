// The game as the player sees it. This is the only part of `go-mode` that reads the seed's
// placement, and it keeps no more than the pool, what was found, and where the free items are. So
// nothing else of the seed can sway the answer.
#pragma once

#include <vector>

#include "queries/go_mode/knowledge.h"
#include "region/model/shuffle.h"

namespace smtroid {

/// A change to what the player goes by.
struct Supposition {
  /// Held from the start as well.
  ItemCounts extra{};
  /// Known items of these kinds are left where they lie.
  IdSet<ItemId> ignored{};
  /// So are those at these locations.
  IdSet<LocationId> skipped{};
};

class PlayerView {
 public:
  PlayerView(const Question& question, const GoModeQuestion& asked);

  const World& world() const { return *base_.world; }
  /// What lies at the locations that the player has not seen.
  const ItemCounts& pool() const { return pool_; }
  /// What the collected locations held, and what those of the free items hold.
  const std::map<LocationId, ItemId>& seen() const { return seen_; }
  bool isFree(ItemId item) const { return free_.contains(item); }
  /// How many of the item the player holds without saying where they were found.
  int heldFromSomewhere(ItemId item) const { return fromSomewhere_[item]; }
  /// Whether a hint says that nothing like the item lies there.
  bool isBarrenOf(ItemId item, LocationId location) const;
  /// Where the items may lie that may be picked up, and whose place the player does not know.
  const std::vector<Hint>& impliedHints() const { return implied_; }
  /// The view of one who has seen as much, but sets out from the seed's own start.
  PlayerView fromStart(const Question& question) const;

  /// The pools whose levels the query sets, and that extra items therefore do not raise.
  IdSet<ResourceId> unfilled() const {
    IdSet<ResourceId> pools;
    for (const auto& [resource, level] : givenLevels_) pools.insert(resource);
    return pools;
  }
  /// A placement with no known item.
  Placement nothingKnown() const { return Placement(world().locations.size(), kNo<ItemId>); }
  /// The pool without the known items.
  ItemCounts restOf(const Placement& known) const;

  /// Beating the game with `extra` held as well. Only the free items are placed, and only their
  /// locations and the `open` ones may be emptied.
  Problem beating(const ItemCounts& extra, const IdSet<LocationId>& open = {}) const;
  /// Beating it with the held, the free and the known items.
  Problem beatingWith(const Placement& known, const Supposition& supposition) const;
  /// The same problem for every start from its own up to one with `most` as the extra items.
  Problem upTo(Problem problem, const ItemCounts& most) const;
  /// The same problem where what the seed leaves open turns out for the best.
  Problem withLuck(Problem problem, Luck luck) const;

 private:
  void addUnseenFreeItems(const Shuffle& shuffle);
  void doubtWhatIsLeft(ItemId item, int untold);

  Problem base_;
  IdSet<ItemId> free_;
  IdSet<ItemId> minor_;
  IdSet<LocationId> barren_;
  IdVector<ItemId, int> fromSomewhere_;
  ItemId luck_ = kNo<ItemId>;
  ItemCounts pool_;
  std::vector<Hint> implied_;
  std::map<LocationId, ItemId> seen_;
  /// The levels that the query sets. Every other pool starts full, whatever is held.
  std::vector<std::pair<ResourceId, int>> givenLevels_;
};

}  // namespace smtroid

// What a seed's settings tell a player about where items lie, before anything is found.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "region/model/id_set.h"
#include "region/model/ids.h"
#include "region/model/progress.h"
#include "region/names/names.h"

namespace smtroid {

/// How much of what a seed leaves open turns out for the best.
enum class Luck {
  /// Where ways lead, and what they cost.
  Ways = 1,
  /// Also which tasks there are at all.
  Tasks = 2,
};

struct Shuffle {
  /// What go mode lets a player pick up, unless the query says otherwise.
  IdSet<ItemId> free;
  /// Names for several items at once.
  std::map<std::string, IdSet<ItemId>> groups;
  /// The locations whose item the player knows without a hint: unshuffled, or seen.
  IdSet<LocationId> known;
  /// Where each item can have been put.
  IdVector<ItemId, IdSet<LocationId>> homes;
  /// The regions that hints name. A location whose region is in doubt is in each that it may be in.
  NameIndex regionNames{"hint region"};
  std::vector<IdSet<LocationId>> regions;

  /// Upgrades by their folded names: so many of an item.
  std::map<std::string, std::pair<ItemId, int>> upgrades;

  /// The items that may lie where a hint says that nothing matters.
  IdSet<ItemId> minor;
  /// False if the seed was not made to be beaten by the rules in use.
  bool beatable = true;
  /// What the seed's hints go by, where the query may differ: its start, with its own abilities,
  /// and the victory of all its players.
  std::optional<Progress> start;
  RequirementId victory = kNo<RequirementId>;
  /// A hint of the way to a lesser goal may count on these being shut.
  IdSet<StepId> lastStretch;

  // The rest is for a seed that is known only in part.

  /// The placement leaves these empty. Between them they hold `unseenItems`.
  IdSet<LocationId> unseen;
  std::map<ItemId, int> unseenItems;
  /// The exits that lead nobody knows where, as spots.
  std::vector<PlaceId> unexplored;
  /// No item lies where it cannot be had, even one that the goal can do without.
  bool allCollectable = false;
  /// The world assumes the worst of what is not known, and the best for a holder of this item. A
  /// Luck is a count of it.
  ItemId luck = kNo<ItemId>;
};

struct Scenario;

/// How many of the item the seed places, seen or not.
int copiesOf(const Scenario& scenario, ItemId item);

}  // namespace smtroid

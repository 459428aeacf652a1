// What a seed's settings tell a player about where items lie, before anything is found.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "region/model/id_set.h"
#include "region/model/ids.h"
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

  // The rest is for a seed that is known only in part.

  /// The placement leaves these empty. Between them they hold `unseenItems`.
  IdSet<LocationId> unseen;
  std::map<ItemId, int> unseenItems;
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

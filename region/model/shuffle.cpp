#include "region/model/shuffle.h"

#include <algorithm>

#include "region/game.h"

namespace smtroid {

int copiesOf(const Scenario& scenario, ItemId item) {
  const Shuffle* shuffle = scenario.shuffle.get();
  const bool unseen = shuffle != nullptr && shuffle->unseenItems.contains(item);
  return static_cast<int>(std::ranges::count(scenario.placement, item)) +
         (unseen ? shuffle->unseenItems.at(item) : 0);
}

}  // namespace smtroid

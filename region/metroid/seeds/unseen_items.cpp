#include "region/metroid/seeds/unseen_items.h"

namespace smtroid::metroid {

void fillUnseen(const Placement& original, const std::map<ItemId, int>& pool,
                const IdSet<LocationId>& seen, Placement& placement) {
  std::map<ItemId, int> left;
  for (const ItemId item : original) {
    if (item != kNo<ItemId>) ++left[item];
  }
  for (const auto& [item, count] : pool) left[item] = count;
  const auto take = [&](ItemId item) {
    const auto entry = left.find(item);
    if (entry == left.end() || entry->second == 0) return false;
    --entry->second;
    return true;
  };

  int excess = 0;
  for (const LocationId location : placement.ids()) {
    if (seen.contains(location)) {
      take(placement[location]);
    } else {
      --excess;
    }
  }
  for (const auto& entry : left) excess += entry.second;
  const auto countOf = &std::pair<const ItemId, int>::second;
  for (; excess > 0; --excess) --std::ranges::max_element(left, {}, countOf)->second;

  std::vector<LocationId> open;
  for (const LocationId location : placement.ids()) {
    if (seen.contains(location)) continue;
    placement[location] = take(original[location]) ? original[location] : kNo<ItemId>;
    if (placement[location] == kNo<ItemId>) open.push_back(location);
  }
  auto next = open.begin();
  for (const auto& [item, count] : left) {
    for (int placed = 0; placed < count; ++placed) placement[*next++] = item;
  }
}

}  // namespace smtroid::metroid

#include "region/model/progress.h"

namespace smtroid {

Progress Progress::empty(const World& world) {
  Progress progress;
  progress.items = IdVector<ItemId, int>(world.items.size(), 0);
  for (const ResourceId resource : world.resources.ids()) {
    progress.capacity.set(resource, world.resources[resource].baseCapacity);
  }
  return progress;
}

void Progress::addItem(const World& world, ItemId item, int count) {
  items[item] += count;
  const Item& info = world.items[item];
  if (info.resource != kNo<ResourceId>) {
    capacity.set(info.resource, capacity[info.resource] + count * info.amount);
  }
}

void Progress::gain(const World& world, const Placement& placement, FactId fact) {
  const ItemId item = itemOf(world, placement, fact);
  if (facts.insert(fact) && item != kNo<ItemId>) addItem(world, item);
}

Levels fullLevels(const World& world, const Progress& progress) {
  Levels levels;
  for (const ResourceId resource : world.resources.ids()) {
    if (world.resources[resource].kind == Resource::Kind::Pool) {
      levels.set(resource, progress.capacity[resource]);
    }
  }
  return levels;
}

}  // namespace smtroid

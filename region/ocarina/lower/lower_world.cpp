#include "region/ocarina/lower/lower_world.h"

#include "region/ocarina/lower/world_builder.h"
#include "region/support/lists.h"

namespace smtroid::ocarina {
namespace {

IdSet<ItemId> idleItemsOf(const World& world, const std::map<ItemId, int>& placed) {
  IdSet<ItemId> tested;
  for (const RequirementId id : world.requirements.ids()) {
    if (const auto* test = std::get_if<HasItem>(&world.requirements[id])) tested.insert(test->item);
  }
  IdSet<ItemId> idle;
  for (const ItemId id : world.items.ids()) {
    if (!tested.contains(id) ||
        (world.items[id].kind == Item::Kind::Equipment && !placed.contains(id)))
      idle.insert(id);
  }
  return idle;
}

void setStart(Lowered& out, const std::map<ItemId, int>& held) {
  const World& world = *out.world;
  out.start = Progress::empty(world);
  for (const auto& [item, count] : held) out.start.addItem(world, item, count);
  for (const LocationId location : world.locations.ids()) {
    const auto [player, site] = out.sites[location];
    if (player->seed.skipped.contains(site->name))
      out.start.gain(world, out.placement, world.locations[location].emptied);
  }
}

}  // namespace

struct LastWorld {
  struct Sources {
    std::optional<std::size_t> winner;
    std::vector<Outline> outlines{};
    /// Those that exist before any step does.
    Words items{};

    bool operator==(const Sources&) const = default;
  };

  /// Finishes the workshop's world, and takes it.
  LastWorld(Sources from, Workshop& shop) : sources(std::move(from)) {
    const std::vector<RequirementId> victories = mapped(shop.builders, &WorldBuilder::addSteps);
    victoryOfAll = shop.world.requirements.all(victories);
    shop.world.victory = sources.winner ? victories[*sources.winner] : victoryOfAll;
    shop.world.setEdges(std::move(shop.edges));
    idle = idleItemsOf(shop.world, shop.placedItems());
    for (const ItemId id : idle.members()) shop.world.items[id].idle = true;
    luck = shop.common.luck;
    lacks = shop.out.lacks;
    world = std::move(shop.world);
  }

  Sources sources;
  World world;
  IdSet<ItemId> idle;
  ItemId luck;
  std::set<std::string> lacks;
  RequirementId victoryOfAll;
};

Lowered lowerWorlds(const std::vector<PlayerWorld>& worlds, std::optional<std::size_t> winner,
                    std::shared_ptr<const LastWorld>& last) {
  Workshop shop;
  for (const PlayerWorld& player : worlds) shop.builders.push_back(WorldBuilder::of(player, shop));
  Lowered& out = shop.out;
  out.root = idAt<PlaceId>(worlds.front().map.root());
  shop.world.places[out.root].start = shop.hub =
      shop.world.vertices.add({.place = out.root, .detail = "either age"});
  for (const auto& builder : shop.builders) builder->addContents();
  std::map<ItemId, int> copies = shop.placedItems();
  for (const auto& [item, count] : shop.held) copies[item] += count;

  LastWorld::Sources sources{winner};
  for (const auto& builder : shop.builders) sources.outlines.push_back(builder->outline(copies));
  for (const Item& item : shop.world.items) sources.items.push_back(item.name);
  if (!last || last->sources != sources ||
      last->idle != idleItemsOf(last->world, shop.placedItems()))
    last = std::make_shared<const LastWorld>(std::move(sources), shop);

  out.world = {last, &last->world};
  out.luck = last->luck;
  out.lacks = last->lacks;
  out.victoryOfAll = last->victoryOfAll;
  for (const ItemId id : out.world->items.ids()) out.items.add(shop.origins[id]);
  setStart(out, shop.held);
  return std::move(out);
}

}  // namespace smtroid::ocarina

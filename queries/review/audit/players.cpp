#include "queries/review/audit/players.h"

#include <algorithm>
#include <utility>

#include "region/check/interpreter.h"
#include "region/support/shrink.h"

namespace smtroid::audit {
namespace {

/// As many tanks or packs as any strat is likely to want.
constexpr int kPlenty = 14;

bool raisesCapacity(const Item& item) { return item.resource != kNo<ResourceId>; }

/// Facts that are denied are tried all together, then not at all, and then one at a time.
std::optional<Player> richPlayerWho(const World& world, const Mentions& mentions,
                                    const PlayerTest& test) {
  std::vector<FactId> undenied = mentions.facts;
  std::erase_if(undenied, [&](FactId fact) { return mentions.denied.contains(fact); });
  std::vector<std::vector<FactId>> choices = {mentions.facts, undenied};
  for (const FactId fact : mentions.denied.members())
    choices.emplace_back(undenied).push_back(fact);
  for (const std::vector<FactId>& facts : choices) {
    Player rich = playerWith(world, mentions.items, facts);
    if (test(rich)) return rich;
    for (const ItemId item : mentions.items) setCount(world, rich, item, mostOf(world.items[item]));
    rich.levels = rich.progress.capacity;
    if (test(rich)) return rich;
  }
  return std::nullopt;
}

}  // namespace

IdSet<RequirementId> partsOf(const RequirementPool& pool, std::vector<RequirementId> open) {
  IdSet<RequirementId> parts;
  while (!open.empty()) {
    const RequirementId id = open.back();
    open.pop_back();
    const auto children = childrenOf(pool[id]);
    if (parts.insert(id)) open.insert(open.end(), children.begin(), children.end());
  }
  return parts;
}

Mentions::Mentions(const World& world, std::span<const RequirementId> requirements) {
  IdSet<ItemId> tested;
  IdSet<FactId> testedFacts;
  for (const RequirementId id :
       partsOf(world.requirements, {requirements.begin(), requirements.end()}).members()) {
    const Requirement& requirement = world.requirements[id];
    if (const auto* test = std::get_if<HasItem>(&requirement)) tested.insert(test->item);
    if (const auto* test = std::get_if<HasFact>(&requirement)) {
      testedFacts.insert(test->fact);
      if (test->sense == Sense::Fails) denied.insert(test->fact);
    }
    unmodelled = unmodelled || std::holds_alternative<Unmodelled>(requirement);
  }
  for (const ItemId id : world.items.ids()) {
    const Item& item = world.items[id];
    if (!item.implicit && (tested.contains(id) || raisesCapacity(item))) items.push_back(id);
  }
  facts = testedFacts.members();
}

IdSet<ItemId> necessaryItems(const World& world, RequirementId requirement) {
  IdSet<ItemId> items;
  const Requirement& node = world.requirements[requirement];
  const auto* test = std::get_if<HasItem>(&node);
  if (test != nullptr && test->sense == Sense::Holds) items.insert(test->item);
  bool first = true;
  for (const RequirementId child : childrenOf(node)) {
    const IdSet<ItemId> more = necessaryItems(world, child);
    if (std::exchange(first, false) || std::holds_alternative<AllOf>(node)) {
      items.insertAll(more);
    } else {
      for (const ItemId item : items.without(more)) items.erase(item);
    }
  }
  return items;
}

std::vector<ResourceId> countedWith(const World& world, ResourceId resource) {
  for (const ResourceTotal& total : world.totals) {
    if (total.first == resource) return {total.first, total.second};
  }
  return {resource};
}

int mostOf(const Item& item) {
  constexpr int kMostPacks = 100;
  if (!raisesCapacity(item)) return 1;
  return std::clamp(kMaxLevel / 2 / std::max(1, item.amount), 1, kMostPacks);
}

Player playerWith(const World& world, std::span<const ItemId> items,
                  std::span<const FactId> facts) {
  Progress progress = Progress::empty(world);
  for (const ItemId item : world.items.ids()) progress.items[item] = world.items[item].implicit;
  for (const ItemId item : items) {
    if (progress.items[item] > 0) continue;
    progress.addItem(world, item, std::min(kPlenty, mostOf(world.items[item])));
  }
  for (const FactId fact : facts) progress.facts.insert(fact);
  const Levels full = progress.capacity;
  return {std::move(progress), full};
}

Player halfEmpty(const World& world, Player player) {
  for (const ResourceId id : world.resources.ids()) player.levels.set(id, player.levels[id] / 2);
  return player;
}

void setCount(const World& world, Player& player, ItemId item, int count) {
  player.progress.addItem(world, item, count - player.progress.items[item]);
  const ResourceId resource = world.items[item].resource;
  if (resource == kNo<ResourceId>) return;
  player.levels.set(resource,
                    std::min(player.levels[resource], player.progress.capacity[resource]));
}

bool passes(const World& world, RequirementId requirement, const Player& player) {
  return !interpret(world, requirement, player.progress, player.levels).empty();
}

Player pared(const World& world, const Player& player, std::span<const ItemId> items,
             const PlayerTest& test) {
  // A count for each item, then 1 for each fact that is held, and 1 for each level that is unusual.
  const std::vector<FactId> facts = player.progress.facts.members();
  CountList most;
  for (const ItemId item : items) most.push_back(player.progress.items[item]);
  most.resize(most.size() + facts.size() + world.resources.size(), 1);
  const auto playerAt = [&](const CountList& counts) {
    Player less = player;
    auto count = counts.begin();
    for (const ItemId item : items) setCount(world, less, item, *count++);
    for (const FactId fact : facts) {
      if (*count++ == 0) less.progress.facts.erase(fact);
    }
    const Levels usual = fullLevels(world, less.progress);
    for (const ResourceId resource : world.resources.ids()) {
      if (*count++ == 0) less.levels.set(resource, usual[resource]);
    }
    return less;
  };
  return playerAt(pushToward(most, CountList(most.size()),
                             [&](const CountList& counts) { return test(playerAt(counts)); }));
}

std::vector<Player> playersFor(const World& world, RequirementId requirement) {
  Mentions mentions(world, std::span(&requirement, 1));
  const PlayerTest test = [&](const Player& player) { return passes(world, requirement, player); };
  const std::optional<Player> rich = richPlayerWho(world, mentions, test);
  if (!rich) return {};
  const Player lean = pared(world, *rich, mentions.items, test);
  std::ranges::reverse(mentions.items);
  return {lean, *rich, halfEmpty(world, *rich), pared(world, *rich, mentions.items, test)};
}

}  // namespace smtroid::audit

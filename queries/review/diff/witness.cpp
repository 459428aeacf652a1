#include "queries/review/diff/witness.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "queries/review/audit/pieces.h"

namespace smtroid::audit {
namespace {

bool anyRivalPasses(const World& world, const Contest& contest, const Player& player) {
  return std::ranges::any_of(contest.rivals,
                             [&](RequirementId rival) { return passes(world, rival, player); });
}

/// Gives the player each item in turn, unless that hides the difference or makes it one of cost.
std::vector<std::string> itemsThatHide(const World& world, const Contest& contest, Player player) {
  std::vector<std::string> hiding;
  const bool rivalled = anyRivalPasses(world, contest, player);
  for (const ItemId item : world.items.ids()) {
    if (world.items[item].kind != Item::Kind::Equipment || player.progress.items[item] > 0)
      continue;
    Player richer = player;
    setCount(world, richer, item, 1);
    if (const ResourceId pool = world.items[item].resource; pool != kNo<ResourceId>) {
      richer.levels.set(pool, richer.progress.capacity[pool]);
    }
    if (wins(world, contest, richer) && (rivalled || !anyRivalPasses(world, contest, richer))) {
      player = std::move(richer);
    } else {
      hiding.push_back(world.items[item].name);
    }
  }
  return hiding;
}

/// The steps in which the way differs from its counterpart.
std::vector<RequirementId> editedSteps(const World& world, RequirementId way, RequirementId other) {
  std::vector<RequirementId> ours = stepsOf(world.requirements, way);
  std::vector<RequirementId> theirs = stepsOf(world.requirements, other);
  std::ranges::sort(ours);
  std::ranges::sort(theirs);
  std::vector<RequirementId> edited;
  std::ranges::set_symmetric_difference(ours, theirs, std::back_inserter(edited));
  return edited;
}

/// Those of the items and techs that would each spare the player the difference.
std::vector<std::string> waysOut(const World& world, const Contest& contest,
                                 const std::vector<ItemId>& items, const Player& player) {
  std::vector<std::string> names;
  for (const ItemId item : items) {
    if (player.progress.items[item] > 0 || world.items[item].resource != kNo<ResourceId>) continue;
    Player richer = player;
    setCount(world, richer, item, 1);
    if (!wins(world, contest, richer)) names.push_back(world.items[item].name);
  }
  return names;
}

/// Sets `telling` and `without`, and adds the flags to `given`.
void noteWhatTells(const World& world, const Challenge& challenge, const Player& player,
                   Witness& witness) {
  if (!challenge.inBoth) {
    witness.telling = holdingsOf(witness);
    witness.given.insert(witness.given.end(), witness.flags.begin(), witness.flags.end());
  }
  if (challenge.counterparts.empty()) return;
  const RequirementId way = challenge.contest.way;
  const RequirementId other = closestTo(world.requirements, way, challenge.counterparts);
  const std::vector<RequirementId> edited = editedSteps(world, way, other);
  if (edited.empty()) return;
  const Mentions mentions(world, edited);
  const IdSet<ItemId> weNeed = necessaryItems(world, way);
  const IdSet<ItemId> theyNeed = necessaryItems(world, other);
  Witness telling;
  for (const ItemId id : mentions.items) {
    const Item& item = world.items[id];
    const int count = player.progress.items[id];
    // Tanks and packs tell only where they suffice for the one version and not for the other.
    const bool anyway = (weNeed.contains(id) && theyNeed.contains(id)) ||
                        (item.resource != kNo<ResourceId> && !witness.onlyWay);
    if (count > 0 && !anyway) telling.items.emplace_back(item.name, count);
    if (count == 0 && theyNeed.contains(id)) witness.without.push_back(item.name);
  }
  witness.telling = holdingsOf(telling);
  if (witness.without.empty())
    witness.without = waysOut(world, challenge.contest, mentions.items, player);
  for (const FactId fact : mentions.facts) {
    if (player.progress.facts.contains(fact)) witness.given.push_back(world.facts[fact].name);
  }
}

}  // namespace

Witness witnessOf(const World& world, const Challenge& challenge, const Player& player) {
  Witness witness;
  witness.strat = challenge.strat;
  witness.where = challenge.where;
  for (const ItemId id : world.items.ids()) {
    const Item& item = world.items[id];
    if (item.implicit || player.progress.items[id] == 0) continue;
    if (item.kind == Item::Kind::Equipment) {
      witness.items.emplace_back(item.name, player.progress.items[id]);
    } else {
      witness.tech.push_back(item.name);
    }
  }
  for (const FactId fact : player.progress.facts.members()) {
    witness.flags.push_back(world.facts[fact].name);
  }
  const Levels usual = fullLevels(world, player.progress);
  for (const ResourceId id : world.resources.ids()) {
    if (player.levels[id] == usual[id]) continue;
    witness.resources.emplace_back(world.resources[id].name, player.levels[id]);
    if (world.resources[id].kind != Resource::Kind::Timer)
      witness.given.push_back(fmt::format("{} {}", world.resources[id].name, player.levels[id]));
  }
  witness.onlyWay = !anyRivalPasses(world, challenge.contest, player);
  witness.lacking = itemsThatHide(world, challenge.contest, player);
  noteWhatTells(world, challenge, player, witness);
  return witness;
}

}  // namespace smtroid::audit

#include "queries/needs/needs_reader.h"

#include <algorithm>
#include <climits>

#include "queries/core/goal_reader.h"
#include "queries/core/other_tier.h"
#include "queries/inventories/space_reader.h"

namespace smtroid {
namespace {

NeedsQuestion::AtTier atTier(Json keys, Game& game, const std::string& tier) {
  Question question = readAtTier(keys, game, tier);
  Goal goal = readGoal(question, keys).asAsked(question);
  return {std::move(question), std::move(goal)};
}

}  // namespace

NeedsQuestion readNeeds(const Question& question, const Json& keys, Game& game) {
  int limit = INT_MAX;
  readKey(keys, "limit", [&](const Json& value) { limit = asInt(value, 1, INT_MAX); });
  Goal goal = readGoal(question, keys).asAsked(question);
  if (!isWord(keys["vary"], "tier"))
    return {std::move(goal), readSpace(question, keys), static_cast<std::size_t>(limit)};
  const auto at = [keys, &game](const std::string& tier) { return atTier(keys, game, tier); };
  return {std::move(goal), NeedsQuestion::Tiers{game.tiers(), at}};
}

Inventory readSet(const Question& question, const NeedsQuestion& asked, const Json& set) {
  const auto* varied = std::get_if<NeedsQuestion::Tiers>(&asked.varied);
  Inventory inventory;
  const auto add = [&](std::string name, int count) {
    if (varied != nullptr) {
      name = spelt("tier", name, varied->names);
    } else if (std::get<Space>(asked.varied).variesLocations()) {
      name = question.world().nameOf(question.names().location(name));
    } else {
      name = question.world().items[itemOrAbility(question.names(), name)].name;
    }
    const auto known = std::ranges::find(inventory, name, &Holding::name);
    if (known != inventory.end()) {
      known->count += count;
    } else if (count > 0) {
      inventory.push_back({name, count});
    }
  };
  if (!set.is_object()) {
    for (const std::string& name : asStrings(set)) add(name, 1);
    return inventory;
  }
  for (const auto& entry : set.items()) {
    if (entry.key() != "note") add(entry.key(), asInt(entry.value(), 0, kMaxItemCount));
  }
  return inventory;
}

}  // namespace smtroid

#include "encode/invariant/level_range.h"

#include <algorithm>
#include <array>
#include <map>

#include "encode/core/pickup.h"
#include "encode/invariant/state_terms.h"

namespace smtroid {
namespace {

/// A primitive that changes levels tests no progress, and reads only capacities.
class AnyCapacity : public ProgressTerms {
 public:
  AnyCapacity(const World& world, Terms& terms) {
    for (const ResourceId id : world.resources.ids())
      capacities_[id] = terms.intVariable("any " + world.resources[id].name + " capacity");
  }

  TermId hasItem(ItemId /*unused*/, int /*unused*/) override { return kTrue; }
  TermId hasFact(FactId /*unused*/) override { return kTrue; }
  TermId hasCapacity(ResourceId /*unused*/, int /*unused*/) override { return kTrue; }
  TermId capacity(ResourceId resource) override { return capacities_[resource]; }

 private:
  LevelTerms capacities_;
};

bool changesLevels(const Requirement& requirement) {
  return std::visit(
      []<class Kind>(const Kind&) {
        return !std::is_same_v<Kind, AllOf> && !std::is_same_v<Kind, AnyOf> &&
               !std::is_same_v<Kind, HasItem> && !std::is_same_v<Kind, HasFact> &&
               !std::is_same_v<Kind, HasCapacity> && !std::is_same_v<Kind, AtLeast> &&
               !std::is_same_v<Kind, NearlyFull>;
      },
      requirement);
}

/// The pool also holds what a lowering made on the way, and no edge has.
std::vector<RequirementId> primitivesThatChangeLevels(const World& world) {
  IdSet<RequirementId> used;
  for (const Edge& edge : world.edges()) used.insert(edge.requirement);
  std::vector<RequirementId> primitives;
  // A requirement's parts come before it.
  for (std::size_t at = world.requirements.size(); at-- > 0;) {
    const auto id = idAt<RequirementId>(at);
    if (!used.contains(id)) continue;
    for (const RequirementId part : childrenOf(world.requirements[id])) used.insert(part);
    if (changesLevels(world.requirements[id])) primitives.push_back(id);
  }
  return primitives;
}

}  // namespace

std::vector<TermId> waysOutOfRange(const World& world, Terms& terms) {
  if (world.resources.empty()) return {};
  AnyCapacity any(world, terms);
  const LevelTerms capacities = any.capacities(world);
  LevelTerms levels;
  for (const ResourceId id : world.resources.ids())
    levels[id] = terms.intVariable("any " + world.resources[id].name);

  struct Form {
    /// The least and the greatest of each number.
    std::vector<std::pair<int, int>> numbers;
  };
  std::map<std::pair<TermId, LevelTerms>, Form> forms;
  const std::array variables = {terms.intVariable("first number"),
                                terms.intVariable("second number")};
  RequirementEncoder encoder(world, terms, any);
  for (const RequirementId id : primitivesThatChangeLevels(world)) {
    Form form;
    const Transition taken = encoder.encodeWith(
        [&](int value) {
          form.numbers.emplace_back(value, value);
          return variables.at(form.numbers.size() - 1);
        },
        id, levels);
    auto& known = forms.try_emplace({taken.passes, taken.after}, form).first->second.numbers;
    for (std::size_t at = 0; at < known.size(); ++at) {
      known[at] = {std::min(known[at].first, form.numbers[at].first),
                   std::max(known[at].second, form.numbers[at].second)};
    }
  }

  std::vector<TermId> ways;
  const auto add = [&](std::vector<TermId> conditions, const LevelTerms& after,
                       const LevelTerms& room) {
    for (const ResourceId id : world.resources.ids())
      conditions.push_back(terms.atMost(capacities[id], kMaxLevel));
    conditions.push_back(inRange(terms, world, levels, capacities));
    conditions.push_back(terms.negation(inRange(terms, world, after, room)));
    ways.push_back(terms.all(conditions));
  };
  for (const auto& [taken, form] : forms) {
    std::vector<TermId> conditions = {taken.first};
    for (std::size_t at = 0; at < form.numbers.size(); ++at)
      conditions.push_back(
          terms.between(variables.at(at), form.numbers[at].first, form.numbers[at].second));
    add(std::move(conditions), taken.second, capacities);
  }
  for (const Item& item : world.items) {
    if (item.resource == kNo<ResourceId>) continue;
    LevelTerms room = capacities;
    LevelTerms after = levels;
    encodePickup(terms, item, kTrue, room, after, kMaxLevel);
    add({}, after, room);
  }
  return ways;
}

}  // namespace smtroid

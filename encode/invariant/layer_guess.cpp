#include "encode/invariant/layer_guess.h"

#include <algorithm>

#include "encode/core/cost_encoder.h"
#include "region/support/overloaded.h"

namespace smtroid {

LayerGuess::LayerGuess(const Problem& problem, const Layer& layer)
    : world_(*problem.world),
      layer_(layer),
      least_(problem.leastWith(layer.must)),
      most_(problem.mostWith(layer.may)),
      shut_(world_.requirements.size()) {}

bool LayerGuess::isShut(RequirementId id) {
  if (const std::optional<bool>& known = shut_[id]) return *known;
  const auto shut = [this](RequirementId child) { return isShut(child); };
  const auto fails = [&](Sense sense, const auto& holds) {
    return sense == Sense::Holds ? !holds(most_) : holds(least_);
  };
  const Overloaded guess{
      [&](const AllOf& r) { return std::ranges::any_of(r.parts, shut); },
      [&](const AnyOf& r) { return std::ranges::all_of(r.options, shut); },
      [&](const HasItem& r) {
        return fails(r.sense, [&](const Progress& held) { return held.items[r.item] >= r.count; });
      },
      [&](const HasFact& r) {
        return fails(r.sense, [&](const Progress& held) { return held.facts.contains(r.fact); });
      },
      [&](const HasCapacity& r) {
        return fails(r.sense,
                     [&](const Progress& held) { return held.capacity[r.resource] >= r.amount; });
      },
      [&](const auto&) {
        const std::optional<AtLeast> least = leastHeldFor(world_.requirements[id]);
        if (!least) return false;
        const int plus = least->plus == kNo<ResourceId> ? 0 : most_.capacity[least->plus];
        return most_.capacity[least->resource] + plus < least->amount;
      }};
  return shut_[id].emplace(std::visit(guess, world_.requirements[id]));
}

bool LayerGuess::isIdle(const Cap& cap) const {
  const int extra = cap.plusCapacityOf == kNo<ResourceId> ? 0 : least_.capacity[cap.plusCapacityOf];
  return most_.capacity[cap.resource] <= cap.limit + extra;
}

bool LayerGuess::staysForFree(const Edge& edge, const Levels& ceiling) const {
  const Levels raised = ceiling.less(ceiling.less(most_.capacity));
  return std::ranges::all_of(layer_.fronts[edge.from], [&](const Levels& label) {
    return frontCovers(layer_.fronts[edge.to], label.atLeast(raised));
  });
}

bool LayerGuess::fitsInto(const Layer& other, std::span<const FactId> gained) const {
  const auto isGained = [&](FactId fact) { return std::ranges::count(gained, fact) > 0; };
  return other.may.includes(layer_.may) &&
         (layer_.must.includes(other.must) ||
          std::ranges::all_of(other.must.without(layer_.must), isGained));
}

}  // namespace smtroid

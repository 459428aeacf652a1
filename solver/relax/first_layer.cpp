#include "solver/relax/first_layer.h"

#include <algorithm>

namespace smtroid {
namespace {

bool startAlike(const Problem& one, const Problem& other) {
  const auto startOf = [](const Problem& problem) {
    return std::tie(problem.from, problem.levels, problem.pickups, problem.progress,
                    problem.progressAtMost, problem.avoided, problem.placement);
  };
  return startOf(one) == startOf(other);
}

/// It may track more facts than the layer did, if the layer never came to those.
bool tracksAlike(const FirstLayer& layer, const LayerPolicy& policy) {
  const auto anyTracked = [&](const std::vector<FactId>& gains) {
    return std::ranges::any_of(gains, [&](FactId fact) { return policy.tracked.contains(fact); });
  };
  return !anyTracked(layer.history.may.without(layer.start.progress.facts)) &&
         std::ranges::all_of(layer.exits,
                             [&](const auto& exit) { return anyTracked(exit.first.second); });
}

}  // namespace

std::vector<LayerHistory::Absorbed> FirstLayer::absorbedBefore(const IdSet<FactId>& facts) const {
  std::vector<LayerHistory::Absorbed> earlier;
  for (const LayerHistory::Absorbed& one : history.absorbed) {
    if (std::ranges::any_of(one.gains, [&](FactId fact) { return facts.contains(fact); })) break;
    earlier.push_back({one.gains, {one.seed.vertex, one.seed.levels, {}}, one.may, 0});
  }
  return earlier;
}

bool FirstLayer::suits(const SearchContext& context, const LayerPolicy& policy) {
  const std::vector<Target>& targets = context.problem().targets;
  // What is gained in meeting a target belongs to the next layer.
  const auto gainsOnTheWay = [&](StepId step) {
    return targets.size() > 1 && targets.front().steps.contains(step);
  };
  return policy.sharesFirstLayer && policy.absorbAll && policy.foregone.empty() &&
         policy.trackedUntilOne.empty() && context.memory() != nullptr &&
         std::ranges::none_of(context.index().eventful, gainsOnTheWay);
}

std::shared_ptr<const FirstLayer> FirstLayer::recall(const SearchContext& context,
                                                     const LayerPolicy& policy,
                                                     std::size_t inherited) {
  for (const auto& layer : context.memory()->firstLayers) {
    if (layer->exactness == policy.exactness && layer->inherited == inherited &&
        (layer->thinsFirst == policy.thinsFirst || !layer->search.hasBeenCrowded()) &&
        startAlike(layer->start, context.problem()) && tracksAlike(*layer, policy))
      return layer;
  }
  return nullptr;
}

void FirstLayer::remember(const SearchContext& context, std::shared_ptr<const FirstLayer> layer) {
  constexpr std::size_t kMostLabels = 500'000;
  auto& latest = context.memory()->firstLayers;
  std::erase(latest, layer);
  latest.insert(latest.begin(), std::move(layer));
  std::size_t labels = 0;
  std::erase_if(latest, [&](const auto& one) {
    labels += one->search.labels().size() + context.world().vertices.size();
    return labels > kMostLabels;
  });
}

}  // namespace smtroid

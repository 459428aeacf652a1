#include "queries/needs/lowest_tier.h"

#include <fmt/core.h>

namespace smtroid {
namespace {

void climb(const NeedsQuestion::Tiers& asked, Effort& effort, NeedsAnswer& answer) {
  NeedsAnswer::Tiers& tiers = answer.tiers.emplace();
  std::optional<Problem> below;
  std::optional<Inventory> lowest;
  for (const std::string& tier : asked.names) {
    effort.deadline.check();
    const auto [at, goal] = [&] {
      const Stopwatch watch(effort.timing.load);
      return asked.at(tier);
    }();
    Problem problem = at.start;
    problem.targets = goal.targets;
    Decision decision = decideUnproved(problem, effort, {});
    if (isYes(decision)) {
      tiers.worlds.push_back(at.scenario.world);
      answer.route = {answer.phrase, std::move(problem), std::move(decision)};
      lowest = Inventory{{tier}};
      break;
    }
    tiers.worlds = {at.scenario.world};
    tiers.below = tier;
    below = std::move(problem);
  }
  // A tier allows all that those under it do, so one proof speaks for them all.
  if (below) {
    answer.proofs.push_back(refute(fmt::format("{} at tier {}", answer.phrase, tiers.below),
                                   std::move(*below), effort));
  }
  if (lowest) answer.sets.push_back(answer.necessary = *lowest);
  answer.complete = true;
}

}  // namespace

void findLowestTier(const NeedsQuestion::Tiers& asked, Effort& effort, NeedsAnswer& answer) {
  for (const std::string& tier : asked.names) answer.varied.push_back({tier});
  try {
    climb(asked, effort, answer);
  } catch (const Interrupted& stop) {
    answer.stopped = Unknown{stop.what()};
    answer.route.reset();
  }
}

}  // namespace smtroid

#include "solver/plan/camp.h"

#include <algorithm>

namespace smtroid {

Camp::Camp(const SearchContext& context, bool hasGoal)
    : context_(context),
      walker_(context),
      evaluator_(context.memory(), context.world(), IfUnmodelled::Fail),
      outward_(context, Search::Order::Richest, Search::kNarrow) {
  if (hasGoal) homeward_.emplace(context, *evaluator_);
}

void Camp::pitch(const Outset& outset) {
  if (homeward_) homeward_->forget();
  base_ = walkAlong(outset.prefix);
  const Walk before = base_;
  if (outset.gathers) gather();
  if (homeward_ && !outset.ending.empty()) learnEnding(before, outset.ending);
  evaluator_->assume(base_.progress);
  outward_.clear();
  for (const Levels& levels : base_.front) outward_.offer(base_.at, levels);
}

std::optional<Route> Camp::after(const Route& path) {
  Walk walk = base_;
  if (!walker_.extend(walk, path)) return std::nullopt;
  return std::move(walk.route);
}

Walk Camp::walkAlong(const Route& route) {
  const auto known = std::ranges::find_if(gathered_, [&](const auto& walk) {
    return std::ranges::mismatch(walk->route, route).in1 == walk->route.end();
  });
  Walk walk = known != gathered_.end() ? **known : walker_.start();
  walker_.extend(walk, std::span(route).subspan(walk.route.size()));
  return walk;
}

void Camp::gather() {
  if (!planner_) planner_.emplace(context_);
  base_ = planner_->absorbAll(std::move(base_));
  if (gathered_.size() > 1) gathered_.erase(gathered_.begin());
  gathered_.insert(gathered_.begin(), std::make_shared<const Walk>(base_));
  if (!homeward_) return;

  constexpr int kRetries = 12;
  // Little is left to do once all has been gathered, and from a lost place there is no plan.
  constexpr std::size_t kLabels = 50'000;
  Walk from = base_;
  from.route.clear();
  from.targetsMet = context_.problem().targets.size() - 1;
  if (const auto ending = planner_->plan(from, {.retries = kRetries, .effort = kLabels}))
    learnEnding(std::move(from), *ending);
}

/// It can be joined wherever it has made no progress that the camp lacks.
void Camp::learnEnding(Walk from, const Route& ending) {
  from.targetsMet = 0;
  std::vector<Homeward::Seed> joints;
  for (const EdgeId& edge : ending) {
    if (!base_.progress.facts.includes(from.progress.facts)) break;
    // Any of the front may be the one that gets through.
    Levels enough;
    for (const Levels& levels : from.front) enough = enough.atLeast(levels);
    joints.push_back({from.at, enough});
    if (!walker_.extend(from, {&edge, 1})) return;
  }
  homeward_->know(ending, joints);
}

}  // namespace smtroid

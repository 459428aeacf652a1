#include "solver/explain/probe.h"

#include <algorithm>

#include "solver/search/marked_edges.h"

namespace smtroid {
namespace {

/// The labels that a vertex may keep are this many shared among the edges, and at least two.
constexpr std::size_t kLabelShare = 50'000;
constexpr std::size_t kMostLabels = 32;
constexpr std::size_t kWiderAlone = 4;
/// What a full pool is worth, and a state that is carried.
constexpr int kFullPool = 1 << 15;
constexpr int kCarried = kFullPool / 16;
/// Passing over an edge by its mask is this much cheaper than trying it.
constexpr std::size_t kSkipsPerTry = 16;

}  // namespace

Probe::Probe(const SearchContext& context)
    : context_(context),
      problem_(context.problem()),
      world_(context.world()),
      width_(std::clamp<std::size_t>(kLabelShare / (world_.edges().size() + 1), 2, kMostLabels)),
      evaluator_(world_, IfUnmodelled::Fail),
      most_(problem_.progress),
      fronts_(problem_.targets.size(), IdVector<VertexId, Front>(world_.vertices.size())) {
  add({}, {});
}

void Probe::add(const Additions& additions, const IdSet<ResourceId>& unfilled) {
  // How many of one thing are needed is what a player most wants to be told exactly.
  if (additions.size() == 1 && !problem_.pickups) width_ *= kWiderAlone;
  Levels levels = problem_.levels;
  grant(world_, additions, most_, levels, unfilled);
  offer({0, problem_.from}, levels);
  run();
}

void Probe::run() {
  do {
    context_.deadline().check();
    retry(evaluator_.assume(problem_.progress, most_));
    while (!queue_.empty() && !reachesGoal_) {
      const Queued next = queue_.top();
      queue_.pop();
      const Front& front = fronts_[next.state.targetsMet][next.state.vertex];
      if (std::ranges::find(front, next.levels) == front.end()) continue;
      meetTargetAt(next.state, next.levels);
      for (const EdgeId edge : world_.edgesFrom(next.state.vertex))
        follow(next.state.targetsMet, edge, {next.levels});
    }
  } while (!reachesGoal_ && endRound());
}

bool Probe::endRound() {
  if (!evaluator_.most().facts.includes(most_.facts)) return true;
  const std::vector<FactId> waiting = expansions_.without(most_.facts);
  for (const FactId fact : waiting) most_.gain(world_, problem_.placement, fact);
  return !waiting.empty();
}

void Probe::retry(ProgressMask changed) {
  std::size_t skipped = 0;
  const std::vector<State> reached = reached_;
  for (const State& state : reached) {
    const Front& front = fronts_[state.targetsMet][state.vertex];
    if (problem_.targets[state.targetsMet].vertices.contains(state.vertex)) {
      for (const Levels& levels : Front(front)) meetTargetAt(state, levels);
    }
    for (const EdgeId id : world_.edgesFrom(state.vertex)) {
      const Edge& edge = world_.edges()[id];
      // A pickup refills what it expands, so it gives more as the capacity grows.
      const bool refills = (changed & kCapacityMask) != 0 && problem_.pickups &&
                           !world_.steps[edge.step].collects.empty();
      if (refills || evaluator_.changed(edge.requirement)) {
        follow(state.targetsMet, id, front);
      } else {
        ++skipped;
      }
    }
  }
  work_ += skipped / kSkipsPerTry;
}

void Probe::meetTargetAt(const State& state, const Levels& levels) {
  if (SearchContext::meets(problem_.targets[state.targetsMet], state.vertex, levels, evaluator_))
    offer({state.targetsMet + 1, state.vertex}, levels);
}

void Probe::follow(std::size_t targetsMet, EdgeId id, Front front) {
  ++work_;
  const Edge& edge = world_.edges()[id];
  const SearchContext::Kind kind = context_.kindOf(edge.step);
  if (kind == SearchContext::Kind::Forbidden || !evaluator_.mayPass(edge.requirement)) return;
  evaluator_.apply(edge.requirement, front);
  if (kind == SearchContext::Kind::Marked && !front.empty()) {
    const Step& step = world_.steps[edge.step];
    if (step.unbounded) return;
    gainFrom(step, front);
    if (problem_.targets[targetsMet].steps.contains(edge.step)) ++targetsMet;
  }
  for (const Levels& levels : front) offer({targetsMet, edge.to}, levels);
}

void Probe::gainFrom(const Step& step, Front& front) {
  bool waits = false;
  problem_.forEachFact(step, [&](FactId fact) {
    if (most_.facts.contains(fact)) return;
    const ItemId item = context_.problem().itemOf(fact);
    if (item != kNo<ItemId> && world_.items[item].resource != kNo<ResourceId>) {
      expansions_.insert(fact);
      waits = true;
    } else {
      most_.gain(world_, problem_.placement, fact);
    }
  });
  if (!waits) applyPickups(context_, step, evaluator_, most_, front);
}

void Probe::offer(const State& state, const Levels& levels) {
  if (state.targetsMet == fronts_.size()) {
    reachesGoal_ = true;
    return;
  }
  Front& front = fronts_[state.targetsMet][state.vertex];
  if (front.empty()) reached_.push_back(state);
  if (!addToFront(front, levels)) return;
  if (front.size() > width_) {
    // Of equals the newest goes, or two labels could take turns for ever.
    const auto poorest = std::min_element(
        front.rbegin(), front.rend(),
        [&](const Levels& a, const Levels& b) { return wealthOf(a) < wealthOf(b); });
    const bool newest = poorest == front.rbegin();
    front.erase(std::next(poorest).base());
    if (newest) return;
  }
  queue_.push({wealthOf(levels), state, levels});
}

int Probe::wealthOf(const Levels& levels) const {
  int wealth = 0;
  for (const ResourceId id : world_.resources.ids()) {
    const bool carried = world_.resources[id].kind == Resource::Kind::State;
    wealth += levels[id] * (carried ? kCarried : kFullPool / std::max(1, most_.capacity[id]));
  }
  return wealth;
}

}  // namespace smtroid

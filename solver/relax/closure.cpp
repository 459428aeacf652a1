#include "solver/relax/closure.h"

#include <algorithm>

#include "solver/search/marked_edges.h"

namespace smtroid {
namespace {

/// The labels that a vertex may keep are this many shared among the edges, and at least two.
constexpr std::size_t kLabelShare = 50'000;
constexpr std::size_t kMostLabels = 32;
constexpr std::size_t kWiderAlone = 4;

}  // namespace

Closure::Closure(const SearchContext& context)
    : context_(&context),
      problem_(&context.problem()),
      width_(std::clamp<std::size_t>(kLabelShare / (context.world().edges().size() + 1), 2,
                                     kMostLabels)),
      evaluator_(context.world(), IfUnmodelled::Fail),
      most_(problem_->progressAtMost.value_or(problem_->progress)),
      levels_(problem_->levels),
      searches_(problem_->targets.size(), Search(context, Search::Order::Richest, width_)) {
  add({}, {});
}

void Closure::add(const Additions& additions, const IdSet<ResourceId>& unfilled) {
  // How many of one thing are needed is what a player most wants to be told exactly.
  const bool counted = additions.size() == 1 && additions.front().count > 1;
  for (Search& search : searches_)
    search.setWidth(counted && !problem_->pickups ? kWiderAlone * width_ : width_);
  grant(context_->world(), additions, most_, levels_, unfilled);
  for (Search& search : searches_) search.raiseSkill(SkillGraph::tierOf(context_->world(), most_));
  arrive(0, problem_->from, levels_);
  run();
}

bool Closure::permit(EdgeId edge, const Levels& after) {
  const auto extent = [&] {
    std::size_t vertices = 0;
    for (const Search& search : searches_) {
      for (const VertexId id : context_->world().vertices.ids())
        vertices += search.reaches(id) ? 1 : 0;
    }
    return std::pair(vertices, most_.facts.members().size());
  };
  const auto before = extent();
  permitted_[edge] = after;
  run();
  return reachesGoal_ || extent() != before;
}

std::size_t Closure::work() const {
  std::size_t labels = 0;
  for (const Search& search : searches_) labels += search.effort();
  return labels;
}

void Closure::run() {
  do {
    context_->deadline().check();
    evaluator_.assume(problem_->progress, most_);
    for (std::size_t met = 0; met < searches_.size() && !reachesGoal_; ++met) search(met);
  } while (!reachesGoal_ && endRound());
}

void Closure::search(std::size_t targetsMet) {
  Search& search = searches_[targetsMet];
  const auto onMarked = [&](LabelId from, EdgeId edge, const Front& front) {
    // A pickup refills what it expands, so it gives more as the capacity grows.
    if (problem_->pickups && !context_->world().stepOf(edge).collects.empty())
      search.defer(from, edge);
    take(targetsMet, edge, front);
    return reachesGoal_;
  };
  search.setWealth(Wealth(context_->world(), most_.capacity));
  if (std::ranges::count(evaluator_.changed(), problem_->targets[targetsMet].test) > 0) {
    for (const Label& label : search.labels()) meetTargetAt(targetsMet, label);
  }
  search.resume(evaluator_, onMarked);
  for (std::size_t known = 0; known != search.labels().size() + 1 && !reachesGoal_;) {
    for (auto id = search.next(); id && !reachesGoal_; id = search.next()) {
      meetTargetAt(targetsMet, search.labels()[*id]);
      search.expand(*id, evaluator_, onMarked);
    }
    known = search.labels().size() + 1;
    for (const auto& [edge, after] : permitted_) {
      if (search.reaches(context_->world().edges()[edge].from)) take(targetsMet, edge, {after});
    }
  }
}

bool Closure::endRound() {
  if (!evaluator_.most().facts.includes(most_.facts)) return true;
  const std::vector<FactId> waiting = expansions_.without(most_.facts);
  for (const FactId fact : waiting) most_.gain(context_->world(), problem_->placement, fact);
  return !waiting.empty();
}

void Closure::meetTargetAt(std::size_t targetsMet, const Label& label) {
  if (SearchContext::meets(problem_->targets[targetsMet], label.vertex, label.levels, evaluator_))
    arrive(targetsMet + 1, label.vertex, label.levels);
}

void Closure::take(std::size_t targetsMet, EdgeId edge, Front front) {
  const World& world = context_->world();
  const Step& step = world.stepOf(edge);
  if (step.unbounded) return;
  if (step.kind == Step::Kind::Touch) touched_.insert(step.location);
  for (const LocationId location : step.collects) touched_.insert(location);
  bool waits = false;
  problem_->forEachFact(step, [&](FactId fact) {
    if (most_.facts.contains(fact)) return;
    if (context_->expands(fact)) {
      expansions_.insert(fact);
      waits = true;
    } else {
      most_.gain(world, problem_->placement, fact);
    }
  });
  if (!waits) applyPickups(*context_, step, evaluator_, most_, front);
  if (problem_->targets[targetsMet].steps.contains(world.edges()[edge].step)) ++targetsMet;
  for (const Levels& levels : front) arrive(targetsMet, world.edges()[edge].to, levels);
}

void Closure::arrive(std::size_t targetsMet, VertexId vertex, const Levels& levels) {
  if (targetsMet == searches_.size()) {
    reachesGoal_ = true;
  } else {
    searches_[targetsMet].offer(vertex, levels);
  }
}

}  // namespace smtroid

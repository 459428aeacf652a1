// Going backwards, each fact is tried against only the later ones that were needed. To try one
// takes a walk to the end, so that is done only where the tests of the later steps leave it open.
#include "solver/plan/idle_progress.h"

#include <algorithm>

namespace smtroid {
namespace {

class ProgressPruner {
 public:
  ProgressPruner(Itinerary& itinerary, const SearchContext& context, const IdSet<FactId>& kept)
      : itinerary_(itinerary),
        context_(context),
        world_(context.world()),
        kept_(kept),
        route_(itinerary.settle()),
        hopeful_(context.memory(), world_, IfUnmodelled::Fail),
        mayHold_(itinerary.before(route_.size()).progress->facts) {
    for (const Target& target : context.problem().targets) noteTests(target.test);
  }

  IdSet<FactId> run() && {
    for (std::size_t position = route_.size(); position-- > 0;) examine(position);
    itinerary_.replace(0, route_.size(), rest_);
    itinerary_.settle();
    return std::move(needed_);
  }

 private:
  void examine(std::size_t position) {
    const std::vector<FactId> gains = itinerary_.gainsAt(position);
    const Edge& edge = world_.edges()[route_[position]];
    const bool onTheSpot = edge.from == edge.to && !gains.empty() && !kept_.contains(gains.front());
    if (onTheSpot && !isPlainlyNeeded(gains.front()) && finishesFrom(position)) {
      for (const FactId fact : gains) mayHold_.erase(fact);
      return;
    }
    rest_.insert(rest_.begin(), route_[position]);
    for (const FactId fact : gains) {
      if (kept_.contains(fact)) continue;
      ignored_.insert(fact);
      if ((onTheSpot && gains.size() == 1) ||
          (!isPlainlyIdle(fact) && (isPlainlyNeeded(fact) || !finishesFrom(position)))) {
        ignored_.erase(fact);
        needed_.insert(fact);
      } else {
        mayHold_.erase(fact);
      }
    }
    noteTests(edge.requirement);
  }

  void noteTests(RequirementId id) {
    if (context_.index().factsTested[id] == 0 || !noted_.insert(id)) return;
    if (const auto* test = std::get_if<HasFact>(&world_.requirements[id]))
      tested_.insert(test->fact);
    for (const RequirementId child : context_.index().childrenOf(id)) noteTests(child);
  }

  bool isPlainlyIdle(FactId fact) const {
    return !tested_.contains(fact) && context_.problem().itemOf(fact) == kNo<ItemId>;
  }

  /// Some later step fails without it, even with all the rest that the route gains.
  bool isPlainlyNeeded(FactId fact) {
    // A later step may gain it in its stead.
    const auto gainsIt = [&](EdgeId id) {
      bool gains = false;
      context_.problem().forEachFact(world_.stepOf(id), [&](FactId one) { gains |= one == fact; });
      return gains;
    };
    if (isPlainlyIdle(fact) || (!ignored_.contains(fact) && std::ranges::any_of(rest_, gainsIt)))
      return false;
    IdSet<FactId> others = mayHold_;
    others.erase(fact);
    hopeful_->assume(context_.problem().progress, context_.problem().leastWith(others));
    return std::ranges::any_of(
        rest_, [&](EdgeId id) { return !hopeful_->mayPass(world_.edges()[id].requirement); });
  }

  bool finishesFrom(std::size_t position) {
    context_.deadline().check();
    Walk walk = itinerary_.walkTo(position);
    return walker_.extend(walk, rest_, ignored_) && walker_.finished(walk);
  }

  Itinerary& itinerary_;
  const SearchContext& context_;
  const World& world_;
  const IdSet<FactId>& kept_;
  const Route& route_;
  BorrowedEvaluator hopeful_;
  Walker walker_{context_, itinerary_.walker().width()};
  /// What is left of the steps after the one in hand.
  Route rest_;
  IdSet<FactId> needed_;
  /// Gained by those steps, but not counted on.
  IdSet<FactId> ignored_;
  IdSet<FactId> mayHold_;
  /// By those steps.
  IdSet<FactId> tested_;
  IdSet<RequirementId> noted_;
};

}  // namespace

IdSet<FactId> dropIdleProgress(Itinerary& itinerary, const SearchContext& context,
                               const IdSet<FactId>& kept) {
  return ProgressPruner(itinerary, context, kept).run();
}

}  // namespace smtroid

#include "queries/prove/search/frontier.h"

#include <algorithm>

namespace smtroid {
namespace {

template <class Check>
bool passes(Check check) {
  try {
    check();
  } catch (const Rejected&) {
    return false;
  }
  return true;
}

}  // namespace

Frontier::Frontier(const ProveQuestion& asked, std::size_t goal, ClaimLedger& ledger,
                   BarredBoxes& known, Effort& effort)
    : space_(asked.space),
      goal_(goal),
      targets_(asked.goals()[goal].targets),
      ledger_(ledger),
      known_(known),
      effort_(effort),
      routes_(space_, targets_, effort),
      coarsening_(space_.world()),
      open_{space_.bottom()} {}

std::optional<Loss> Frontier::findLoss() {
  while (!open_.empty() && !loss_) coverNext();
  return loss_;
}

Loss Frontier::leastLoss() {
  const auto isBeyond = [&](const Point& point) { return !liesUnder(point, loss_->greater); };
  for (std::erase_if(open_, isBeyond); !open_.empty(); std::erase_if(open_, isBeyond)) coverNext();
  return *loss_;
}

void Frontier::noteNeeds() {
  for (const BarredId id : barred_) {
    if (!loss_ || liesUnder(known_[id].low, loss_->greater)) known_.need(id, goal_);
  }
}

void Frontier::coverNext() {
  effort_.deadline.check();
  stepOutOf(boxAround(open_.back()));
}

Box Frontier::boxAround(const Point& point) {
  for (const Box& box : served_) {
    if (box.contains(point)) return box;
  }
  if (const auto id = known_.around(point, goal_)) return bar(*id);
  if (const auto route = routes_.knownRouteAt(point)) return serve(point, *route);
  const Box under{space_.bottom(), point};
  if (auto invariant = invariantFor(under)) return bar(grow(under, std::move(*invariant)));
  const Guess guess = routes_.searchAt(point);
  return isYes(guess) ? serve(point, std::get<Yes>(guess).route) : bar(learnAround(point));
}

void Frontier::stepOutOf(const Box& box) {
  const auto inside = std::stable_partition(
      open_.begin(), open_.end(), [&](const Point& point) { return !box.contains(point); });
  std::vector<Point> beyond;
  for (auto point = inside; point != open_.end(); ++point) {
    for (std::size_t at = 0; at < box.high.size(); ++at) {
      if (box.high[at] < space_.top()[at]) beyond.emplace_back(*point)[at] = box.high[at] + 1;
    }
  }
  open_.erase(inside, open_.end());
  std::ranges::stable_sort(beyond, {}, sizeOf);
  for (Point& point : beyond) {
    const auto isUnder = [&](const Point& other) { return liesUnder(other, point); };
    const auto servesAllAbove = [&](const Box& one) {
      return isUnder(one.low) && one.high == space_.top();
    };
    if (std::ranges::none_of(open_, isUnder) && std::ranges::none_of(served_, servesAllAbove))
      open_.push_back(std::move(point));
  }
}

void Frontier::noteLoss(const Box& served, const Box& barred) {
  if (!liesUnder(served.low, barred.high)) return;
  Loss least{served.low, barred.low};
  std::ranges::transform(least.lesser, barred.low, least.greater.begin(), std::ranges::max);
  if (!loss_ ||
      (liesUnder(least.lesser, loss_->lesser) && liesUnder(least.greater, loss_->greater)))
    loss_ = std::move(least);
}

Box Frontier::serve(const Point& point, const ReplayedRoute& route) {
  const Source source = offering(route.edges());
  Box box{point, space_.top()};
  if (!passes([&] { ledger_.addRoute(goal_, box, source); })) {
    const auto worksUpTo = [&](const Point& high) {
      return high != space_.top() && passes([&] {
               ledger_.confirmRoute(goal_, {point, high}, source);
             });
    };
    Point likely = point;
    for (std::size_t at = 0; at < point.size() && ledger_.harmless(); ++at) {
      if (point[at] >= ledger_.harmless()->from[at]) likely[at] = space_.top()[at];
    }
    box.high = pushToward(worksUpTo(likely) ? likely : point, space_.top(), worksUpTo);
    ledger_.addRoute(goal_, box, source);
  }
  for (const BarredId id : barred_) noteLoss(box, known_[id]);
  return served_.emplace_back(std::move(box));
}

Box Frontier::bar(BarredId id) {
  const Box& box = known_[id];
  std::erase_if(barred_, [&](BarredId other) { return box.contains(known_[other]); });
  barred_.push_back(id);
  for (const Box& served : served_) noteLoss(served, box);
  return box;
}

BarredId Frontier::learnAround(const Point& point) {
  // Over a range, a refill is taken to give the most that it gives anywhere in it.
  for (const Box& box : {Box{space_.bottom(), point}, Box{point, point}}) {
    if (effort_.engine != Engine::Auto) break;
    std::optional<Invariant> invariant = [&] {
      const Stopwatch watch(effort_.timing.search);
      return coarsening_.learnFrom(space_.problemOver(box, targets_), effort_.search());
    }();
    if (!invariant) continue;
    tooHigh_.clear();
    return grow(box, std::move(*invariant));
  }
  return known_.add(routes_.boxOfNo(point, space_.top()), goal_);
}

BarredId Frontier::grow(Box box, Invariant invariant) {
  const auto holdsIn = [&](const Box& larger) {
    std::optional<Invariant> found = invariantFor(larger, invariant.layers.front().may);
    if (found) invariant = std::move(*found);
    return found.has_value();
  };
  const auto mayHoldUpTo = [&](const Point& high) {
    return std::ranges::none_of(served_,
                                [&](const Box& one) { return liesUnder(one.low, high); }) &&
           std::ranges::none_of(tooHigh_, [&](const Point& one) { return liesUnder(one, high); });
  };
  const auto holdsUpTo = [&](const Point& high) {
    if (!mayHoldUpTo(high)) return false;
    if (holdsIn({box.low, high})) return true;
    tooHigh_.push_back(high);
    return false;
  };
  box.low = pushToward(box.low, space_.bottom(), [&](const Point& low) {
    return holdsIn({low, box.high});
  });
  const Point hope = pushToward(box.high, space_.top(), mayHoldUpTo);
  box.high = holdsUpTo(hope) ? hope : pushToward(box.high, space_.top(), holdsUpTo);
  return known_.add(box, goal_, coarsening_, invariant);
}

std::optional<Invariant> Frontier::invariantFor(const Box& box,
                                                const IdSet<FactId>& foregone) const {
  if (effort_.engine != Engine::Auto) return std::nullopt;
  const Stopwatch watch(effort_.timing.search);
  return coarsening_.invariantFor(space_.problemOver(box, targets_), effort_.search(), foregone);
}

}  // namespace smtroid

#include "solver/plan/itinerary.h"

#include <algorithm>

namespace smtroid {
namespace {

template <class Value>
void splice(std::vector<Value>& all, std::size_t first, std::size_t end,
            const std::vector<Value>& others) {
  const auto at = all.erase(all.begin() + static_cast<std::ptrdiff_t>(first),
                            all.begin() + static_cast<std::ptrdiff_t>(end));
  all.insert(at, others.begin(), others.end());
}

}  // namespace

Itinerary::Itinerary(const SearchContext& context, const Route& route)
    : context_(context), walker_(context) {
  if (!trace(route)) throw Interrupted("two searches disagree about a route");
}

bool Itinerary::trace(const Route& route) {
  Walk walk = walker_.start();
  states_ = {{walk.at, walk.front, walk.targetsMet, std::make_shared<Progress>(walk.progress)}};
  for (const EdgeId edge : route) {
    if (!advance(walk, edge, states_)) return false;
    // The walker leaves out a step that would do nothing.
    if (states_.size() > walk.route.size() + 1) states_.pop_back();
  }
  if (!walker_.finished(walk)) return false;
  settled_ = route_ = std::move(walk.route);
  exact_ = route_.size();
  return true;
}

const Route& Itinerary::settle() {
  if (route_ != settled_ && !trace(route_)) trace(settled_);
  return route_;
}

bool Itinerary::advance(Walk& walk, EdgeId edge, std::vector<State>& states) {
  if (!walker_.extend(walk, {&edge, 1})) return false;
  std::shared_ptr<const Progress> progress = states.back().progress;
  if (context_.kindOf(context_.world().edges()[edge].step) == SearchContext::Kind::Marked &&
      progress->facts != walk.progress.facts)
    progress = std::make_shared<Progress>(walk.progress);
  states.push_back({walk.at, walk.front, walk.targetsMet, std::move(progress)});
  return true;
}

std::vector<FactId> Itinerary::gainsAt(std::size_t position) const {
  return context_.problem().gainsOf(context_.world().stepOf(route_[position]),
                                    states_[position].progress->facts);
}

Walk Itinerary::walkTo(std::size_t position) {
  const State& known = states_[std::min(position, exact_)];
  Walk walk{{}, known.at, *known.progress, known.front, known.targetsMet};
  for (std::vector<State> states = {known}; exact_ < position; ++exact_) {
    if (!advance(walk, route_[exact_], states)) throw Interrupted("more has turned out to be less");
    states_[exact_ + 1] = states.back();
  }
  walk.route.clear();
  return walk;
}

bool Itinerary::isAsWellOff(const Walk& walk, const State& known) const {
  const auto covered = [&](const Levels& levels) { return frontCovers(walk.front, levels); };
  const auto harms = [&](FactId fact) {
    const ItemId item = context_.problem().itemOf(fact);
    return context_.mayHarm(fact) && (item == kNo<ItemId> || known.progress->items[item] == 0 ||
                                      context_.index().unwantedFacts.contains(fact));
  };
  return walk.targetsMet == known.targetsMet && std::ranges::all_of(known.front, covered) &&
         walk.progress.facts.includes(known.progress->facts) &&
         std::ranges::none_of(walk.progress.facts.without(known.progress->facts), harms);
}

bool Itinerary::replace(std::size_t first, std::size_t end, const Route& path) {
  context_.deadline().check();
  Walk walk = walkTo(first);
  std::vector<State> states = {states_[first]};
  if (!std::ranges::all_of(path, [&](EdgeId edge) { return advance(walk, edge, states); }))
    return false;
  std::size_t rejoined = end;
  for (; !walker_.finished(walk) && !isAsWellOff(walk, states_[rejoined]); ++rejoined) {
    if (rejoined == route_.size() || !advance(walk, route_[rejoined], states)) return false;
  }
  if (walker_.finished(walk)) {
    route_.resize(rejoined);
    states_.resize(rejoined + 1);
  } else if (walk.at != states_[rejoined].at) {
    return false;
  }
  splice(route_, first, end, path);
  splice(states_, first, rejoined + 1, states);
  exact_ = first + states.size() - 1;
  return true;
}

}  // namespace smtroid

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
    : context_(context), walker_(context, Walker::kNarrow) {
  if (!takeUp(route)) throw Interrupted("two searches disagree about a route");
}

bool Itinerary::takeUp(const Route& route) {
  const Walk walk = walker_.start();
  route_ = route;
  states_.assign(route.size() + 1,
                 {walk.at, walk.front, walk.targetsMet, std::make_shared<Progress>(walk.progress)});
  exact_ = 0;
  return conclude();
}

bool Itinerary::conclude() {
  if (!catchUp(route_.size())) return false;
  settled_.clear();
  for (std::size_t position = 0; position < route_.size(); ++position) {
    if (!states_[position + 1].idle) settled_.push_back(route_[position]);
  }
  std::erase_if(states_, [](const State& state) { return state.idle; });
  route_ = settled_;
  exact_ = route_.size();
  return true;
}

const Route& Itinerary::settle() {
  if (!conclude()) takeUp(settled_);
  return route_;
}

bool Itinerary::advance(Walk& walk, EdgeId edge, std::vector<State>& states) {
  const std::size_t steps = walk.route.size();
  if (!walker_.extend(walk, {&edge, 1})) return false;
  std::shared_ptr<const Progress> progress = states.back().progress;
  if (context_.kindOf(context_.world().edges()[edge].step) == SearchContext::Kind::Marked &&
      progress->facts != walk.progress.facts)
    progress = std::make_shared<Progress>(walk.progress);
  states.push_back(
      {walk.at, walk.front, walk.targetsMet, std::move(progress), walk.route.size() == steps});
  return true;
}

std::vector<FactId> Itinerary::gainsAt(std::size_t position) const {
  return context_.problem().gainsOf(context_.world().stepOf(route_[position]),
                                    states_[position].progress->facts);
}

bool Itinerary::walkUpTo(std::size_t position) {
  Walk walk = states_[exact_].walk();
  for (std::vector<State> states = {states_[exact_]}; exact_ < position; ++exact_) {
    if (!advance(walk, route_[exact_], states)) return false;
    states_[exact_ + 1] = states.back();
  }
  return exact_ < route_.size() || walker_.finished(walk);
}

bool Itinerary::catchUp(std::size_t position) {
  while (!walkUpTo(position)) {
    if (walker_.width() == Walker::kWhole) return false;
    walker_.setWidth(walker_.width() == Walker::kNarrow ? Walker::kWide : Walker::kWhole);
    exact_ = 0;
  }
  return true;
}

Walk Itinerary::walkTo(std::size_t position) {
  if (position > exact_ && !catchUp(position)) throw Interrupted("more has turned out to be less");
  return states_[position].walk();
}

bool Itinerary::isAsWellOff(const Walk& walk, const State& known) const {
  const auto covered = [&](const Levels& levels) { return frontCovers(walk.front, levels); };
  const auto harms = [&](FactId fact) {
    const ItemId item = context_.problem().itemOf(fact);
    const WorldIndex& index = context_.index();
    if (context_.expands(fact) &&
        index.unwantedCapacities.contains(context_.world().items[item].resource))
      return true;
    return context_.mayHarm(fact) && (item == kNo<ItemId> || known.progress->items[item] == 0 ||
                                      index.unwantedFacts.contains(fact));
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

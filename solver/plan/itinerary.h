// A route that is being improved, stretch by stretch, and meets its targets at all times.
//
// It keeps the state before each step. A change is safe as soon as the player is at least as well
// off as that, so trying one seldom takes a walk to the end.
#pragma once

#include <memory>

#include "solver/search/walk.h"

namespace smtroid {

class Itinerary {
 public:
  struct State {
    VertexId at;
    Front front;
    std::size_t targetsMet;
    std::shared_ptr<const Progress> progress;
    /// The step before it has done nothing.
    bool idle = false;

    Walk walk() const { return {{}, at, *progress, front, targetsMet}; }
  };

  /// The route must meet the problem's targets. The context must outlive it.
  Itinerary(const SearchContext& context, const Route& route);

  const Route& route() const { return route_; }
  /// Before the step at the position. After a change further back, the player may have more.
  const State& before(std::size_t position) const { return states_[position]; }
  /// The facts that the step gains.
  std::vector<FactId> gainsAt(std::size_t position) const;
  /// The exact state before the step, with an empty route.
  Walk walkTo(std::size_t position);
  Walker& walker() { return walker_; }

  /// Puts the path in place of the steps from `first` up to `end`, if the targets are still met.
  bool replace(std::size_t first, std::size_t end, const Route& path);
  /// Walks to the end. If a change has done harm after all, those since the last call are undone.
  const Route& settle();

 private:
  /// Takes the edge, and adds the state after it.
  bool advance(Walk& walk, EdgeId edge, std::vector<State>& states);
  bool isAsWellOff(const Walk& walk, const State& known) const;
  /// Makes the states exact up to the position. Returns whether the route gets that far.
  bool walkUpTo(std::size_t position);
  /// The same, with wider fronts if it takes that.
  bool catchUp(std::size_t position);
  bool takeUp(const Route& route);
  /// Walks to the end, and leaves out the idle steps.
  bool conclude();

  const SearchContext& context_;
  Walker walker_;
  Route route_;
  Route settled_;
  std::vector<State> states_;
  /// The last of the states that is exact.
  std::size_t exact_ = 0;
};

}  // namespace smtroid

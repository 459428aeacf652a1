// What a player may come to regret: standing at a place, taking a pickup, setting a flag.
// `softlocks` asks the same two things of each, so they are numbered as one kind of thing.
#pragma once

#include <vector>

#include "region/check/replay.h"

namespace smtroid {

enum class MomentId : std::uint32_t {};

class Moments {
 public:
  struct Occurrence {
    MomentId moment;
    /// How many steps of the route have been taken by then.
    std::size_t steps;
  };

  enum class Kinds { Places, PlacesAndFacts };

  /// The facts are every pickup and flag that is still to be had. The start,
  /// whose targets are the goal, must outlive it.
  /// If there are steps for `runningOut`, a place's moment is to take its own.
  Moments(const Problem& start, Kinds kinds, IdVector<PlaceId, StepId> runningOut);

  /// Places first, and each kind in the world's order.
  const IdSet<MomentId>& all() const { return all_; }
  /// Of these two, one is kNo.
  PlaceId placeOf(MomentId moment) const;
  FactId factOf(MomentId moment) const;

  /// "Room/Node" for a place or a pickup, or the flag.
  std::string nameOf(MomentId moment) const;
  /// Met at any one of the moments.
  Target anyOf(const std::vector<MomentId>& moments) const;
  /// The first time of each moment on the route, in order.
  std::vector<Occurrence> along(const Route& route) const;

 private:
  MomentId idOf(FactId fact) const { return idAt<MomentId>(world_.places.size() + indexOf(fact)); }
  static MomentId idOf(PlaceId place) { return idAt<MomentId>(indexOf(place)); }

  const Problem& start_;
  const World& world_;
  IdVector<PlaceId, StepId> runningOut_;
  IdSet<MomentId> all_;
};

}  // namespace smtroid

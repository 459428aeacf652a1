// Makes a route that works into one that a person would follow.
#pragma once

#include <functional>
#include <map>

#include "solver/plan/itinerary.h"
#include "solver/search/search.h"

namespace smtroid {

class Polisher {
 public:
  /// Both must outlive it.
  Polisher(const SearchContext& context, Itinerary& itinerary);

  /// Cuts out each trip that gains no fact, returns to where it began, and is not needed.
  void cutTrips();
  /// Which pools are worth a few more steps to refill.
  enum class Refills { None, Vital, All };
  /// Goes by fewer doors between the steps that gain these facts, whatever else that leaves out.
  /// What is refilled on the way can spare a later trip.
  void goStraightFor(const IdSet<FactId>& needed, Refills onTheWay);
  /// Finds the best way between each two steps that gain a fact.
  void improveLegs();
  /// Finds the best way through each room: an easy one that does not end near death.
  void improveRooms();

 private:
  struct Leg {
    std::size_t first;
    std::size_t end;
  };
  struct Aim {
    Refills refills = Refills::Vital;
    bool fewerDoors = false;
    bool withinRoom = false;
  };
  /// The ways that a search has found for a leg.
  struct Trial {
    Leg leg;
    Aim aim;
    /// Those that are still to be tried, by their score.
    std::multimap<int, LabelId> ways{};
    /// What the others would have left.
    Front tooLittle{};
    std::size_t tries = 0;
  };
  using Ends = std::function<bool(std::size_t)>;

  /// Calls `improve` for each stretch of the whole between steps that are `pinned`, and after those
  /// that `end` one. Like `improve`, it returns where what it was given ends then.
  std::size_t forEachLeg(Leg whole, const Ends& pinned, const Ends& end,
                         const std::function<std::size_t(Leg)>& improve);
  Leg wholeRoute() const { return {0, itinerary_.route().size()}; }
  bool meetsATarget(std::size_t position) const;
  bool isEvent(std::size_t position) const;
  bool leavesRoom(std::size_t position) const;
  std::span<const EdgeId> stepsOf(Leg leg) const;
  int doorsOn(std::span<const EdgeId> edges) const;
  int costOf(std::span<const EdgeId> edges);
  int worthOf(const Levels& levels, Refills refills) const;

  std::size_t improve(Leg leg, const Aim& aim);
  /// Tries the ways that score no worse. Returns where the leg ends, once that is settled.
  std::optional<std::size_t> tryWays(Trial& trial, int score);
  std::size_t improveRoomsOf(Leg whole, Refills refills);
  /// Starts a search for ways to the vertex. Returns whether any could cost less than the bound.
  bool setOut(const Walk& walk, VertexId end, const Guide::Extent& extent);
  void easeStep(std::size_t position);

  const SearchContext& context_;
  const World& world_;
  const WorldIndex& index_;
  Itinerary& itinerary_;
  BorrowedEvaluator evaluator_;
  Guide guide_;
  Search search_;
  /// How many better ways the rest of the route has not worked after.
  std::size_t refusals_ = 0;
};

}  // namespace smtroid

// Makes a route that works into one that a person would follow.
#pragma once

#include <functional>

#include "solver/plan/itinerary.h"
#include "solver/search/search.h"

namespace smtroid {

class Polisher {
 public:
  /// Both must outlive it.
  Polisher(const SearchContext& context, Itinerary& itinerary);

  /// Cuts out each trip that gains no fact, returns to where it began, and is not needed.
  void cutTrips();
  /// Goes by fewer doors between the steps that gain these facts, whatever else that leaves out.
  void goStraightFor(const IdSet<FactId>& needed);
  /// Finds the best way between each two steps that gain a fact.
  void improveLegs();
  /// Which pools are worth a few more steps to refill.
  enum class Refills { Vital, All };
  /// Finds the best way through each room: an easy one that does not end with pools nearly empty.
  void improveRooms(Refills refills);
  /// Picks up the tanks and packs that lie a few steps from the way, and returns their facts.
  IdSet<FactId> takeWhatIsOnTheWay();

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
  using Ends = std::function<bool(std::size_t)>;

  /// Calls `improve` for each stretch between steps that are `pinned`, and after those that `end`
  /// one. It returns where the stretch ends then.
  void forEachLeg(const Ends& pinned, const Ends& end,
                  const std::function<std::size_t(Leg)>& improve);
  bool meetsATarget(std::size_t position) const;
  bool isEvent(std::size_t position) const;
  bool leavesRoom(std::size_t position) const;
  std::span<const EdgeId> stepsOf(Leg leg) const;
  int doorsOn(std::span<const EdgeId> edges) const;
  /// On the map, whatever the strats ask.
  int fewestDoorsFor(Leg leg) const;
  int costOf(std::span<const EdgeId> edges);
  int worthOf(const Levels& levels, Refills refills) const;

  std::size_t improve(Leg leg, const Aim& aim);
  /// The ways from the walk to the vertex that cost less than the bound.
  std::vector<LabelId> waysTo(const Walk& walk, VertexId vertex, int bound, const Aim& aim);
  void setOut(const Walk& walk, RoomId room);
  void easeStep(std::size_t position);
  std::size_t takeOne(Leg leg, IdSet<FactId>& wanted);

  const SearchContext& context_;
  const World& world_;
  const WorldIndex& index_;
  Itinerary& itinerary_;
  BorrowedEvaluator evaluator_;
  Search search_;
};

}  // namespace smtroid

// What lies between two rooms: for each way of going through a door, the entrance strats beyond it
// that match, and what the manual implies for each pair.
#pragma once

#include <deque>
#include <functional>
#include <string>
#include <vector>

#include "region/metroid/lower/crossing.h"
#include "region/metroid/lower/room_drafts.h"

namespace smtroid::metroid {

/// An action, about to be taken in one state of its room.
struct Attempt {
  std::size_t room;
  RoomState state;
  Action* action;
  /// For an entrance strat: what the crossing implies.
  RequirementId crossing = kFree;
};

/// Through a room with no movement.
struct StraightPassage {
  /// Its entrance and its exit.
  Connection doors;
  /// Null if it takes none.
  const Strat* strat = nullptr;
};

/// Going through a door in one particular way.
struct Transit {
  NodeRef door;
  Departure departure;
  /// Names the vertex, after the first strat to leave this way.
  std::string label;
  /// The entrance strats that match, and the strats that regain mobility in G-mode.
  std::vector<Attempt> arrivals{};
  std::vector<StraightPassage> passages{};
  VertexId vertex = kNo<VertexId>;

  bool leadsNowhere() const { return arrivals.empty() && passages.empty(); }
};

/// Each transit is worked out once, and stays where it is.
class Transits {
 public:
  /// For each node of each room, whether a connection leads to it.
  static std::vector<std::vector<bool>> waysIn(const Data& data);

  Transits(Lowering& lowering, RoomDrafts& rooms);

  /// The attempt's strat ends by going through its door.
  Transit& leaving(const Attempt& attempt);
  Transit& beyond(const Transit& before, const Connection& passage);
  /// Still in the doorway, once the attempt has ended the immobility of G-mode.
  Transit& mobileAgain(const Transit& before, const Attempt& attempt);

 private:
  struct Door {
    std::vector<NodeRef> leadsTo;
    std::vector<Transit*> transits;
  };

  Door& door(NodeRef node) { return doors_[lowering_.layout()[node].place]; }
  Transit& through(NodeRef node, const Departure& departure,
                   const std::function<std::string()>& label);
  void matchEntrances(Transit& transit, std::size_t room, const RoomState& state);
  void arriveAt(Transit& transit, NodeRef far);
  std::string labelBeyond(const Transit& before) const;

  Lowering& lowering_;
  const Data& data_;
  RoomDrafts& rooms_;
  IdVector<PlaceId, Door> doors_;
  std::deque<Transit> transits_;
};

}  // namespace smtroid::metroid

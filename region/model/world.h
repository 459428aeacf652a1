// The game-neutral model: vertices, and edges between them. A game's lowering builds it, and it is
// the only thing that the search, the interpreter and the encoding see.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "region/model/id_set.h"
#include "region/model/ids.h"
#include "region/model/levels.h"
#include "region/model/requirement_pool.h"
#include "region/support/derived.h"

namespace smtroid {

struct Resource {
  enum class Kind {
    Pool,   ///< Has a capacity that items raise, and starts full.
    State,  ///< Held or not, and absent at the start.
    Timer,  ///< Internal to strats; users neither set nor see it.
  };
  std::string name;
  Kind kind = Kind::Pool;
  int baseCapacity = 0;
  /// The least that a living player has.
  int minimum = 0;
};

/// A name for the sum of two resources.
struct ResourceTotal {
  std::string name;
  ResourceId first;
  ResourceId second;
};

/// Anything that the player has a number of. Techs and notables are items that are never placed,
/// which lets one world answer for every choice of them.
struct Item {
  enum class Kind { Equipment, Tech, Notable };
  /// What picking one up does to the level of `resource`.
  enum class Pickup { Nothing, AddsAmount, Fills };
  std::string name;
  Kind kind = Kind::Equipment;
  /// Each one raises the capacity of `resource` by `amount`.
  ResourceId resource = kNo<ResourceId>;
  int amount = 0;
  Pickup pickup = Pickup::Nothing;
  /// Everyone has it, so routes do not mention it.
  bool implicit = false;
  /// What players call it.
  std::vector<std::string> aliases{};
  /// No rule tests it, or the seed has none, so it is varied or suggested only when asked for.
  bool idle = false;
  /// For a tech or a notable: how many of the game's tiers lie below the first that has it.
  int tier = 0;
};

/// Something that, once true, stays true.
struct Fact {
  enum class Kind {
    Flag,
    Location,
    Lock,
    Door,
    /// A location that a strat has emptied while pickups were off, so that its item was not gained.
    Forfeit,
  };
  std::string name;
  Kind kind = Kind::Flag;
  /// The location that is emptied, for Kind::Location.
  LocationId location = kNo<LocationId>;
  /// For Kind::Lock: the game's word for the kind of lock, and whether it is meant to stay shut.
  std::string lockType{};
  bool permanent = false;
  /// For Kind::Flag: worth listing in the summary of a playthrough.
  bool milestone = false;
  /// What players call it.
  std::vector<std::string> aliases{};
  /// The boss whose defeat it stands for, if any.
  std::string title{};
};

/// All that a query can know a strat by.
struct StratName {
  RoomId room;
  std::string name;
  /// The ids of the nodes of its link.
  int from = 0;
  int to = 0;
  std::optional<int> stratId{};
};

struct Room {
  int id = 0;
  std::string name;
  std::string area;
  std::string file;
  /// In the order of the bits of Vertex::obstacles.
  std::vector<std::string> obstacles;
  /// All its strats, even those that no edge comes from.
  std::vector<StratName> strats;
};

/// A way to be at a place that users can ask for, and that routes show: a value of some key.
struct Mode {
  std::string key;
  std::string value;
  /// The world does not tell it apart, so it holds everywhere.
  bool always = false;
};
/// A bit for each of World::modes.
using Modes = std::uint32_t;

/// A node of a room, as users name it. One with no vertex of its own is a spot within the place of
/// its `start`, and is reached by a step that names it as its `spot`.
struct Place {
  RoomId room;
  int node = 0;
  std::string name;
  /// Where a player is who starts here, in a fresh room.
  VertexId start = kNo<VertexId>;
  LocationId location = kNo<LocationId>;
  /// What players call it.
  std::vector<std::string> aliases{};
  /// The room can be both entered and left here.
  bool door = false;
};

struct Location {
  PlaceId place;
  FactId emptied;
  /// Only a location that a strat collects, and that a requirement asks about, has one.
  FactId forfeited = kNo<FactId>;
};

/// A place, with all the state that is neither a resource nor progress.
struct Vertex {
  PlaceId place;
  std::uint32_t obstacles = 0;
  /// False while passing through a door.
  bool standing = true;
  /// Tells the vertices of one place apart, in the data's own terms.
  std::string detail;
  Modes modes = 0;
};

/// What a route shows: a strat, or something that the format implies. Many edges share one.
struct Step {
  enum class Kind {
    Strat,
    Take,   ///< Picks up the item of `location`.
    Touch,  ///< Shows that the item of `location` could be taken, and leaves it.
    View,   ///< Looks at the item of `location`.
  };
  RoomId room;
  int from = 0;
  int to = 0;
  std::string name;
  bool implicit = false;
  Kind kind = Kind::Strat;
  LocationId location = kNo<LocationId>;
  /// Flags, locks and doors.
  std::vector<FactId> sets{};
  /// Emptied on the way. Without pickups they are forfeited instead.
  std::vector<LocationId> collects{};
  /// The strat's id in the data, and the JSON pointer to it in the room's file.
  std::optional<int> stratId{};
  std::string pointer{};
  /// Its effects are not understood, so no proof is possible once it can be reached.
  bool unbounded = false;
  /// What the data says about it, for people.
  std::string note{};
  /// How the player is while taking it.
  Modes modes = 0;
  PlaceId spot = kNo<PlaceId>;
  /// The other strats that are done as a part of it. Whoever avoids one of them avoids this step.
  std::vector<StratName> includes{};
  /// It is not from the data, and nobody has played it.
  bool estimate = false;
};

struct Edge {
  VertexId from;
  VertexId to;
  RequirementId requirement;
  StepId step;
};

class World {
 public:
  IdVector<ResourceId, Resource> resources;
  std::vector<ResourceTotal> totals;
  IdVector<ItemId, Item> items;
  IdVector<FactId, Fact> facts;
  IdVector<RoomId, Room> rooms;
  IdVector<PlaceId, Place> places;
  IdVector<LocationId, Location> locations;
  IdVector<VertexId, Vertex> vertices;
  IdVector<StepId, Step> steps;
  RequirementPool requirements;
  /// Holds once the game is beaten; kNever if the data has no victory.
  RequirementId victory = kNever;
  std::vector<Mode> modes;
  /// Each room is one node with spots in it, and every place has a name that needs no room's.
  bool plainRooms = false;

  /// Call once, when all vertices exist.
  void setEdges(std::vector<Edge> edges);
  const IdVector<EdgeId, Edge>& edges() const { return edges_; }
  IdRange<EdgeId> edgesFrom(VertexId vertex) const {
    return {firstEdge_[indexOf(vertex)], firstEdge_[indexOf(vertex) + 1]};
  }
  const Step& stepOf(EdgeId edge) const { return steps[edges_[edge].step]; }
  template <class Predicate>
  IdSet<StepId> stepsWhere(Predicate matches) const {
    IdSet<StepId> found;
    for (const StepId step : steps.ids()) {
      if (matches(steps[step])) found.insert(step);
    }
    return found;
  }
  RoomId roomOf(VertexId vertex) const { return places[vertices[vertex].place].room; }
  /// Whether any edge is Unmodelled or unbounded.
  bool hasUnmodelled() const { return hasUnmodelled_; }
  /// Whether nothing can be spent, and progress never closes a way.
  bool isMonotone() const;
  /// Room for what other code works out about the finished world, such as the search's index.
  const Derived& derived() const { return derived_; }

  /// "Room/Node", or with plain rooms the place's own name.
  std::string nameOf(PlaceId place) const;
  std::string nameOf(LocationId location) const { return nameOf(locations[location].place); }
  std::string nameOf(VertexId vertex) const;

 private:
  IdVector<EdgeId, Edge> edges_;
  std::vector<std::size_t> firstEdge_;
  bool hasUnmodelled_ = false;
  Derived derived_;
};

}  // namespace smtroid

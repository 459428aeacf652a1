// A room of sm-json-data, with all that the format says about it. Nodes are referred to by their
// index in Room::nodes, not by their id.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "region/metroid/model/need.h"
#include "region/metroid/model/passage.h"

namespace smtroid::metroid {

enum class DoorColor { Blue, Red, Green, Yellow, Eye, Charge, Ice, Wave, Spazer, Plasma, Wall };
inline constexpr std::array<std::string_view, 11> kDoorColorNames = {
    "blue", "red", "green", "yellow", "eye", "charge", "ice", "wave", "spazer", "plasma", "wall"};
enum class Physics { Air, Water, Lava, Acid, PreviousRoom, Unknown };
enum class Orientation { None, Left, Right, Up, Down };

struct DoorUnlock {
  enum class Type { Missiles, Super, PowerBomb, Gray, GadoraMissiles, GadoraSuper };
  std::size_t node = 0;
  std::vector<Type> types;
  Need need{};
  bool implicitCost = true;
};

struct Strat {
  enum class Bypass { No, WithTech, Free };
  std::string name;
  std::optional<int> id;
  /// The JSON pointer to it in the room's file.
  std::string pointer;
  /// Written out by us, not named in the data.
  bool implicit = false;
  /// It has a fault, or a key or kind that the reader does not know.
  bool unknown = false;
  /// A rule set wrote it for a changed room, and nobody has played it.
  bool estimate = false;

  std::size_t from = 0;
  std::size_t to = 0;
  std::shared_ptr<const Entrance> entrance;
  Need need;
  std::shared_ptr<const Exit> exit;

  std::uint32_t clearsObstacles = 0;
  std::uint32_t resetsObstacles = 0;
  std::vector<FactId> setsFlags;
  std::vector<std::size_t> collects;
  std::vector<DoorUnlock> unlocksDoors;
  std::vector<Drops> farmDrops;
  Bypass bypass = Bypass::No;
  bool regainsMobility = false;
  bool startsCharged = false;
  bool endsCharged = false;
  bool keepsFlashSuit = false;
  bool keepsBlueSuit = false;

  std::uint32_t obstaclesAfter(std::uint32_t cleared) const {
    return (cleared & ~resetsObstacles) | clearsObstacles;
  }
};

struct Lock {
  std::string name;
  std::string type;
  /// The lock is active while this holds and it has not been opened.
  Need condition;
  std::vector<Strat> unlockStrats;
  std::vector<FactId> yields;
};

/// A property that may depend on the node by which the room was entered.
template <class Value>
struct ByEntrance {
  Value value;
  /// Empty means any.
  std::vector<std::size_t> entrances;
};

/// Rows of map tiles, which are 0 outside the room.
using TileMask = std::vector<std::vector<int>>;
inline constexpr int kInRoom = 1;
inline constexpr int kAtNode = 2;

struct Node {
  enum class Type { Door, Entrance, Exit, Event, Item, Junction, Utility };
  struct View {
    std::size_t node = 0;
    std::vector<Strat> strats;
  };
  /// Which implicit strats the node has.
  struct Implicit {
    bool leaveNormally = true;
    bool comeInNormally = true;
    bool comeInWithMockball = true;
    bool comeInWithGrappleJump = true;
    /// Choice::Any leaves it to the door's orientation.
    Choice carryGMode = Choice::Any;
    Choice carryGModeMorph = Choice::Any;
    bool doorUnlocks = true;

    static Implicit none() {
      return {.leaveNormally = false,
              .comeInNormally = false,
              .comeInWithMockball = false,
              .comeInWithGrappleJump = false,
              .carryGMode = Choice::No,
              .carryGModeMorph = Choice::No,
              .doorUnlocks = false};
    }
  };

  int id = 0;
  std::string name;
  Type type = Type::Junction;
  std::string subType;
  std::optional<ItemId> item;
  std::optional<std::uint32_t> address;
  std::vector<std::uint32_t> twinAddresses;
  Orientation orientation = Orientation::None;
  DoorColor color = DoorColor::Blue;
  std::vector<ByEntrance<Physics>> physics;
  Implicit implicit;
  std::optional<std::size_t> spawnAt;
  Need interaction;
  std::vector<Lock> locks;
  /// What its utilities refill.
  std::vector<Supply> refills;
  std::vector<FactId> yields;
  std::vector<View> views;
  TileMask tiles;
  /// It has a fault, or a key or kind that the reader does not know.
  bool unknown = false;

  /// The Toilet is the only room whose doors have this subtype.
  bool isToiletDoor() const { return subType == "vertical"; }
  bool canLeave() const { return type == Type::Door || type == Type::Exit; }
  bool isVertical() const {
    return orientation == Orientation::Up || orientation == Orientation::Down;
  }
  bool canEnter() const { return type == Type::Door || type == Type::Entrance; }
};

struct EnemyGroup {
  struct FarmCycle {
    std::string name;
    std::string pointer;
    Number frames;
    Need need;
  };
  std::string name;
  EnemyId enemy{};
  int quantity = 1;
  /// Its `homeNodes`, or the two nodes that it is met between.
  std::vector<std::size_t> nodes;
  bool between = false;
  /// Holds while the group spawns.
  Need present;
  Need dropRequires;
  std::vector<FarmCycle> farmCycles;
};

struct Notable {
  std::string name;
  std::optional<int> id;
};

/// What a `resetRoom` asks for.
struct Reset {
  std::vector<std::size_t> entrances;
  std::vector<std::size_t> avoided;
  bool operator==(const Reset&) const = default;
};

struct Room {
  int id = 0;
  std::string name;
  std::string area;
  std::string subarea;
  std::string file;
  std::optional<std::uint32_t> address;
  std::vector<ByEntrance<bool>> heated;
  std::vector<Node> nodes;
  std::vector<std::string> obstacles;
  std::vector<EnemyGroup> enemies;
  std::vector<Notable> notables;
  std::vector<Reset> resets;
  /// The nodes that an `itemCollectedAtNode` or its opposite names.
  std::vector<std::size_t> itemsAskedAbout;
  std::vector<Strat> strats;
  /// The older generation's list of the pairs of nodes that strats may join.
  std::vector<std::pair<std::size_t, std::size_t>> links;
  TileMask tiles;
  /// It has a key that the reader does not know, or a part that had to be left out.
  bool unknown = false;
  /// There is a fault in what the whole room depends on, so no route uses any of it.
  bool unreadable = false;
  /// The reader has warned of something in it, however small.
  bool hasWarnings = false;

  std::optional<std::size_t> nodeWithId(int nodeId) const {
    for (std::size_t node = 0; node < nodes.size(); ++node) {
      if (nodes[node].id == nodeId) return node;
    }
    return std::nullopt;
  }

  /// With those of its locks and viewable nodes.
  std::vector<const Strat*> allStrats() const {
    std::vector<const Strat*> all;
    const auto add = [&](const std::vector<Strat>& list) {
      for (const Strat& strat : list) all.push_back(&strat);
    };
    add(strats);
    for (const Node& node : nodes) {
      for (const Lock& lock : node.locks) add(lock.unlockStrats);
      for (const Node::View& view : node.views) add(view.strats);
    }
    return all;
  }
};

}  // namespace smtroid::metroid

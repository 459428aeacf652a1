// Changes the connections and door colours of a data set, as a seed asks.
#pragma once

#include <set>
#include <vector>

#include "region/io/user_json.h"
#include "region/metroid/model/data.h"
#include "region/metroid/rules/rule_effects.h"
#include "region/names/world_names.h"

namespace smtroid::metroid {

class MapEditor {
 public:
  enum class Extent { Part, WholeMap };

  explicit MapEditor(Data& data, TwinDoors twins = {});

  /// A list of pairs of doors, and of {from, to, turned} for one way only. Each door that is named
  /// loses the connection that it had. In a whole map, each door that is not named becomes a wall.
  void connect(const Json& connections, Extent extent);
  /// A list of {at, color, bothSides}. The colour replaces the door's locks, but for the escape's.
  void colorDoors(const Json& doors);

  /// A place, or the ROM address of a door or of its twin, such as "0x1A7A4".
  NodeRef node(const Json& place) const;
  /// A place that holds an item.
  NodeRef location(const Json& place) const;

 private:
  NodeRef nodeAt(PlaceId place) const;
  NodeRef door(const Json& place) const;
  /// The directions in which one entry of `connections` can be passed.
  std::vector<Connection> waysOf(const Json& entry) const;
  void followTwinExits(std::vector<Connection>& added, std::vector<Connection>& turned) const;
  void wallOff(const std::vector<Connection>& original);
  /// The doors that one lock covers.
  std::set<NodeRef> lockedWith(NodeRef near, bool bothSides) const;
  void setColor(NodeRef door, DoorColor color);
  /// It never opens from its own side, and can still be entered.
  void makeGray(NodeRef door);

  Data& data_;
  TwinDoors twins_;
  World outline_;
  WorldNames names_;
};

/// The door with this ROM address, as its own or its twin's. Of several, the one that can be
/// entered stands for the others.
std::optional<NodeRef> doorWithAddress(const Data& data, std::uint32_t address);

}  // namespace smtroid::metroid

// Changes the connections and door colours of a data set, as a seed asks.
#pragma once

#include <vector>

#include "region/metroid/data.h"
#include "region/user_json.h"
#include "region/world_names.h"

namespace smtroid::metroid {

class MapEditor {
 public:
  explicit MapEditor(Data& data);

  /// A list of pairs of doors. Each door that is named loses the connection that it had.
  void connect(const Json& connections);
  /// A list of {at, color, bothSides}. The colour replaces the door's locks, but for the escape's.
  void colorDoors(const Json& doors);

  /// A place, or the ROM address of a door or of its twin, such as "0x1A7A4".
  NodeRef node(const Json& place) const;

 private:
  NodeRef door(const Json& place) const;
  void setColor(NodeRef door, DoorColor color);

  Data& data_;
  World outline_;
  WorldNames names_;
};

}  // namespace smtroid::metroid

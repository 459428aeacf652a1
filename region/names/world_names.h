// Resolves the names in queries and seeds against a world.
#pragma once

#include <map>
#include <nlohmann/json_fwd.hpp>
#include <string_view>
#include <vector>

#include "region/model/world.h"
#include "region/names/names.h"

namespace smtroid {

/// Every lookup throws an InputError that suggests the nearest name, or lists the candidates.
class WorldNames {
 public:
  enum class Prefer { Nothing, Item, Hub };

  explicit WorldNames(const World& world);

  /// "Room/Node", [roomId, nodeId], or a room's name where that is unambiguous: the room has one
  /// node or, if that is preferred, one item. A room's hub is the node that is linked to the most.
  PlaceId place(const nlohmann::ordered_json& value, Prefer prefer = Prefer::Nothing) const;
  /// A place that holds an item.
  LocationId location(const nlohmann::ordered_json& value) const;
  RoomId room(std::string_view name) const { return idAt<RoomId>(rooms_.at(name)); }
  ItemId equipment(std::string_view name) const { return idAt<ItemId>(equipment_.at(name)); }
  /// A tech, or "Room/Notable".
  ItemId ability(std::string_view name) const { return idAt<ItemId>(abilities_.at(name)); }
  FactId flag(std::string_view name) const { return idAt<FactId>(flags_.at(name)); }
  FactId lock(std::string_view name) const { return idAt<FactId>(locks_.at(name)); }
  /// The steps of a room, or of "Room/Strat".
  std::vector<StepId> steps(std::string_view name) const;

  struct NamedSteps {
    std::vector<StepId> steps;
    std::string words;
  };
  /// The same, or those of {"room", "strat": id} or of {"room", "link": [from, to]}.
  NamedSteps stepsToAvoid(const nlohmann::ordered_json& given) const;

  const NameIndex& placeIndex() const { return places_; }
  const NameIndex& roomIndex() const { return rooms_; }
  const NameIndex& equipmentIndex() const { return equipment_; }
  const NameIndex& abilityIndex() const { return abilities_; }
  const NameIndex& flagIndex() const { return flags_; }

 private:
  RoomId roomByNameOrId(const nlohmann::ordered_json& value) const;
  PlaceId onlyPlaceIn(RoomId room, Prefer prefer) const;
  PlaceId hubAmong(const std::vector<PlaceId>& places) const;

  const World& world_;
  NameIndex places_{"place"};
  NameIndex rooms_{"room"};
  NameIndex equipment_{"item"};
  NameIndex abilities_{"tech or notable"};
  NameIndex flags_{"flag"};
  NameIndex locks_{"lock"};
  std::map<std::pair<int, int>, PlaceId> placesByNumber_;
};

}  // namespace smtroid

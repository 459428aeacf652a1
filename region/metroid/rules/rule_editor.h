// Applies one object of rule changes after another to a copy of a data set. Each key of such an
// object is one member function here, and each group of them has a file.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "region/metroid/rules/errands.h"
#include "region/metroid/rules/rule_effects.h"
#include "region/metroid/seeds/map_editor.h"

namespace smtroid::metroid {

class RuleEditor {
 public:
  explicit RuleEditor(Data& data);

  /// In the order in which they are applied.
  static std::vector<std::string> keys();
  /// If `optional`, a change that names something which the data lacks is skipped.
  void apply(const Json& changes, bool optional);
  RuleEffects finish() &&;

 private:
  struct Key {
    const char* name;
    void (RuleEditor::*apply)(const Json&);
  };
  static const std::vector<Key>& table();

  // catalog_changes.cpp
  void addItems(const Json& names);
  void addFlags(const Json& names);
  void addHelpers(const Json& names);
  void setPacks(const Json& sizes);
  void setPool(const Json& counts);
  void setSuits(const Json& name);
  void setBosses(const Json& name);
  void setHelpers(const Json& helpers);
  void restrictTechs(const Json& techs);
  void scaleDrops(const Json& factors);
  void addStartingItems(const Json& counts);
  void addStartingFlags(const Json& names);
  void setGoal(const Json& requirement);
  void scaleHeat(const Json& factor);

  // room_changes.cpp
  void setStart(const Json& place);
  void dropLocks(const Json& places);
  void addLocks(const Json& locks);
  void stopLocksSetting(const Json& names);
  void setOnUnlocking(const Json& entries);
  void setOnLeaving(const Json& entries);
  void addStrats(const Json& entries);
  void restrictStrats(const Json& entries);
  void addObstacles(const Json& entries);
  void setAtDoors(const Json& entries);

  // door_changes.cpp
  void addDoors(const Json& entries);
  void connect(const Json& connections);
  void colorDoors(const Json& doors);
  void setRedDoors(const Json& name);
  void openDoorsWhen(const Json& requirement);
  void addTwinExits(const Json& pairs);
  void addTwinLocks(const Json& pairs);
  void readTwins(const Json& pairs, std::vector<Connection>& twins);

  // replacement.cpp
  void replace(const Json& entries);

  // weak_charge.cpp
  void addWeakCharge(const Json& value);

  // hunt.cpp
  void setHunt(const Json& stops);

  // objectives.cpp
  class ObjectiveReader;
  void setObjectiveBound(const Json& name);
  void setObjectives(const Json& value);

  /// Runs one change, which must look up all its names before it alters anything.
  void attempt(const std::function<void()>& change) const;
  /// One change for each element of a list, or each name of an object.
  void forEach(const Json& list, const std::function<void(const Json&)>& change) const;
  void forEachNamed(const Json& object,
                    const std::function<void(const std::string&, const Json&)>& change) const;
  /// The entry with its keys spelt as given. Those in `required` must be there.
  static Json fields(const Json& entry, const std::vector<std::string>& required,
                     std::vector<std::string> others = {});

  /// `owner` is the room that the requirement stands in, if any.
  Need need(const Json& requirement, Room* owner = nullptr) const;
  ItemId item(const std::string& name) const { return data_.catalog.equipment.at("item", name); }
  TechId tech(const std::string& name) const;
  std::vector<FactId> flags(const Json& names) const;
  MapEditor& map();
  NodeRef node(const Json& place) { return map().node(place); }
  /// That the item at the place has been taken.
  Need collected(const Json& place);
  /// By name or id.
  std::size_t room(const Json& name) const;

  Data& data_;
  RuleEffects effects_;
  bool optional_ = false;
  ObjectiveBound objectiveBound_ = ObjectiveBound::Outer;
  /// Made when a change first names a place.
  std::optional<MapEditor> map_;
};

}  // namespace smtroid::metroid

// Everything in a data set other than its rooms and connections.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "region/metroid/model/need.h"
#include "region/names/names.h"
#include "region/support/error.h"

namespace smtroid::metroid {

/// Definitions that can be found by their exact name.
template <class Id, class Definition>
class Table : public IdVector<Id, Definition> {
 public:
  /// A later definition of a name hides an earlier one.
  Id define(Definition definition) {
    std::string name = definition.name;
    return ids_[std::move(name)] = this->add(std::move(definition));
  }

  std::optional<Id> find(std::string_view name) const {
    const auto found = ids_.find(name);
    return found == ids_.end() ? std::nullopt : std::optional(found->second);
  }

  /// Throws an InputError, in which a definition is called `kind`, if there is none.
  Id at(std::string_view kind, std::string_view name) const {
    if (const auto id = find(name)) return *id;
    throw InputError(unknownName(kind, name, names()));
  }

  std::vector<std::string> names() const {
    std::vector<std::string> names;
    for (const Definition& definition : *this) names.push_back(definition.name);
    return names;
  }

 private:
  struct Hash : std::hash<std::string_view> {
    using is_transparent = void;
  };
  std::unordered_map<std::string, Id, Hash, std::equal_to<>> ids_;
};

struct Equipment {
  std::string name;
  bool implicit = false;
  /// For an expansion: what it raises the capacity of, and by how much.
  std::optional<Supply> expands{};
  int amount = 0;
};

struct Flag {
  std::string name;
};

struct Helper {
  std::string name;
  Need need{};
};

struct Tech {
  std::string name;
  std::optional<int> id{};
  Need techRequires{};
  Need otherRequires{};
};

struct Numeric {
  std::string name;
  Number value{};
  int minimum = 0;
};

struct Weapon {
  std::string name;
  int damage = 0;
  int cooldownFrames = 0;
  bool situational = false;
  bool hitsGroup = false;
  std::vector<std::string> categories{};
  Need useRequires{};
  Need shotRequires{};
};

/// The expected amount that one drop gives.
struct DropYield {
  double smallEnergy = 0;
  double bigEnergy = 0;
  double missiles = 0;
  double supers = 0;
  double powerBombs = 0;
};

struct Attack {
  std::string name;
  int damage = 0;
  bool affectedByVaria = true;
  bool affectedByGravity = true;
};

struct BossScenario {
  struct Window {
    double percent = 0;
    Need need;
  };
  struct Incoming {
    std::size_t attack = 0;
    double everyFrames = 0;
    Need avoidedBy;
  };
  Need need;
  std::vector<WeaponId> weapons;
  double dodgePercent = 0;
  /// Zero where the scenario gives none.
  double opportunityFrames = 0;
  double particleFrames = 0;
  std::vector<Window> windows;
  std::vector<Incoming> incoming;
};

struct Enemy {
  std::string name;
  int health = 0;
  std::vector<Attack> attacks{};
  /// Zero for a weapon that does nothing.
  IdVector<WeaponId, double> damageFrom{};
  DropYield drops{};
  /// How many drops one of them leaves.
  double dropCount = 1;
  DropYield particleDrops{};
  std::vector<BossScenario> scenarios{};
  /// False if it or one of its scenarios has a fault, or a key that the reader does not know.
  bool understood = true;
};

struct Catalog {
  Table<ItemId, Equipment> equipment;
  Table<FactId, Flag> flags;
  Table<HelperId, Helper> helpers;
  Table<TechId, Tech> techs;
  Table<NumericId, Numeric> numerics;
  Table<WeaponId, Weapon> weapons;
  Table<EnemyId, Enemy> enemies;

  std::string startingRoom;
  int startingNode = 0;
  std::vector<ItemId> startingItems;
  std::vector<FactId> startingFlags;
  /// The names of locks that start open.
  std::vector<std::string> startingLocks;
  std::vector<std::pair<Supply, int>> startingCapacities;

  /// Those that a fight may use unless it lists its own.
  std::vector<WeaponId> usualWeapons() const {
    std::vector<WeaponId> usual;
    for (const WeaponId weapon : weapons.ids()) {
      if (!weapons[weapon].situational) usual.push_back(weapon);
    }
    return usual;
  }
};

}  // namespace smtroid::metroid

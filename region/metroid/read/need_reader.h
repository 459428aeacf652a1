// Reads logical requirements, and the values that they share with the rest of the format.
#pragma once

#include <string_view>
#include <vector>

#include "region/io/json_cursor.h"
#include "region/metroid/model/catalog.h"
#include "region/metroid/model/room.h"
#include "region/metroid/read/unknowns.h"
#include "region/names/names.h"

namespace smtroid::metroid {

/// A switch that is off, or on, unless the object says otherwise.
bool isOn(const JsonCursor& object, std::string_view key);
bool isNotOff(const JsonCursor& object, std::string_view key);
/// A length or amount, which must not be negative.
double readSize(const JsonCursor& at);
/// The same, and whole.
int readCount(const JsonCursor& at);

class NeedReader {
 public:
  /// `room` is null outside rooms. Its nodes, obstacles and notables must have been read; the
  /// resets that requirements ask for are added to it.
  NeedReader(const Catalog& catalog, Unknowns& unknowns, Room* room = nullptr)
      : catalog_(catalog), unknowns_(unknowns), room_(room) {}

  /// One requirement, or a list of them.
  Need read(const JsonCursor& at);
  std::vector<Need> readEach(const JsonCursor& list);
  /// Free if the object lacks the key.
  Need read(const JsonCursor& object, std::string_view key);

  Number number(const JsonCursor& at);
  /// The object's runway geometry. It may hold other keys.
  static Runway runway(const JsonCursor& object, std::string_view lengthKey = "length");
  std::vector<Drops> drops(const JsonCursor& list);
  std::vector<FactId> flags(const JsonCursor& object, std::string_view key) const;
  EnemyId enemy(const JsonCursor& name) const { return lookUp(catalog_.enemies, "enemy", name); }
  ItemId equipment(const JsonCursor& name) const {
    return lookUp(catalog_.equipment, "item", name);
  }
  /// The weapons that the object's `explicitWeapons` and `excludedWeapons` leave.
  std::vector<WeaponId> weapons(const JsonCursor& object) const;
  static std::size_t attack(const Enemy& enemy, const JsonCursor& name);

  std::size_t node(const JsonCursor& id) const;
  std::vector<std::size_t> nodes(const JsonCursor& object, std::string_view key) const;
  std::size_t itemNode(const JsonCursor& id) const;
  std::uint32_t obstacles(const JsonCursor& list) const;

  Unknowns& unknowns() const { return unknowns_; }
  /// The room that a requirement at this place refers to. Fails outside rooms.
  Room& room(const JsonCursor& at) const;
  const Catalog& catalog() const { return catalog_; }

  template <class Id, class Definition>
  static Id lookUp(const Table<Id, Definition>& table, std::string_view kind,
                   const JsonCursor& name) {
    const auto id = table.find(name.string());
    if (!id) failAt(name, Fault::Kind::Dangling, unknownName(kind, name.string(), table.names()));
    return *id;
  }

 private:
  Need readName(const JsonCursor& at) const;
  Need readObject(const JsonCursor& at);

  const Catalog& catalog_;
  Unknowns& unknowns_;
  Room* room_;
};

}  // namespace smtroid::metroid

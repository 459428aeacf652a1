#include "region/metroid/read/strat_reader.h"

#include <fmt/core.h>

#include <algorithm>

#include "region/metroid/read/passage_reader.h"

namespace smtroid::metroid {
namespace {

Link readLink(const NeedReader& reader, const JsonCursor& at) {
  const JsonCursor::Elements ids = at.elements();
  if (ids.size() != 2) at.fail("a link must be [from, to]");
  return {reader.node(ids[0]), reader.node(ids[1])};
}

Strat::Bypass readBypass(Unknowns& unknowns, const JsonCursor& at) {
  using Bypass = Strat::Bypass;
  if (at.isBool()) return at.boolean() ? Bypass::WithTech : Bypass::No;
  return unknowns
      .oneOf<Bypass>(at, "value",
                     {{"yes", Bypass::WithTech}, {"free", Bypass::Free}, {"no", Bypass::No}})
      .value_or(Bypass::No);
}

DoorUnlock readDoorUnlock(NeedReader& reader, const JsonCursor& at, Strat& strat) {
  using Type = DoorUnlock::Type;
  Unknowns& unknowns = reader.unknowns();
  const std::size_t unknownBefore = unknowns.count();
  unknowns.onlyKeys(at, {"nodeId", "types", "requires", "useImplicitRequires"});
  const auto node = at.find("nodeId");
  DoorUnlock unlock{node ? reader.node(*node) : strat.to, {}};
  for (const JsonCursor& name : at["types"].elements()) {
    if (name.string() == "ammo") {
      unlock.types.insert(unlock.types.end(), {Type::Missiles, Type::Super, Type::PowerBomb});
    } else if (const auto type = unknowns.oneOf<Type>(name, "type of door unlock",
                                                      {{"missiles", Type::Missiles},
                                                       {"super", Type::Super},
                                                       {"powerbomb", Type::PowerBomb},
                                                       {"gray", Type::Gray},
                                                       {"grey", Type::Gray},
                                                       {"gadoraMissiles", Type::GadoraMissiles},
                                                       {"gadoraSuper", Type::GadoraSuper}})) {
      unlock.types.push_back(*type);
    }
  }
  strat.unknown = strat.unknown || unknowns.count() != unknownBefore;
  if (const auto implicit = at.find("useImplicitRequires"))
    unlock.implicitCost = implicit->boolean();
  unlock.need = reader.read(at, "requires");
  return unlock;
}

/// In the older generation a strat is itself the notable, or shares a reusable one.
void requireOwnNotable(NeedReader& reader, const JsonCursor& at, Strat& strat) {
  const auto notable = at.find("notable");
  const auto shared = at.find("reusableRoomwideNotable");
  if (notable ? !notable->boolean() : !shared) return;
  const std::string name = shared ? shared->text() : strat.name;
  std::vector<Notable>& notables = reader.room(at).notables;
  const auto index = static_cast<std::size_t>(std::ranges::find(notables, name, &Notable::name) -
                                              notables.begin());
  if (index == notables.size()) notables.push_back({name, std::nullopt});
  need::All both;
  both.parts.push_back({need::Notable{index}});
  both.parts.push_back(std::move(strat.need));
  strat.need = {std::move(both)};
}

/// The keys whose unknown contents are confined to a requirement or a condition.
bool readLogic(NeedReader& reader, std::string_view key, const JsonCursor& value, Strat& strat) {
  if (key == "requires") {
    strat.need = reader.read(value);
  } else if (key == "entranceCondition") {
    strat.entrance = std::make_shared<Entrance>(readEntrance(reader, value));
  } else if (key == "exitCondition") {
    strat.exit = std::make_shared<Exit>(readExit(reader, value));
  } else if (key == "unlocksDoors") {
    for (const JsonCursor& entry : value.elements()) {
      strat.unlocksDoors.push_back(readDoorUnlock(reader, entry, strat));
    }
  } else {
    return false;
  }
  return true;
}

void readProperty(NeedReader& reader, std::string_view key, const JsonCursor& value, Strat& strat) {
  if (key == "name") {
    strat.name = value.text();
  } else if (key == "id") {
    strat.id = value.integer();
  } else if (key == "flashSuitChecked") {
    strat.keepsFlashSuit = value.boolean();
  } else if (key == "blueSuitChecked") {
    strat.keepsBlueSuit = value.boolean();
  } else if (key == "clearsObstacles") {
    strat.clearsObstacles = reader.obstacles(value);
  } else if (key == "resetsObstacles") {
    strat.resetsObstacles = reader.obstacles(value);
  } else if (key == "bypassesDoorShell") {
    strat.bypass = readBypass(reader.unknowns(), value);
  } else if (key == "farmCycleDrops") {
    strat.farmDrops = reader.drops(value);
  } else if (key == "collectsItems") {
    for (const JsonCursor& id : value.elements()) strat.collects.push_back(reader.itemNode(id));
  } else if (key == "gModeRegainMobility") {
    strat.regainsMobility =
        value.isBool() ? value.boolean() : reader.unknowns().onlyKeys(value, {});
  } else if (key == "startsWithShineCharge") {
    strat.startsCharged = value.boolean();
  } else if (key == "endsWithShineCharge") {
    strat.endsCharged = value.boolean();
  } else {
    const bool readElsewhere =
        key == "link" || key == "setsFlags" || key == "notable" || key == "reusableRoomwideNotable";
    // These advise a player or a randomizer, and change nothing about what is possible.
    const bool advice = key == "failures" || key == "wallJumpAvoid" || isProse(key);
    if (!readElsewhere && !advice) reader.unknowns().add(value, "key", key);
  }
}

/// A strat that comes in by a door may be taken where nobody can stand.
void spoil(Strat& strat, std::string_view faultyKey) {
  strat.unknown = true;
  if (faultyKey != "entranceCondition" && faultyKey != "gModeRegainMobility") return;
  Entrance anyWayIn;
  anyWayIn.kind = Entrance::Kind::Unknown;
  strat.entrance = std::make_shared<Entrance>(std::move(anyWayIn));
}

Strat readStrat(NeedReader& reader, const JsonCursor& at, std::optional<Link> link) {
  Strat strat;
  strat.name = "Base";
  std::tie(strat.from, strat.to) = link ? *link : readLink(reader, at["link"]);
  Unknowns& unknowns = reader.unknowns();
  // A strat without the key would otherwise be free.
  if (!unknowns.tolerate([&] { at["requires"]; })) strat.need = {need::Unknown{}};
  for (const JsonCursor::Field& field : at.fields()) {
    const bool sound = unknowns.tolerate([&] {
      if (readLogic(reader, field.key, field.value, strat)) return;
      const std::size_t unknownBefore = unknowns.count();
      readProperty(reader, field.key, field.value, strat);
      strat.unknown = strat.unknown || unknowns.count() != unknownBefore;
    });
    if (!sound) spoil(strat, field.key);
  }
  const bool sound = unknowns.tolerate([&] {
    strat.setsFlags = reader.flags(at, "setsFlags");
    requireOwnNotable(reader, at, strat);
  });
  if (!sound) strat.unknown = true;
  return strat;
}

}  // namespace

std::vector<Strat> readStrats(NeedReader& reader, const JsonCursor& object, std::string_view key,
                              const std::string& pointer, std::optional<Link> link) {
  const JsonCursor::Elements list = object.list(key);
  std::vector<Strat> strats;
  strats.reserve(list.size());
  const std::string listPointer = fmt::format("{}/{}/", pointer, key);
  for (std::size_t index = 0; index < list.size(); ++index) {
    const bool sound = reader.unknowns().tolerate([&] {
      strats.push_back(readStrat(reader, list[index], link));
      strats.back().pointer = listPointer + std::to_string(index);
    });
    if (!sound) reader.room(object).unknown = true;
  }
  return strats;
}

}  // namespace smtroid::metroid

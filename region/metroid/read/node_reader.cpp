#include "region/metroid/read/node_reader.h"

#include <fmt/core.h>

#include <charconv>

#include "region/metroid/read/strat_reader.h"
#include "region/support/lists.h"

namespace smtroid::metroid {
namespace {

/// The subtype of any other node is only a label.
void readDoorSubType(Unknowns& unknowns, const JsonCursor& at, Node& node) {
  const bool withoutColor =
      isAmong(at.string(), {"blue", "gray", "grey", "inRoomTransition", "closedWall", "doorway",
                            "elevator", "passage", "sandpit", "vertical"});
  if (withoutColor) return;
  const auto color = unknowns.oneOf<DoorColor>(at, "kind of door",
                                               {{"red", DoorColor::Red},
                                                {"green", DoorColor::Green},
                                                {"yellow", DoorColor::Yellow},
                                                {"eye", DoorColor::Eye}});
  node.color = color.value_or(DoorColor::Blue);
  if (!color) node.interaction = {need::Unknown{}};
}

void readPhysics(NeedReader& reader, const JsonCursor& at, Node& node) {
  for (const JsonCursor& environment : at.list("doorEnvironments")) {
    reader.unknowns().onlyKeys(environment, {"physics", "entranceNodes"});
    const auto physics =
        reader.unknowns().oneOf<Physics>(environment["physics"], "kind of physics",
                                         {{"air", Physics::Air},
                                          {"normal", Physics::Air},
                                          {"water", Physics::Water},
                                          {"lava", Physics::Lava},
                                          {"acid", Physics::Acid},
                                          {"previousRoom", Physics::PreviousRoom}});
    node.physics.push_back(
        {physics.value_or(Physics::Unknown), reader.nodes(environment, "entranceNodes")});
  }
}

void readUtilities(Unknowns& unknowns, const JsonCursor& at, Node& node) {
  for (const JsonCursor& name : at.list("utility")) {
    if (name.string() == "save" || name.string() == "map") continue;
    const auto supply = unknowns.oneOf<Supply>(name, "utility",
                                               {{"missile", Supply::Missile},
                                                {"super", Supply::Super},
                                                {"powerbomb", Supply::PowerBomb},
                                                {"energy", Supply::RegularEnergy},
                                                {"reserve", Supply::ReserveEnergy}});
    if (supply) node.refills.push_back(*supply);
  }
}

void readImplicitStrats(const JsonCursor& at, Node& node) {
  const bool staysOpen = !isOn(at, "isDoorImmediatelyClosed") && !at.find("spawnAt");
  const auto carries = [&](std::string_view key) {
    if (!at.find(key)) return staysOpen ? Choice::Any : Choice::No;
    return isOn(at, key) ? Choice::Yes : Choice::No;
  };
  node.implicit = {.leaveNormally = isNotOff(at, "useImplicitLeaveNormally"),
                   .comeInNormally = isNotOff(at, "useImplicitComeInNormally"),
                   .comeInWithMockball = isNotOff(at, "useImplicitComeInWithMockball"),
                   .comeInWithGrappleJump = isNotOff(at, "useImplicitComeInWithGrappleJump"),
                   .carryGMode = carries("useImplicitCarryGModeBackThrough"),
                   .carryGModeMorph = carries("useImplicitCarryGModeMorphBackThrough"),
                   .doorUnlocks = isNotOff(at, "useImplicitDoorUnlocks")};
}

/// The keys that hold no requirements.
void readProperties(NeedReader& reader, const JsonCursor& at, Node& node) {
  Unknowns& unknowns = reader.unknowns();
  unknowns.onlyKeys(at, {"id",
                         "name",
                         "nodeType",
                         "nodeSubType",
                         "nodeItem",
                         "nodeAddress",
                         "doorOrientation",
                         "doorEnvironments",
                         "useImplicitLeaveNormally",
                         "useImplicitComeInNormally",
                         "useImplicitComeInWithMockball",
                         "useImplicitComeInWithGrappleJump",
                         "useImplicitCarryGModeBackThrough",
                         "useImplicitCarryGModeMorphBackThrough",
                         "useImplicitDoorUnlocks",
                         "isDoorImmediatelyClosed",
                         "spawnAt",
                         "interactionRequires",
                         "locks",
                         "twinDoorAddresses",
                         "utility",
                         "viewableNodes",
                         "yields",
                         "mapTileMask"});
  if (const auto subType = at.find("nodeSubType")) {
    node.subType = subType->string() == "grey" ? "gray" : subType->text();
    if (node.canLeave()) readDoorSubType(unknowns, *subType, node);
  }
  if (const auto item = at.find("nodeItem"); item && item->string() != "Nothing") {
    node.item = reader.equipment(*item);
  }
  if (const auto orientation = at.find("doorOrientation")) {
    node.orientation = unknowns
                           .oneOf<Orientation>(*orientation, "orientation",
                                               {{"left", Orientation::Left},
                                                {"right", Orientation::Right},
                                                {"up", Orientation::Up},
                                                {"down", Orientation::Down}})
                           .value_or(Orientation::None);
  }
  if (const auto spawn = at.find("spawnAt")) node.spawnAt = reader.node(*spawn);
  node.address = readAddress(at, "nodeAddress");
  for (const JsonCursor& twin : at.list("twinDoorAddresses")) {
    unknowns.onlyKeys(twin, {"roomAddress", "doorAddress"});
    if (const auto address = readAddress(twin, "doorAddress")) {
      node.twinAddresses.push_back(*address);
    }
  }
  node.yields = reader.flags(at, "yields");
  node.tiles = readTileMask(at);
  readPhysics(reader, at, node);
  readUtilities(unknowns, at, node);
  readImplicitStrats(at, node);
}

Lock readLock(NeedReader& reader, const JsonCursor& at, const std::string& pointer,
              std::size_t index) {
  Lock lock{at["name"].text(), at["lockType"].text(), reader.read(at, "lock"),
            readStrats(reader, at, "unlockStrats", pointer, Link{index, index}),
            reader.flags(at, "yields")};
  const bool knownKeys = reader.unknowns().onlyKeys(
      at, {"name", "lockType", "lock", "unlockStrats", "bypassStrats", "yields"});
  const bool knownType =
      reader.unknowns().onlyWords(at["lockType"], "type of lock",
                                  {"bossFight", "coloredDoor", "cutscene", "escapeFunnel",
                                   "gameFlag", "killEnemies", "permanent", "triggeredEvent"});
  if (!knownKeys || !knownType) {
    for (Strat& strat : lock.unlockStrats) strat.unknown = true;
    reader.room(at).nodes[index].unknown = true;
  }
  return lock;
}

}  // namespace

void declareNode(Unknowns& unknowns, const JsonCursor& at, Node& node) {
  using Type = Node::Type;
  node.name = fmt::format("Node {}", node.id);
  if (const auto name = at.find("name")) node.name = name->text();
  const auto type = unknowns.oneOf<Type>(at["nodeType"], "type of node",
                                         {{"door", Type::Door},
                                          {"entrance", Type::Entrance},
                                          {"exit", Type::Exit},
                                          {"event", Type::Event},
                                          {"item", Type::Item},
                                          {"junction", Type::Junction},
                                          {"utility", Type::Utility}});
  node.type = type.value_or(Type::Junction);
  node.unknown = !type;
}

void defineNode(NeedReader& reader, const JsonCursor& at, const std::string& pointer,
                std::size_t index) {
  Node& node = reader.room(at).nodes[index];
  const std::size_t unknownBefore = reader.unknowns().count();
  readProperties(reader, at, node);
  node.unknown = node.unknown || reader.unknowns().count() != unknownBefore;

  node.interaction = {need::All{{node.interaction, reader.read(at, "interactionRequires")}}};
  for (const JsonCursor& lock : at.list("locks")) {
    const std::string lockPointer = fmt::format("{}/locks/{}", pointer, node.locks.size());
    node.locks.push_back(readLock(reader, lock, lockPointer, index));
    for (Strat& strat : readStrats(reader, lock, "bypassStrats", lockPointer, Link{index, index})) {
      strat.bypass = Strat::Bypass::Free;
      // It gets past this lock only, and the model can only pass a door as a whole.
      strat.unknown = strat.unknown || !node.canLeave() || at.list("locks").size() > 1;
      reader.room(at).strats.push_back(std::move(strat));
    }
    // Such a lock takes the place of the colour that the subtype gives.
    if (node.locks.back().type == "coloredDoor") node.color = DoorColor::Blue;
  }
  for (const JsonCursor& view : at.list("viewableNodes")) {
    if (!reader.unknowns().onlyKeys(view, {"id", "strats"})) node.unknown = true;
    const std::string viewPointer = fmt::format("{}/viewableNodes/{}", pointer, node.views.size());
    node.views.push_back({reader.itemNode(view["id"]),
                          readStrats(reader, view, "strats", viewPointer, Link{index, index})});
  }
}

std::optional<std::uint32_t> parseAddress(std::string_view text) {
  if (!text.starts_with("0x") && !text.starts_with("0X")) return std::nullopt;
  std::uint32_t address = 0;
  const auto [end, error] = std::from_chars(text.begin() + 2, text.end(), address, 16);
  return error == std::errc() && end == text.end() ? std::optional(address) : std::nullopt;
}

std::optional<std::uint32_t> readAddress(const JsonCursor& object, std::string_view key) {
  const auto value = object.find(key);
  return value ? parseAddress(value->string()) : std::nullopt;
}

TileMask readTileMask(const JsonCursor& object) {
  return mapped(object.list("mapTileMask"),
                [](const JsonCursor& row) { return mapped(row.elements(), &JsonCursor::integer); });
}

}  // namespace smtroid::metroid

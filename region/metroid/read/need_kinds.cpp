#include "region/metroid/read/need_kinds.h"

#include <algorithm>
#include <unordered_map>

#include "region/model/levels.h"
#include "region/support/lists.h"

namespace smtroid::metroid {
namespace {

using Op = need::Supplies::Op;
using HazardKind = need::Hazard::Kind;
using Manner = need::Hazard::Manner;
using Read = Need (*)(NeedReader&, const JsonCursor&);

Supply readSupply(NeedReader& reader, const JsonCursor& name) {
  return reader.unknowns()
      .oneOf<Supply>(name, "resource",
                     {{"Missile", Supply::Missile},
                      {"Super", Supply::Super},
                      {"PowerBomb", Supply::PowerBomb},
                      {"RegularEnergy", Supply::RegularEnergy},
                      {"ReserveEnergy", Supply::ReserveEnergy},
                      {"Energy", Supply::Energy}})
      .value_or(Supply::Missile);
}

Number numberOr(NeedReader& reader, const JsonCursor& object, std::string_view key, int fallback) {
  const auto value = object.find(key);
  return value ? reader.number(*value) : Number{fallback};
}

Need readAny(NeedReader& reader, const JsonCursor& at) { return {need::Any{reader.readEach(at)}}; }

Need readAll(NeedReader& reader, const JsonCursor& at) { return reader.read(at); }

Need readNot(NeedReader& reader, const JsonCursor& at) { return {need::Not{{reader.read(at)}}}; }

template <Op kOp>
Need readSupplies(NeedReader& reader, const JsonCursor& at) {
  if (at.isArray()) {
    const auto readOne = [&](const JsonCursor& entry) { return readSupplies<kOp>(reader, entry); };
    return {need::All{mapped(at.elements(), readOne)}};
  }
  const std::string_view amountKey = kOp == Op::Refill ? "limit" : "count";
  reader.unknowns().onlyKeys(at, {"type", amountKey});
  return {need::Supplies{kOp, readSupply(reader, at["type"]), reader.number(at[amountKey])}};
}

Need readRefill(NeedReader& reader, const JsonCursor& at) {
  return {need::All{mapped(at.elements(), [&](const JsonCursor& name) -> Need {
    return {need::Supplies{Op::Refill, readSupply(reader, name), {2 * kMaxLevel}}};
  })}};
}

Need readEnergyAtMost(NeedReader& reader, const JsonCursor& at) {
  return {need::Supplies{Op::ReduceTo, Supply::RegularEnergy, reader.number(at)}};
}

template <HazardKind kKind, Manner kManner = Manner::Usual>
Need readHazard(NeedReader& reader, const JsonCursor& at) {
  return {need::Hazard{kKind, kManner, reader.number(at)}};
}

template <HazardKind kKind>
Need readHazardWithDrops(NeedReader& reader, const JsonCursor& at) {
  reader.unknowns().onlyKeys(at, {"frames", "drops"});
  return {
      need::Hazard{kKind, Manner::Usual, reader.number(at["frames"]), reader.drops(at["drops"])}};
}

Need readEnemyDamage(NeedReader& reader, const JsonCursor& at) {
  reader.unknowns().onlyKeys(at, {"enemy", "type", "hits"});
  const EnemyId enemy = reader.enemy(at["enemy"]);
  return {need::EnemyDamage{enemy, NeedReader::attack(reader.catalog().enemies[enemy], at["type"]),
                            reader.number(at["hits"])}};
}

Need readEnemyKill(NeedReader& reader, const JsonCursor& at) {
  reader.unknowns().onlyKeys(at, {"enemies", "explicitWeapons", "excludedWeapons", "farmableAmmo"});
  const auto enemy = [&](const JsonCursor& name) { return reader.enemy(name); };
  const auto group = [&](const JsonCursor& names) { return mapped(names.elements(), enemy); };
  const auto ammo = [&](const JsonCursor& name) { return readSupply(reader, name); };
  return {need::EnemyKill{mapped(at["enemies"].elements(), group), reader.weapons(at),
                          mapped(at.list("farmableAmmo"), ammo)}};
}

Need readRidleyKill(NeedReader& reader, const JsonCursor& at) {
  using Stuck = need::RidleyKill::Stuck;
  reader.unknowns().onlyKeys(at, {"powerBombs", "gMode", "stuck"});
  if (!reader.catalog().enemies.find("Ridley")) at.fail("the data has no enemy \"Ridley\"");
  need::RidleyKill kill;
  if (const auto value = at.find("powerBombs")) kill.powerBombs = value->boolean();
  if (const auto value = at.find("gMode")) kill.gMode = value->boolean();
  if (const auto value = at.find("stuck")) {
    kill.stuck =
        reader.unknowns()
            .oneOf<Stuck>(*value, "position",
                          {{"top", Stuck::Top}, {"bottom", Stuck::Bottom}, {"null", Stuck::No}})
            .value_or(Stuck::No);
  }
  return {kill};
}

Need readAutoReserve(NeedReader& reader, const JsonCursor& at) {
  using Heat = need::AutoReserve::Heat;
  reader.unknowns().onlyKeys(at, {"minReserveEnergy", "maxReserveEnergy", "implicitHeatFrames"});
  need::AutoReserve trigger{numberOr(reader, at, "minReserveEnergy", 1),
                            numberOr(reader, at, "maxReserveEnergy", 400)};
  if (const auto heat = at.find("implicitHeatFrames")) {
    trigger.heat =
        reader.unknowns()
            .oneOf<Heat>(
                *heat, "value",
                {{"yes", Heat::IfUnprotected}, {"no", Heat::None}, {"suitless", Heat::Suitless}})
            .value_or(Heat::None);
  }
  return {std::move(trigger)};
}

template <bool kSimple>
Need readCycleFrames(NeedReader& reader, const JsonCursor& at) {
  return {need::CycleFrames{reader.number(at), kSimple}};
}

Need readChargeFrames(NeedReader& reader, const JsonCursor& at) {
  return {need::ChargeFrames{reader.number(at)}};
}

Need readShinespark(NeedReader& reader, const JsonCursor& at) {
  reader.unknowns().onlyKeys(at, {"frames", "excessFrames"});
  return {need::Shinespark{reader.number(at["frames"]), numberOr(reader, at, "excessFrames", 0)}};
}

template <need::Run::Kind kKind>
Need readRun(NeedReader& reader, const JsonCursor& at) {
  const std::string_view length = kKind == need::Run::Kind::SpeedBall ? "length" : "usedTiles";
  reader.unknowns().onlyKeys(
      at, {length, "openEnd", "gentleUpTiles", "gentleDownTiles", "steepUpTiles", "steepDownTiles",
           "startingDownTiles", "startingSteepDownTiles", "startingGentleDownTiles"});
  return {need::Run{kKind, NeedReader::runway(at, length)}};
}

template <need::Suit kSuit>
Need readSuit(NeedReader& reader, const JsonCursor& at) {
  reader.unknowns().onlyKeys(at, {});
  return {kSuit};
}

Need readDisableEquipment(NeedReader& reader, const JsonCursor& at) {
  return {need::DisableEquipment{reader.equipment(at)}};
}

Need readBareTech(NeedReader& reader, const JsonCursor& at) {
  return {need::Tech{.tech = NeedReader::lookUp(reader.catalog().techs, "tech", at), .bare = true}};
}

Need readNotable(NeedReader& reader, const JsonCursor& at) {
  std::vector<std::string> known;
  for (const Notable& notable : reader.room(at).notables) {
    if (notable.name == at.string()) return {need::Notable{known.size()}};
    known.push_back(notable.name);
  }
  failAt(at, Fault::Kind::Dangling, unknownName("notable", at.string(), known));
}

template <bool kCleared>
Need readObstacles(NeedReader& reader, const JsonCursor& at) {
  return {need::Obstacles{reader.obstacles(at), kCleared}};
}

Need readResetRoom(NeedReader& reader, const JsonCursor& at) {
  constexpr std::size_t kMostResets = 64;
  reader.unknowns().onlyKeys(at, {"nodes", "nodesToAvoid", "mustStayPut"});
  Room& room = reader.room(at);
  Reset reset{reader.nodes(at, "nodes"), reader.nodes(at, "nodesToAvoid")};
  if (isOn(at, "mustStayPut")) {
    for (std::size_t node = 0; node < room.nodes.size(); ++node) {
      if (std::ranges::count(reset.entrances, node) == 0) reset.avoided.push_back(node);
    }
  }
  const auto index =
      static_cast<std::size_t>(std::ranges::find(room.resets, reset) - room.resets.begin());
  if (index == kMostResets) {
    failPastLimit(at, "a room may have at most 64 different resetRoom requirements");
  }
  if (index == room.resets.size()) room.resets.push_back(std::move(reset));
  return {need::ResetRoom{index}};
}

Need readDoorUnlocked(NeedReader& reader, const JsonCursor& at) {
  return {need::DoorUnlocked{reader.node(at)}};
}

template <bool kCollected>
Need readItemCollected(NeedReader& reader, const JsonCursor& at) {
  const std::size_t node = reader.itemNode(at);
  reader.room(at).itemsAskedAbout.push_back(node);
  return {need::ItemCollected{node, kCollected}};
}

struct Kind {
  Read read;
  /// It holds other requirements, which answer for themselves.
  bool structural = false;
};

const std::unordered_map<std::string_view, Kind>& kinds() {
  using need::Suit;
  static const std::unordered_map<std::string_view, Kind> table = {
      {"and", {.read = readAll, .structural = true}},
      {"or", {.read = readAny, .structural = true}},
      {"not", {.read = readNot, .structural = true}},
      {"tech", {readBareTech}},
      {"notable", {readNotable}},
      {"ammo", {readSupplies<Op::Consume>}},
      {"ammoDrain", {readSupplies<Op::Drain>}},
      {"refill", {readRefill}},
      {"partialRefill", {readSupplies<Op::Refill>}},
      {"energyAtMost", {readEnergyAtMost}},
      {"resourceAtMost", {readSupplies<Op::ReduceTo>}},
      {"resourceAvailable", {readSupplies<Op::Available>}},
      {"resourceConsumed", {readSupplies<Op::Consume>}},
      {"resourceMissingAtMost", {readSupplies<Op::MissingAtMost>}},
      {"resourceCapacity", {readSupplies<Op::CapacityAtLeast>}},
      {"resourceMaxCapacity", {readSupplies<Op::CapacityAtMost>}},
      {"autoReserveTrigger", {readAutoReserve}},
      {"heatFrames", {readHazard<HazardKind::Heat>}},
      {"simpleHeatFrames", {readHazard<HazardKind::Heat, Manner::Simple>}},
      {"suitlessHeatFrames", {readHazard<HazardKind::Heat, Manner::Suitless>}},
      {"gravitylessHeatFrames", {readHazard<HazardKind::Heat, Manner::Gravityless>}},
      {"heatFramesWithEnergyDrops", {readHazardWithDrops<HazardKind::Heat>}},
      {"lavaFrames", {readHazard<HazardKind::Lava>}},
      {"gravitylessLavaFrames", {readHazard<HazardKind::Lava, Manner::Gravityless>}},
      {"lavaFramesWithEnergyDrops", {readHazardWithDrops<HazardKind::Lava>}},
      {"acidFrames", {readHazard<HazardKind::Acid>}},
      {"gravitylessAcidFrames", {readHazard<HazardKind::Acid, Manner::Gravityless>}},
      {"draygonElectricityFrames", {readHazard<HazardKind::DraygonElectricity>}},
      {"metroidFrames", {readHazard<HazardKind::Metroid>}},
      {"samusEaterFrames", {readHazard<HazardKind::SamusEaterFrames>}},
      {"samusEaterCycles", {readHazard<HazardKind::SamusEaterCycles>}},
      {"spikeHits", {readHazard<HazardKind::Spikes>}},
      {"thornHits", {readHazard<HazardKind::Thorns>}},
      {"hibashiHits", {readHazard<HazardKind::Hibashi>}},
      {"electricityHits", {readHazard<HazardKind::Electricity>}},
      {"enemyDamage", {readEnemyDamage}},
      {"enemyKill", {readEnemyKill}},
      {"ridleyKill", {readRidleyKill}},
      {"cycleFrames", {readCycleFrames<false>}},
      {"simpleCycleFrames", {readCycleFrames<true>}},
      {"shineChargeFrames", {readChargeFrames}},
      {"shinespark", {readShinespark}},
      {"canShineCharge", {readRun<need::Run::Kind::Shinecharge>}},
      {"getBlueSpeed", {readRun<need::Run::Kind::BlueSpeed>}},
      {"speedBall", {readRun<need::Run::Kind::SpeedBall>}},
      {"gainFlashSuit", {readSuit<Suit::GainFlash>}},
      {"useFlashSuit", {readSuit<Suit::UseFlash>}},
      {"noFlashSuit", {readSuit<Suit::NoFlash>}},
      {"gainBlueSuit", {readSuit<Suit::GainBlue>}},
      {"haveBlueSuit", {readSuit<Suit::HaveBlue>}},
      {"blueSuitShinecharge", {readSuit<Suit::BlueShinecharge>}},
      {"noBlueSuit", {readSuit<Suit::NoBlue>}},
      {"disableEquipment", {readDisableEquipment}},
      {"obstaclesCleared", {readObstacles<true>}},
      {"obstaclesNotCleared", {readObstacles<false>}},
      {"resetRoom", {readResetRoom}},
      {"doorUnlockedAtNode", {readDoorUnlocked}},
      {"itemCollectedAtNode", {readItemCollected<true>}},
      {"itemNotCollectedAtNode", {readItemCollected<false>}},
  };
  return table;
}

}  // namespace

Need readNeedOfKind(NeedReader& reader, std::string_view kind, const JsonCursor& value) {
  const auto found = kinds().find(kind);
  if (found == kinds().end()) {
    reader.unknowns().add(value, "kind of requirement", kind);
    return {need::Unknown{}};
  }
  const std::size_t unknownBefore = reader.unknowns().count();
  Need need = found->second.read(reader, value);
  if (found->second.structural || reader.unknowns().count() == unknownBefore) return need;
  return {need::Unknown{}};
}

}  // namespace smtroid::metroid

#include "region/metroid/lower/crossing.h"

#include <algorithm>

#include "region/metroid/lower/damage.h"
#include "region/metroid/lower/speed.h"
#include "region/metroid/lower/supplies.h"

namespace smtroid::metroid {
namespace {

using In = Entrance::Kind;
using Out = Exit::Kind;

bool agrees(Choice choice, bool fact) {
  return choice == Choice::Any || (choice == Choice::Yes) == fact;
}

bool shareABlock(const std::vector<std::string>& first, const std::vector<std::string>& second) {
  return std::ranges::find_first_of(first, second) != first.end();
}

/// A runway that only works at speed is no place to set anything up.
bool runwayToStandOn(const Exit& exit) {
  return exit.kind == Out::Runway && exit.extraSpeed.least <= 0;
}

RequirementId bombBoost(const Crossing& c) {
  if (!runwayToStandOn(c.departure.exit) || c.departure.physics != Physics::Air) return kNever;
  Lowering& l = c.lowering;
  // The full tech would place a second bomb, besides the helper's.
  return l.all({l.helper("h_bombThings", l.all({l.item("Morph"), l.item("Bombs")})),
                l.bareTech("canBombHorizontally"), heatBefore(c, kSetupFrames)});
}

RequirementId doorStuck(const Crossing& c) {
  if (!runwayToStandOn(c.departure.exit)) return kNever;
  Lowering& l = c.lowering;
  const int retries = c.site.heated ? l.skill().doorStuckRetries : 0;
  const RequirementId heat =
      l.all({heatBefore(c, kSetupFrames), retries > 0 ? heatFrames(l, 50 * retries) : kFree});
  if (l.data().node({*c.site.room, c.door}).orientation != Orientation::Right) {
    return l.all({l.tech("canStationarySpinJump"), heat});
  }
  const RequirementId dash = l.tech("canDash");
  const RequirementId dashless = l.techOption("canRightSideDashlessDoorStuck");
  const RequirementId movement = c.departure.physics != Physics::Water
                                     ? l.any({dash, dashless})
                                     : l.any({l.all({l.item("Gravity"), dash}),
                                              l.all({when(l.conventions().doorStuckTurnsGravityOff,
                                                          l.tech("canDisableEquipment")),
                                                     l.tech("canRightSideDoorStuckFromWater")}),
                                              dashless});
  return l.all({l.tech("canRightSideDoorStuck"), movement,
                when(c.departure.heated, l.any({dash, heatProof(l)})), heat});
}

RequirementId startGMode(Lowering& l, const Departure& departure, const Site& site) {
  return l.all({l.tech("canGMode"),
                when(departure.heated || site.heated, l.helper("h_heatedGMode", kFree)),
                reserveTriggerSetup(l)});
}

RequirementId directGMode(const Crossing& c) {
  constexpr int kMostReservesToStayMobile = 4;
  Lowering& l = c.lowering;
  const RequirementId morph =
      when(c.entrance.morphed, l.any({l.item("Morph"), l.tech("canArtificialMorph")}));
  if (c.departure.regainedMobility) return c.entrance.mobile == Choice::Yes ? kNever : morph;
  if (!c.departure.exit.knockback || c.entrance.mobile == Choice::No) return kNever;
  return l.all(
      {startGMode(l, c.departure, c.site), morph, triggerReserves(l, kMostReservesToStayMobile)});
}

RequirementId gMode(const Crossing& c) {
  const Exit& exit = c.departure.exit;
  if (exit.kind == Out::GModeSetup && c.entrance.variant != "indirect") {
    return c.departure.throughToilet ? kNever : directGMode(c);
  }
  if (exit.kind != Out::GMode || c.entrance.variant == "direct" ||
      c.entrance.mobile == Choice::No) {
    return kNever;
  }
  return when(c.entrance.morphed && !exit.morphed, c.lowering.item("Morph"));
}

RequirementId sidePlatform(const Crossing& c) {
  const Exit& exit = c.departure.exit;
  Lowering& l = c.lowering;
  const std::string_view environment = c.departure.physics == Physics::Air     ? "air"
                                       : c.departure.physics == Physics::Water ? "water"
                                                                               : "other";
  std::vector<RequirementId> platforms;
  for (const SidePlatform& platform : c.entrance.platforms) {
    if (reaches(std::max(0.0, exit.runway.effectiveLength()), platform.minTiles) &&
        platform.height.contains(exit.height) && shareABlock(platform.obstructions, exit.blocks) &&
        compatible(platform.environment, environment)) {
      platforms.push_back(
          l.all({boosterSetting(l, platform.speedBooster), l.lower(platform.need, c.site)}));
    }
  }
  return l.all({l.tech("canSidePlatformCrossRoomJump"), l.any(platforms)});
}

RequirementId lowerPair(const Crossing& c) {
  const Exit& exit = c.departure.exit;
  const Entrance& entrance = c.entrance;
  Lowering& l = c.lowering;
  const auto techIf = [&](Out kind, bool fits, std::string_view tech) {
    return exit.kind == kind && fits ? l.tech(tech) : kNever;
  };
  switch (entrance.kind) {
    case In::Normally: return exit.kind == Out::Normally ? kFree : lowerRunningCrossing(c);
    case In::Running:
    case In::Jumping:
    case In::SpaceJumping:
    case In::Spinning:
    case In::Mockball:
    case In::SpringBallBounce:
    case In::StutterShinecharging:
    case In::StutterGettingBlueSpeed: return lowerRunningCrossing(c);
    case In::BlueSpaceJumping:
    case In::Shinecharging:
    case In::GettingBlueSpeed:
    case In::Shinecharged:
    case In::ShinechargedJumping:
    case In::Spark:
    case In::Speedballing:
    case In::TemporaryBlue:
    case In::BlueSpinning:
    case In::BlueSpringBallBounce: return lowerBlueCrossing(c);
    case In::BombBoost: return bombBoost(c);
    case In::DoorStuckSetup: return doorStuck(c);
    case In::StoredFallSpeed:
      return techIf(Out::StoredFallSpeed, exit.fallTiles == entrance.fallTiles, "canMoonfall");
    case In::RMode:
      if (exit.kind != Out::GModeSetup) return kNever;
      return l.all({l.tech("canRMode"), reserveTriggerSetup(l), triggerReserves(l, kMaxLevel)});
    case In::GMode: return gMode(c);
    case In::WallJumpBelow:
      return techIf(Out::DoorFrameBelow, entrance.height.contains(exit.height), "canWallJump");
    case In::SpaceJumpBelow:
      if (exit.kind != Out::DoorFrameBelow) return kNever;
      return l.all({l.item("SpaceJump"), heatBefore(c, 30)});
    case In::PlatformBelow:
      return onlyIf(exit.kind == Out::PlatformBelow && entrance.height.contains(exit.height) &&
                    exit.leftPosition <= entrance.maxLeftPosition &&
                    exit.rightPosition >= entrance.minRightPosition);
    case In::SidePlatform: return exit.kind == Out::SidePlatform ? sidePlatform(c) : kNever;
    case In::GrappleSwing:
      return techIf(Out::GrappleSwing, shareABlock(exit.blocks, entrance.blocks),
                    "canPreciseGrapple");
    case In::GrappleJump:
      return techIf(Out::GrappleJump, compatible(exit.variant, entrance.variant), "canGrappleJump");
    case In::GrappleTeleport:
      return techIf(Out::GrappleTeleport, shareABlock(exit.blocks, entrance.blocks),
                    "canGrappleTeleport");
    case In::SamusEaterTeleport:
      return techIf(Out::SamusEaterTeleport, shareABlock(exit.blocks, entrance.blocks),
                    "canSamusEaterTeleport");
    case In::SuperSink: return exit.kind == Out::SuperSink ? l.tech("canSuperSink") : kNever;
    case In::Unknown: break;
  }
  return l.add(Unmodelled{});
}

}  // namespace

RequirementId lowerCrossing(const Crossing& c) {
  const Departure& departure = c.departure;
  Lowering& l = c.lowering;
  const bool physicsMatter = departure.exit.kind != Out::Normally;
  if (departure.exit.kind == Out::Unknown || c.entrance.kind == In::Unknown ||
      (departure.physics == Physics::Unknown && physicsMatter)) {
    return l.add(Unmodelled{});
  }
  if (departure.regainedMobility && c.entrance.kind != In::GMode) return kNever;
  if (!agrees(c.entrance.throughToilet, departure.throughToilet) ||
      (c.entrance.fromHeat == Choice::Yes && !departure.heated)) {
    return kNever;
  }
  const RequirementId pair = lowerPair(c);
  if (pair == kNever) return kNever;
  const bool needsProtection = c.entrance.fromHeat == Choice::No && departure.heated;
  return l.all({needsProtection ? heatProof(l) : kFree, pair});
}

RequirementId lowerImmobileEntry(Lowering& lowering, const Departure& departure, const Site& site) {
  if (departure.exit.kind != Out::GModeSetup || departure.throughToilet ||
      departure.regainedMobility) {
    return kNever;
  }
  return lowering.all({startGMode(lowering, departure, site), lowering.tech("canGModeImmobile"),
                       triggerReserves(lowering, kMaxLevel)});
}

RequirementId reserveTriggerSetup(Lowering& l) {
  return l.all(
      {l.item("XRayScope"), l.any({l.techOption("canBlueSuitGModeSetup"), loseBlueSuit(l)})});
}

RequirementId chargeMovement(Lowering& l) {
  return when(l.conventions().impliesChargeMovement, l.tech("canShinechargeMovement"));
}

RequirementId traction(const Crossing& c) {
  return c.departure.physics == Physics::Water ? c.lowering.item("Gravity") : kFree;
}

RequirementId heatBefore(const Crossing& c, double frames) {
  return c.departure.heated ? heatFrames(c.lowering, frames) : kFree;
}

RequirementId boosterSetting(Lowering& lowering, Choice speedBooster) {
  if (speedBooster == Choice::Any) return kFree;
  if (speedBooster == Choice::Yes) return boosterRunsFast(lowering);
  return lowering.all({lowering.tech("canDisableEquipment"), loseBlueSuit(lowering)});
}

bool compatible(std::string_view first, std::string_view second) {
  return first.empty() || second.empty() || first == second;
}

}  // namespace smtroid::metroid

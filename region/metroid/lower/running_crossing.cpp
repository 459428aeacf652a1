// Entrances that need a run in the room before, without blue speed.
#include <algorithm>

#include "region/metroid/lower/crossing.h"
#include "region/metroid/lower/running.h"
#include "region/metroid/lower/speed.h"

namespace smtroid::metroid {
namespace {

using In = Entrance::Kind;
using Out = Exit::Kind;

/// What an entrance asks of the run.
struct Run {
  Interval tiles{0, kUnbounded};
  Interval speed{};
  Choice speedBooster = Choice::Any;
  /// Crossed in the air, before the door.
  double unusableTiles = 0;
};

double framesOnRunway(const Departure& departure, const Run& run, double leastSpeed,
                      Booster booster) {
  if (departure.fromDoor) {
    const double tiles = std::max(run.tiles.least, tilesForSpeed(leastSpeed)) + run.unusableTiles;
    return 2 * runFrames(tiles, booster) + kTurnFrames + kPositionFrames;
  }
  const double length = departure.exit.runway.effectiveLength();
  if (reaches(run.tiles.most, length)) return runFrames(length, booster);
  return runFrames(length - run.tiles.most, booster) + kPositionFrames +
         runFrames(run.tiles.most, booster);
}

/// The exit's runway, run with the Speed Booster or without.
RequirementId runOneWay(const Crossing& c, const Run& run, Booster booster) {
  const Exit& exit = c.departure.exit;
  const bool adjacent = exit.kind == Out::Runway;
  Runway usable = exit.runway;
  if (adjacent) usable.length -= run.unusableTiles;
  if (!reaches(usable.length, 0) && run.unusableTiles > 0) return kNever;
  if (!reaches(std::max(0.0, usable.effectiveLength()), run.tiles.least)) return kNever;

  const double limit = booster == Booster::On ? kUnbounded : kTopSpeedWithoutBooster;
  const double fastest = std::min({topSpeed(usable, adjacent ? RunwayEnd::Door : RunwayEnd::Ledge),
                                   speedAfter(run.tiles.most), limit});
  const Interval wanted = run.speed.meet(exit.extraSpeed);
  const Interval speeds = wanted.meet({std::min(speedAfter(run.tiles.least), fastest), fastest});
  if (speeds.empty()) return kNever;

  Lowering& l = c.lowering;
  const RequirementId dash = when(wanted.least > 0, l.tech("canDash"));
  if (!adjacent) return dash;
  const double frames =
      c.departure.heated ? framesOnRunway(c.departure, run, wanted.least, booster) : 0;
  return l.all({dash, traction(c), heatBefore(c, frames)});
}

RequirementId runUp(const Crossing& c, const Run& run) {
  Lowering& l = c.lowering;
  const RequirementId chosen =
      runOneWay(c, run, run.speedBooster == Choice::Yes ? Booster::On : Booster::Off);
  if (run.speedBooster != Choice::Any) return l.all({boosterSetting(l, run.speedBooster), chosen});
  const RequirementId boosted = runOneWay(c, run, Booster::On);
  return boosted == chosen ? chosen : l.any({chosen, l.all({boosterRunsFast(l), boosted})});
}

/// For a mockball or a bounce: along the adjacent runway, or from a remote one onto a landing.
RequirementId runIntoBall(const Crossing& c) {
  const Exit& exit = c.departure.exit;
  const Entrance& entrance = c.entrance;
  if (exit.kind == Out::Runway) {
    return runUp(c, {{entrance.adjacentMinTiles, kUnbounded}, {}, entrance.speedBooster});
  }
  const bool fits = std::ranges::any_of(entrance.remoteAndLandingMinTiles, [&](const auto& least) {
    return reaches(std::max(0.0, exit.runway.effectiveLength()), least.first) &&
           reaches(std::max(0.0, exit.landing.effectiveLength()), least.second);
  });
  return fits ? runUp(c, {{0, kUnbounded}, {}, entrance.speedBooster}) : kNever;
}

RequirementId springBallBounce(const Crossing& c) {
  const Exit& exit = c.departure.exit;
  const std::string_view wanted = c.entrance.variant;
  const bool bounces = exit.kind == Out::SpringBallBounce;
  const bool matches = exit.kind == Out::Runway || (bounces && compatible(exit.variant, wanted)) ||
                       (exit.kind == Out::Mockball && compatible("controlled", wanted));
  if (!matches) return kNever;
  const bool mockball = !bounces || exit.variant == "controlled" || wanted == "controlled";
  Lowering& l = c.lowering;
  return l.all(
      {l.tech("canSpringBallBounce"), when(mockball, l.tech("canMockball")), runIntoBall(c)});
}

RequirementId stutter(const Crossing& c) {
  const Exit& exit = c.departure.exit;
  if (exit.kind != Out::Runway || c.departure.physics != Physics::Air ||
      exit.extraSpeed.least > 0) {
    return kNever;
  }
  Lowering& l = c.lowering;
  const bool charges = c.entrance.kind == In::StutterShinecharging;
  return l.all(
      {charges ? l.tech("canStutterWaterShineCharge") : l.bareTech("canStutterWaterShineCharge"),
       runUp(c, {c.entrance.tiles, {}, Choice::Yes}), charges ? shinecharge(l) : blueSpeed(l)});
}

/// Older data lets a run out of one room be a normal entrance into the next.
RequirementId runningInNormally(const Crossing& c) {
  Lowering& l = c.lowering;
  if (!l.conventions().runwaysLeadInNormally || c.departure.exit.kind != Out::Runway) return kNever;
  if (c.departure.fromDoor) return kFree;
  const double tiles = c.departure.exit.runway.effectiveLength();
  return l.any({heatBefore(c, runFrames(tiles, Booster::Off)),
                l.all({boosterRunsFast(l), heatBefore(c, runFrames(tiles, Booster::On))})});
}

}  // namespace

RequirementId lowerRunningCrossing(const Crossing& c) {
  const Exit& exit = c.departure.exit;
  const Entrance& entrance = c.entrance;
  Lowering& l = c.lowering;
  if (exit.blue == Choice::Yes) return kNever;
  const Run run{entrance.tiles, entrance.extraSpeed, entrance.speedBooster, entrance.reservedTiles};
  const bool adjacent = exit.kind == Out::Runway;

  if (entrance.kind == In::Normally) return runningInNormally(c);
  if ((entrance.kind == In::Running || entrance.kind == In::Jumping) && adjacent) {
    const bool dashes = entrance.kind == In::Running || entrance.tiles.least > 0;
    return l.all({when(dashes, l.tech("canDash")), runUp(c, run)});
  }
  if (entrance.kind == In::SpaceJumping && exit.kind == Out::SpaceJumping) {
    return l.all({l.item("SpaceJump"), l.tech("canSidePlatformCrossRoomJump"), l.tech("canDash"),
                  l.helper("h_trickyToCarryFlashSuit", kFree), runUp(c, run)});
  }
  if (entrance.kind == In::Spinning && (adjacent || exit.kind == Out::Spinning)) {
    return runUp(c, run);
  }
  if (entrance.kind == In::Mockball && (adjacent || exit.kind == Out::Mockball)) {
    return l.all({l.tech("canMockball"), runIntoBall(c)});
  }
  if (entrance.kind == In::SpringBallBounce) return springBallBounce(c);
  const bool stutters =
      entrance.kind == In::StutterShinecharging || entrance.kind == In::StutterGettingBlueSpeed;
  return stutters ? stutter(c) : kNever;
}

}  // namespace smtroid::metroid

// Entrances that need blue speed, a shinecharge or a shinespark from the room before.
#include <algorithm>

#include "region/metroid/lower/crossing.h"
#include "region/metroid/lower/damage.h"
#include "region/metroid/lower/running.h"
#include "region/metroid/lower/speed.h"

namespace smtroid::metroid {
namespace {

using In = Entrance::Kind;
using Out = Exit::Kind;

/// A run for blue speed that starts on the runway before the door.
struct BlueRun {
  /// The part of it that lies in the room entered.
  double tilesAfterDoor = 0;
  /// Crossed before the door, but of no use for gaining speed.
  double unusableTiles = 0;
  /// Spent in the room before, once the run is over.
  double extraFrames = 0;
  bool endsInSpeedball = false;
};

RequirementId heatOfRun(const Crossing& c, const BlueRun& run, double tilesNeeded) {
  const Departure& departure = c.departure;
  const bool heatedAfter = c.site.heated && c.entrance.runway.length > 0;
  double before = departure.exit.runway.effectiveLength();
  double after = std::max(0.0, run.tilesAfterDoor);
  double walkOut = 0;
  if (departure.heated && departure.fromDoor) {
    // Starting from the door, go no further into the heat than the run needs.
    before = std::clamp(tilesNeeded + run.unusableTiles - after, 0.0, std::max(0.0, before));
    after = std::min(after, tilesNeeded);
    if (before > 0) walkOut = runFrames(before, Booster::On) + kTurnFrames + kPositionFrames;
  }
  const ChargeTime time = chargeTime(before, after);
  const double frames = (departure.heated ? walkOut + time.beforeDoor + run.extraFrames : 0) +
                        (heatedAfter ? time.afterDoor : 0);
  return departure.heated || heatedAfter ? heatFrames(c.lowering, frames) : kFree;
}

/// The runway's length, speed, physics and heat; not the blue speed itself.
RequirementId onAdjacentRunway(const Crossing& c, const BlueRun& run) {
  const Exit& exit = c.departure.exit;
  if (exit.kind != Out::Runway) return kNever;
  Lowering& l = c.lowering;
  const double length = exit.runway.stutterLength() - run.unusableTiles + run.tilesAfterDoor;
  const Interval wanted = exit.extraSpeed.meet(c.entrance.extraSpeed);
  const bool heated = c.departure.heated || (c.site.heated && c.entrance.runway.length > 0);
  return l.all({traction(c), byShortCharge(l, heated, [&](double shortest) {
                  const double needed = run.endsInSpeedball ? l.skill().speedballTiles : shortest;
                  const double blueTiles = shortest + (length - needed);
                  if (blueSpeeds(shortest, blueTiles).meet(wanted).empty()) return kNever;
                  double used = needed;
                  while (used < length &&
                         blueSpeeds(shortest, shortest + (used - needed)).most < wanted.least) {
                    used += 0.5;
                  }
                  return heatOfRun(c, run, used);
                })});
}

/// Blue speed on a runway away from the door, whose heat the strat accounts for itself.
RequirementId onRemoteRunway(const Crossing& c) {
  const Exit& exit = c.departure.exit;
  if (exit.blue == Choice::No) return kNever;
  const Interval wanted = exit.extraSpeed.meet(c.entrance.extraSpeed);
  return c.lowering.all(
      {byShortCharge(c.lowering, c.departure.heated,
                     [&](double shortest) {
                       return onlyIf(
                           !blueSpeeds(shortest, exit.runway.stutterLength()).meet(wanted).empty());
                     }),
       blueSpeed(c.lowering)});
}

RequirementId storedSpark(Lowering& l) {
  if (!l.conventions().suitsSparkThroughDoors) return kNever;
  return l.any({lowerSuit(l, need::Suit::UseFlash), lowerSuit(l, need::Suit::BlueShinecharge)});
}

RequirementId shinecharged(const Crossing& c) {
  constexpr int kFramesToDoor = 10;
  Lowering& l = c.lowering;
  if (c.entrance.kind == In::ShinechargedJumping && c.departure.physics != Physics::Air) {
    return kNever;
  }
  RequirementId charge = kNever;
  if (c.departure.exit.kind == Out::Shinecharged) charge = kFree;
  if (c.departure.exit.kind == Out::Normally) charge = storedSpark(l);
  if (c.departure.exit.kind == Out::Runway) {
    charge = l.all({onAdjacentRunway(c, {0, 0, kFramesToDoor}), shinecharge(l),
                    spendChargeFrames(l, kFramesToDoor)});
  }
  if (charge == kNever) return kNever;
  return l.all({chargeMovement(l), charge, spendChargeFrames(l, c.entrance.framesRequired)});
}

RequirementId spark(const Crossing& c) {
  const Exit& exit = c.departure.exit;
  Lowering& l = c.lowering;
  bool midair = c.entrance.variant == "top";
  RequirementId source = kNever;
  if (exit.kind == Out::Spark) {
    source = onlyIf(compatible(exit.variant, c.entrance.variant));
    midair = exit.grounded == Choice::No ||
             (exit.grounded == Choice::Any && (midair || exit.variant == "top"));
  } else if (exit.kind == Out::Shinecharged) {
    source = chargeMovement(l);
  } else if (exit.kind == Out::Runway) {
    source = l.all({onAdjacentRunway(c, {}), shinecharge(l)});
  } else if (exit.kind == Out::Normally) {
    source = storedSpark(l);
    midair = false;
  }
  if (source == kNever) return kNever;
  const bool horizontal = !l.data().node({*c.site.room, c.door}).isVertical();
  return l.all({source, when(horizontal, l.tech("canHorizontalShinespark")),
                when(horizontal && midair, l.tech("canHorizontalMidairShinespark")),
                l.add(Cap{kChargeTimer, 0})});
}

RequirementId speedballing(const Crossing& c) {
  const Out kind = c.departure.exit.kind;
  Lowering& l = c.lowering;
  const RequirementId run =
      kind == Out::Spinning || kind == Out::Mockball
          ? onRemoteRunway(c)
          : onAdjacentRunway(c, {.tilesAfterDoor = c.entrance.runway.effectiveLength(),
                                 .endsInSpeedball = true});
  if (run == kNever) return kNever;
  return l.all({run, blueSpeed(l), l.tech("canSpeedball")});
}

RequirementId temporaryBlue(const Crossing& c) {
  constexpr double kFramesToLeave = 200;
  const Exit& exit = c.departure.exit;
  if (exit.kind != Out::TemporaryBlue && exit.kind != Out::Runway) return kNever;
  Lowering& l = c.lowering;
  const RequirementId source =
      exit.kind == Out::TemporaryBlue
          ? onlyIf(compatible(exit.variant, c.entrance.variant))
          : l.all({onAdjacentRunway(c, {0, 0, kFramesToLeave}), shinecharge(l)});
  return l.all({source, l.tech("canTemporaryBlue"), loseFlashSuit(l)});
}

RequirementId blueSpringBallBounce(const Crossing& c) {
  const Exit& exit = c.departure.exit;
  const std::string_view wanted = c.entrance.variant;
  Lowering& l = c.lowering;
  const bool fromMockball = exit.kind == Out::Mockball;
  RequirementId run = kNever;
  if (exit.kind == Out::Runway) {
    run = l.all(
        {onAdjacentRunway(c, {.unusableTiles = c.entrance.reservedTiles, .endsInSpeedball = true}),
         blueSpeed(l)});
  } else if ((fromMockball || exit.kind == Out::SpringBallBounce) &&
             compatible(fromMockball ? "controlled" : exit.variant, wanted) &&
             reaches(std::max(0.0, exit.landing.effectiveLength()), c.entrance.reservedTiles)) {
    run = onRemoteRunway(c);
  }
  if (run == kNever) return kNever;
  const bool controlled = fromMockball || exit.variant == "controlled" || wanted == "controlled";
  return l.all({run, l.tech("canSpringBallBounce"), when(controlled, l.tech("canSpeedball"))});
}

}  // namespace

RequirementId lowerBlueCrossing(const Crossing& c) {
  const Out exit = c.departure.exit.kind;
  const In entrance = c.entrance.kind;
  Lowering& l = c.lowering;
  if ((entrance == In::Shinecharging || entrance == In::GettingBlueSpeed) && exit == Out::Runway) {
    return l.all({onAdjacentRunway(c, {c.entrance.runway.effectiveLength()}),
                  entrance == In::Shinecharging ? shinecharge(l) : blueSpeed(l)});
  }
  if (entrance == In::Shinecharged || entrance == In::ShinechargedJumping) return shinecharged(c);
  if (entrance == In::Spark) return spark(c);
  if (entrance == In::Speedballing) return speedballing(c);
  if (entrance == In::TemporaryBlue) return temporaryBlue(c);
  if (entrance == In::BlueSpringBallBounce) return blueSpringBallBounce(c);
  if (entrance == In::BlueSpinning && exit == Out::Spinning) return onRemoteRunway(c);
  if (entrance == In::BlueSpinning && exit == Out::Runway) {
    return l.all({onAdjacentRunway(c, {0, c.entrance.reservedTiles}), blueSpeed(l)});
  }
  if (entrance == In::BlueSpaceJumping && exit == Out::SpaceJumping) {
    return l.all({onRemoteRunway(c), l.item("SpaceJump"), l.tech("canBlueSpaceJump"),
                  l.tech("canSidePlatformCrossRoomJump"),
                  l.helper("h_trickyToCarryFlashSuit", kFree)});
  }
  return kNever;
}

}  // namespace smtroid::metroid

#include "region/metroid/lower/exits.h"

#include <algorithm>

#include "region/metroid/lower/crossing.h"
#include "region/metroid/lower/damage.h"
#include "region/metroid/lower/running.h"
#include "region/metroid/lower/speed.h"

namespace smtroid::metroid {
namespace {

/// The least heat of any use of the runway. A strat that starts at the door may use none of it.
RequirementId runwayHeat(Lowering& l, const Strat& strat, const Site& site) {
  const Exit& exit = *strat.exit;
  const bool heated = exit.heated == Choice::Any ? site.heated : exit.heated == Choice::Yes;
  if (!heated || strat.from == strat.to) return kFree;
  return couldOutlastHeat(
      l, std::min(runFrames(exit.runway.effectiveLength(), Booster::On), kSetupFrames));
}

/// For a remote runway that is only for blue speed.
RequirementId blueRun(Lowering& l, const Exit& exit, const Site& site) {
  if (exit.blue != Choice::Yes) return kFree;
  return lowerRun(l, {need::Run::Kind::BlueSpeed, exit.runway}, site);
}

RequirementId sparkOut(Lowering& l, const Strat& strat, const Site& site) {
  if (l.data().node({*site.room, strat.to}).isVertical()) return kFree;
  const Exit& exit = *strat.exit;
  const bool midair =
      exit.grounded == Choice::No || (exit.grounded == Choice::Any && exit.variant == "top");
  return l.all(
      {l.tech("canHorizontalShinespark"), when(midair, l.tech("canHorizontalMidairShinespark"))});
}

}  // namespace

RequirementId impliedByExit(Lowering& lowering, const Strat& strat, const Site& site) {
  if (!strat.exit) return kFree;
  Lowering& l = lowering;
  const Exit& exit = *strat.exit;
  switch (exit.kind) {
    case Exit::Kind::Runway: return runwayHeat(l, strat, site);
    case Exit::Kind::Shinecharged: return chargeMovement(l);
    case Exit::Kind::TemporaryBlue: return l.tech("canTemporaryBlue");
    case Exit::Kind::Spark: return sparkOut(l, strat, site);
    case Exit::Kind::Spinning: return blueRun(l, exit, site);
    case Exit::Kind::Mockball:
      return l.all({l.tech("canMockball"), blueRun(l, exit, site),
                    when(exit.blue == Choice::Yes, l.tech("canSpeedball"))});
    case Exit::Kind::SpringBallBounce:
      return l.all({l.tech("canSpringBallBounce"), blueRun(l, exit, site)});
    case Exit::Kind::SpaceJumping:
      return l.all({l.item("SpaceJump"), l.helper("h_trickyToCarryFlashSuit", kFree),
                    blueRun(l, exit, site),
                    when(exit.blue == Choice::Yes, l.tech("canBlueSpaceJump"))});
    case Exit::Kind::GModeSetup:
      return l.all({reserveTriggerSetup(l), l.add(AtLeast{kReserves, 1}),
                    l.any({l.tech("canRMode"), l.tech("canGMode")})});
    case Exit::Kind::DoorFrameBelow: return l.any({l.tech("canWallJump"), l.item("SpaceJump")});
    case Exit::Kind::SidePlatform: return l.tech("canSidePlatformCrossRoomJump");
    case Exit::Kind::GrappleSwing: return l.tech("canPreciseGrapple");
    case Exit::Kind::GrappleJump: return l.tech("canGrappleJump");
    case Exit::Kind::GrappleTeleport: return l.tech("canGrappleTeleport");
    case Exit::Kind::SamusEaterTeleport: return l.tech("canSamusEaterTeleport");
    case Exit::Kind::SuperSink: return l.tech("canSuperSink");
    case Exit::Kind::Normally:
    case Exit::Kind::StoredFallSpeed:
    case Exit::Kind::GMode:
    case Exit::Kind::PlatformBelow:
    case Exit::Kind::Unknown: break;
  }
  return kFree;
}

}  // namespace smtroid::metroid

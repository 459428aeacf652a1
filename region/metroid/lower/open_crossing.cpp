#include "region/metroid/lower/open_crossing.h"

#include "region/metroid/lower/crossing.h"
#include "region/metroid/lower/speed.h"
#include "region/support/lists.h"

namespace smtroid::metroid {
namespace {

using In = Entrance::Kind;
using Out = Exit::Kind;

Departure bestDeparture(Out kind, const Entrance& entrance) {
  Departure departure;
  departure.exit.kind = kind;
  departure.exit.morphed = true;
  departure.heated = entrance.fromHeat == Choice::Yes;
  departure.throughToilet = entrance.throughToilet == Choice::Yes;
  return departure;
}

/// What holds whichever exit came before. Leaving something out here only adds states.
RequirementId impliedBy(Lowering& l, const Entrance& entrance, std::size_t door, const Site& site) {
  const auto from = [&](Out kind) {
    return lowerCrossing({l, bestDeparture(kind, entrance), entrance, door, site});
  };
  switch (entrance.kind) {
    case In::Shinecharging:
    case In::StutterShinecharging: return shinecharge(l);
    case In::GettingBlueSpeed:
    case In::StutterGettingBlueSpeed:
    case In::Speedballing:
    case In::BlueSpinning:
    case In::BlueSpaceJumping:
    case In::BlueSpringBallBounce: return blueSpeed(l);
    case In::TemporaryBlue: return l.any({loseFlashSuit(l), shinecharge(l)});
    case In::RMode: return from(Out::GModeSetup);
    case In::GMode: return l.any({from(Out::GModeSetup), from(Out::GMode)});
    case In::SidePlatform:
      return l.any(mapped(entrance.platforms, [&](const SidePlatform& platform) {
        return l.all({boosterSetting(l, platform.speedBooster), l.lower(platform.need, site)});
      }));
    case In::Unknown: return l.add(Unmodelled{});
    default: return kFree;
  }
}

}  // namespace

RequirementId lowerOpenCrossing(Lowering& lowering, const Entrance& entrance, std::size_t door,
                                const Site& site) {
  if (entrance.kind == In::Shinecharged || entrance.kind == In::ShinechargedJumping) {
    return spendChargeFrames(lowering, entrance.framesRequired);
  }
  return lowering.all(
      {lowering.add(Cap{kChargeTimer, 0}), impliedBy(lowering, entrance, door, site)});
}

RequirementId lowerOpenImmobileEntry(Lowering& lowering, const Site& site) {
  return lowering.all({lowering.add(Cap{kChargeTimer, 0}),
                       lowerImmobileEntry(lowering, bestDeparture(Out::GModeSetup, {}), site)});
}

RequirementId lowerCrossingOnceMobile(Lowering& lowering, const Entrance& entrance,
                                      std::size_t door, const Site& site) {
  Departure departure = bestDeparture(Out::GModeSetup, entrance);
  departure.regainedMobility = true;
  return lowerCrossing({lowering, departure, entrance, door, site});
}

}  // namespace smtroid::metroid

// How fast Samus gets on a runway and how long it takes her, by the tables of the strats manual.
// Speeds are extra run speeds, in sixteenths of a pixel a frame.
#pragma once

#include "region/metroid/model/passage.h"

namespace smtroid::metroid {

inline constexpr double kTopSpeedWithoutBooster = 0x20;
/// Turning round, and moonwalking into place.
inline constexpr double kTurnFrames = 8;
inline constexpr double kPositionFrames = 12;

enum class Booster { Off, On };
enum class RunwayEnd { Door, Ledge };

/// From a standstill, with dash held.
double runFrames(double tiles, Booster booster);

/// After that many effective tiles, up to a door.
double speedAfter(double tiles);
/// The fewest effective tiles that give the speed.
double tilesForSpeed(double speed);
/// The top speed at the end of a runway.
double topSpeed(const Runway& runway, RunwayEnd end);

/// The speeds at which a player who needs `shortestTiles` can be blue within `tiles`. It is empty
/// if the runway is too short.
Interval blueSpeeds(double shortestTiles, double tiles);

struct ChargeTime {
  double beforeDoor;
  double afterDoor;
};
/// How the run for blue speed divides between the two sides of a door.
ChargeTime chargeTime(double tilesBeforeDoor, double tilesAfterDoor);

}  // namespace smtroid::metroid

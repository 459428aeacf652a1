// The ways of leaving a room and of entering one: exit and entrance conditions.
#pragma once

#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "region/metroid/model/need.h"

namespace smtroid::metroid {

enum class Choice { Any, Yes, No };

inline constexpr double kUnbounded = std::numeric_limits<double>::infinity();

struct Interval {
  double least = -kUnbounded;
  double most = kUnbounded;

  bool contains(double value) const { return least <= value && value <= most; }
  bool empty() const { return least > most; }
  Interval meet(const Interval& other) const {
    return {std::max(least, other.least), std::min(most, other.most)};
  }
  bool operator==(const Interval&) const = default;
};

/// The properties that exits and entrances share. Each kind uses a few.
struct Passage {
  /// The adjacent, remote or side runway.
  Runway runway;
  /// In sixteenths of a pixel a frame.
  Interval extraSpeed;
  /// The `position`, `direction`, `movementType` or G-mode `mode`. Empty means any.
  std::string_view variant;
  bool morphed = false;
  int fallTiles = 0;
  /// Grapple blocks or Samus Eaters, each as text that is equal when they are.
  std::vector<std::string> blocks;

  bool operator==(const Passage&) const = default;
};

struct Exit : Passage {
  enum class Kind {
    Normally,
    Runway,
    Shinecharged,
    TemporaryBlue,
    Spark,
    Spinning,
    Mockball,
    SpringBallBounce,
    SpaceJumping,
    StoredFallSpeed,
    GModeSetup,
    GMode,
    DoorFrameBelow,
    PlatformBelow,
    SidePlatform,
    GrappleSwing,
    GrappleJump,
    GrappleTeleport,
    SamusEaterTeleport,
    SuperSink,
    Unknown
  };
  Kind kind = Kind::Normally;
  Runway landing{};
  Choice blue = Choice::Any;
  Choice grounded = Choice::Any;
  /// Overrides the room's own heat for a runway.
  Choice heated = Choice::Any;
  bool knockback = true;
  double height = 0;
  double leftPosition = 0;
  double rightPosition = 0;
  /// The older generation's shinecharge timer; absent for "auto".
  std::optional<int> framesRemaining{};

  bool operator==(const Exit&) const = default;
};

struct SidePlatform {
  double minTiles = 0;
  Interval height;
  Choice speedBooster = Choice::Any;
  /// "air", "water", or empty for any.
  std::string_view environment;
  std::vector<std::string> obstructions;
  Need need;
};

struct Entrance : Passage {
  enum class Kind {
    Normally,
    Running,
    Jumping,
    SpaceJumping,
    BlueSpaceJumping,
    Shinecharging,
    GettingBlueSpeed,
    Shinecharged,
    ShinechargedJumping,
    Spark,
    StutterShinecharging,
    StutterGettingBlueSpeed,
    BombBoost,
    DoorStuckSetup,
    Speedballing,
    TemporaryBlue,
    Spinning,
    BlueSpinning,
    Mockball,
    SpringBallBounce,
    BlueSpringBallBounce,
    StoredFallSpeed,
    RMode,
    GMode,
    WallJumpBelow,
    SpaceJumpBelow,
    PlatformBelow,
    SidePlatform,
    GrappleSwing,
    GrappleJump,
    GrappleTeleport,
    SamusEaterTeleport,
    SuperSink,
    Unknown
  };
  Kind kind = Kind::Normally;
  Choice throughToilet = Choice::No;
  Choice fromHeat = Choice::Any;
  Choice speedBooster = Choice::Any;
  Choice mobile = Choice::Any;
  Interval tiles{0, kUnbounded};
  Interval height{};
  double maxLeftPosition = kUnbounded;
  double minRightPosition = -kUnbounded;
  /// `unusableTiles` or `minLandingTiles`.
  double reservedTiles = 0;
  double adjacentMinTiles = kUnbounded;
  std::vector<std::pair<double, double>> remoteAndLandingMinTiles{};
  std::vector<SidePlatform> platforms{};
  /// The older generation's shinecharge timer.
  int framesRequired = 0;
};

}  // namespace smtroid::metroid

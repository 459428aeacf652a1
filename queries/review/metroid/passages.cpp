#include "queries/review/metroid/passages.h"

#include <algorithm>

namespace smtroid::metroid {
namespace {

bool covers(const Interval& wide, const Interval& narrow) { return wide.meet(narrow) == narrow; }
bool covers(Choice wide, Choice narrow) { return wide == Choice::Any || wide == narrow; }
bool covers(std::string_view wide, std::string_view narrow) {
  return wide.empty() || wide == narrow;
}

bool covers(const std::vector<std::string>& many, const std::vector<std::string>& few) {
  return std::ranges::all_of(
      few, [&](const std::string& one) { return std::ranges::count(many, one) > 0; });
}

bool covers(const Runway& longer, const Runway& shorter) {
  return longer.effectiveLength() >= shorter.effectiveLength() &&
         longer.stutterLength() >= shorter.stutterLength();
}

bool covers(const Passage& wide, const Passage& narrow) {
  return covers(wide.runway, narrow.runway) && covers(wide.extraSpeed, narrow.extraSpeed) &&
         covers(wide.variant, narrow.variant) && covers(wide.blocks, narrow.blocks) &&
         wide.morphed == narrow.morphed && wide.fallTiles == narrow.fallTiles;
}

bool covers(const SidePlatform& wide, const SidePlatform& narrow) {
  return wide.minTiles <= narrow.minTiles && covers(wide.height, narrow.height) &&
         covers(wide.environment, narrow.environment) &&
         covers(wide.obstructions, narrow.obstructions);
}

bool needsNoLongerRunways(const Entrance& entrance, const Entrance& other) {
  const auto isMatched = [&](const std::pair<double, double>& theirs) {
    return std::ranges::any_of(entrance.remoteAndLandingMinTiles, [&](const auto& ours) {
      return ours.first <= theirs.first && ours.second <= theirs.second;
    });
  };
  return covers(entrance.tiles, other.tiles) && entrance.reservedTiles <= other.reservedTiles &&
         entrance.adjacentMinTiles <= other.adjacentMinTiles &&
         std::ranges::all_of(other.remoteAndLandingMinTiles, isMatched);
}

}  // namespace

bool admitsAllOf(const Entrance& entrance, const Entrance& other) {
  const bool platformsMatch =
      other.platforms.empty() ||
      (!entrance.platforms.empty() && covers(entrance.platforms.front(), other.platforms.front()));
  return entrance.kind == other.kind && covers(entrance, other) && platformsMatch &&
         needsNoLongerRunways(entrance, other) &&
         covers(entrance.throughToilet, other.throughToilet) &&
         covers(entrance.fromHeat, other.fromHeat) &&
         covers(entrance.speedBooster, other.speedBooster) &&
         covers(entrance.mobile, other.mobile) && covers(entrance.height, other.height) &&
         entrance.maxLeftPosition >= other.maxLeftPosition &&
         entrance.minRightPosition <= other.minRightPosition;
}

bool servesAs(const Exit& exit, const Exit& other) {
  return exit.kind == other.kind && covers(exit, other) && covers(exit.landing, other.landing) &&
         covers(exit.blue, other.blue) && exit.grounded == other.grounded &&
         exit.heated == other.heated && (exit.knockback || !other.knockback) &&
         exit.height == other.height && exit.leftPosition <= other.leftPosition &&
         exit.rightPosition >= other.rightPosition;
}

}  // namespace smtroid::metroid

#include "region/metroid/lower/running.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace smtroid::metroid {
namespace {

constexpr double kSpeedTolerance = 1e-6;
constexpr double kTopSpeed = 0x70;

/// By runway length, from 0 tiles up to the 43 that reach the top speed.
using SpeedTable = std::array<int, 44>;
// clang-format off
constexpr SpeedTable kWallToDoor = {
    0x00, 0x07, 0x0D, 0x11, 0x15, 0x19, 0x1D, 0x20, 0x23, 0x27, 0x29, 0x2D, 0x2F, 0x32, 0x35,
    0x37, 0x3A, 0x3C, 0x3F, 0x41, 0x44, 0x46, 0x48, 0x4A, 0x4C, 0x4F, 0x51, 0x53, 0x55, 0x57,
    0x59, 0x5A, 0x5C, 0x5E, 0x60, 0x62, 0x64, 0x65, 0x67, 0x69, 0x6B, 0x6C, 0x6E, 0x70,
};
constexpr SpeedTable kWallToOpen = {
    0x00, 0x0A, 0x0E, 0x12, 0x16, 0x1A, 0x1E, 0x21, 0x24, 0x27, 0x2A, 0x2D, 0x30, 0x33, 0x35,
    0x38, 0x3A, 0x3D, 0x3F, 0x42, 0x44, 0x46, 0x48, 0x4A, 0x4D, 0x4F, 0x51, 0x53, 0x55, 0x57,
    0x59, 0x5B, 0x5C, 0x5E, 0x60, 0x62, 0x64, 0x65, 0x67, 0x69, 0x6B, 0x6C, 0x6E, 0x70,
};
constexpr SpeedTable kOpenToDoor = {
    0x00, 0x0B, 0x0F, 0x14, 0x17, 0x1B, 0x1F, 0x22, 0x25, 0x28, 0x2B, 0x2E, 0x31, 0x34, 0x36,
    0x39, 0x3B, 0x3E, 0x40, 0x43, 0x45, 0x47, 0x49, 0x4B, 0x4E, 0x50, 0x52, 0x54, 0x56, 0x58,
    0x5A, 0x5C, 0x5D, 0x5F, 0x61, 0x63, 0x65, 0x66, 0x68, 0x6A, 0x6C, 0x6D, 0x6F, 0x70,
};
constexpr SpeedTable kOpenToOpen = {
    0x00, 0x0C, 0x11, 0x15, 0x19, 0x1C, 0x20, 0x23, 0x26, 0x29, 0x2C, 0x2F, 0x31, 0x34, 0x37,
    0x39, 0x3C, 0x3E, 0x41, 0x43, 0x45, 0x47, 0x4A, 0x4C, 0x4E, 0x50, 0x52, 0x54, 0x56, 0x58,
    0x5A, 0x5C, 0x5D, 0x5F, 0x61, 0x63, 0x65, 0x66, 0x68, 0x6A, 0x6C, 0x6D, 0x6F, 0x70,
};
// clang-format on

double lookUp(const SpeedTable& table, double tiles) {
  if (tiles + 1 >= static_cast<double>(table.size())) return kTopSpeed;
  const double whole = std::floor(std::max(0.0, tiles));
  const auto row = static_cast<std::size_t>(whole);
  const double part = std::max(0.0, tiles) - whole;
  return std::floor(table[row] + part * (table[row + 1] - table[row]) + kSpeedTolerance);
}

struct BlueRow {
  double tiles;
  int ideal;
  /// By skill, from the easiest shortcharge to the hardest; 0 where it is too short for that skill.
  std::array<int, 7> fastest;
};
constexpr std::array<double, 7> kShortestBySkill = {25, 20, 16, 15, 14, 13, 11};
constexpr std::array<BlueRow, 10> kBlueRows = {{
    {11, 0x07, {0, 0, 0, 0, 0, 0, 0x07}},
    {12, 0x0B, {0, 0, 0, 0, 0, 0, 0x0B}},
    {13, 0x0F, {0, 0, 0, 0, 0, 0x12, 0x1E}},
    {14, 0x12, {0, 0, 0, 0, 0x1A, 0x24, 0x2A}},
    {15, 0x16, {0, 0, 0, 0x1B, 0x29, 0x2B, 0x2F}},
    {16, 0x1B, {0, 0, 0x23, 0x2B, 0x31, 0x33, 0x35}},
    {17, 0x1E, {0, 0, 0x29, 0x2D, 0x33, 0x38, 0x3A}},
    {20, 0x37, {0, 0x3A, 0x3C, 0x3E, 0x40, 0x41, 0x42}},
    {25, 0x48, {0x49, 0x4B, 0x4C, 0x4D, 0x4E, 0x4E, 0x4E}},
    {30, 0x59, {0x59, 0x59, 0x59, 0x59, 0x59, 0x59, 0x59}},
}};

template <class Column>
double interpolateBlue(double tiles, Column column) {
  tiles = std::clamp(tiles, kBlueRows.front().tiles, kBlueRows.back().tiles);
  std::size_t row = 0;
  while (row + 2 < kBlueRows.size() && kBlueRows[row + 1].tiles <= tiles) ++row;
  const BlueRow& below = kBlueRows[row];
  const BlueRow& above = kBlueRows[row + 1];
  const double part = (tiles - below.tiles) / (above.tiles - below.tiles);
  return std::floor(column(below) + part * (column(above) - column(below)) + kSpeedTolerance);
}

}  // namespace

double runFrames(double tiles, Booster booster) {
  tiles = std::max(0.0, tiles);
  if (tiles < 7) return 9 + 4 * tiles;
  if (booster == Booster::Off) return 13 + 64.0 / 19 * tiles;
  if (tiles < 17) return 15 + 3 * tiles;
  return tiles < 43 ? 32 + 2 * tiles : 47 + 64.0 / 39 * tiles;
}

double speedAfter(double tiles) { return lookUp(kOpenToDoor, tiles); }

double tilesForSpeed(double speed) {
  constexpr double kPixel = 1.0 / 16;
  double tiles = 0;
  while (speedAfter(tiles) < std::min(speed, kTopSpeed)) tiles += kPixel;
  return tiles;
}

double topSpeed(const Runway& runway, RunwayEnd end) {
  const double tiles = runway.length + runway.slopeBonus;
  if (runway.openEnds <= 0) return lookUp(kWallToDoor, tiles);
  if (end == RunwayEnd::Door) return lookUp(kOpenToDoor, tiles);
  return lookUp(runway.openEnds == 1 ? kWallToOpen : kOpenToOpen, tiles);
}

Interval blueSpeeds(double shortestTiles, double tiles) {
  if (tiles < shortestTiles - kSpeedTolerance) return {1, 0};
  std::size_t skill = 0;
  while (skill + 1 < kShortestBySkill.size() && kShortestBySkill[skill] > shortestTiles) ++skill;
  const double slowest =
      interpolateBlue(shortestTiles, [](const BlueRow& row) { return row.ideal; });
  const double fastest =
      tiles > kBlueRows.back().tiles
          ? speedAfter(tiles)
          : interpolateBlue(tiles, [&](const BlueRow& row) { return row.fastest[skill]; });
  return {slowest, std::max(slowest, fastest)};
}

ChargeTime chargeTime(double tilesBeforeDoor, double tilesAfterDoor) {
  constexpr double kFullSpeedTiles = 31.3;
  constexpr double kShortChargeFrames = 85;
  constexpr double kInitialSpeed = 0.125;
  const double before = std::max(0.0, tilesBeforeDoor);
  const double tiles = before + std::max(0.0, tilesAfterDoor);
  const bool fullSpeed = tiles >= kFullSpeedTiles;
  const double total = fullSpeed ? runFrames(tiles, Booster::On) : kShortChargeFrames;
  if (before == 0) return {0, total};
  if (fullSpeed) return {runFrames(before, Booster::On), total - runFrames(before, Booster::On)};

  const double acceleration = 2 * (tiles - kInitialSpeed * total) / (total * total);
  const double beforeDoor =
      acceleration <= kSpeedTolerance
          ? total * before / tiles
          : (std::sqrt(kInitialSpeed * kInitialSpeed + 2 * acceleration * before) - kInitialSpeed) /
                acceleration;
  return {beforeDoor, total - beforeDoor};
}

}  // namespace smtroid::metroid

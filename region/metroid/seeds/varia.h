// The files of the VARIA randomizer. Each reader gives a seed in our own format, or throws an
// InputError for one that the model cannot stand for.
#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "region/io/user_json.h"
#include "region/metroid/model/data.h"
#include "region/metroid/seeds/rom_image.h"

namespace smtroid::metroid {

Json readVariaRom(const RomImage& rom, const Data& data);
/// The randomizer's own JSON, which has the patch in base64 under `ips`.
Json readVariaPatchJson(const Json& output, const Data& data);

bool isVariaSolverText(std::string_view text);
Json readVariaSolverText(const std::string& text, const Data& data);
Json readVariaSolverJson(const Json& output, const Data& data);

// What the readers share.

/// In the order of their codes in a ROM.
inline constexpr std::array<std::string_view, 21> kVariaItems = {
    "ETank",     "Missile",      "Super",   "PowerBomb", "Bombs",       "Charge", "Ice",
    "HiJump",    "SpeedBooster", "Wave",    "Spazer",    "SpringBall",  "Varia",  "Gravity",
    "XRayScope", "Plasma",       "Grapple", "SpaceJump", "ScrewAttack", "Morph",  "ReserveTank"};

struct VariaLocation {
  std::string name;
  NodeRef node;
};
std::vector<VariaLocation> variaLocations(const Data& data);

struct VariaPatch {
  /// Zero if no byte shows it.
  std::uint32_t address = 0;
  unsigned value = 0;
  /// Any of these in the solver's list of patches shows it.
  std::vector<std::string> mentions;
};

/// A seed with no placement yet: from the ship, with the options and caveats of its patches.
Json variaSeed(const Data& data, const std::function<bool(const VariaPatch&)>& isPresent);
[[noreturn]] void refuseVaria(std::string_view feature);

}  // namespace smtroid::metroid

// The files of the VARIA randomizer. Each reader gives what it found in our own formats, or throws
// an InputError for what the model cannot stand for.
#pragma once

#include <string>
#include <string_view>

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

bool isVariaSkillPreset(const Json& value);
/// A skill object with what the preset knows up to `maxDifficulty`, which is null for "hard".
/// Techs and notables that the data lacks are skipped.
Json readVariaSkillPreset(const Json& preset, const Json& maxDifficulty, const Data& data);

/// What VARIA calls the item location with these ids. Empty if it has no name for it.
std::string variaLocationName(int room, int node);

}  // namespace smtroid::metroid

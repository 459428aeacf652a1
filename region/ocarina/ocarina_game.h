// The Ocarina of Time Randomizer, as a game that queries can be asked about.
#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "region/game.h"

namespace smtroid::ocarina {

/// Null if the folders do not hold its logic files.
std::unique_ptr<Game> loadGame(const std::vector<DataFolder>& folders);

/// Whether the folder holds its logic files, or is a checkout of the randomizer.
bool looksLikeData(const std::filesystem::path& folder);

}  // namespace smtroid::ocarina

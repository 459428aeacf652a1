#include "region/game.h"

#include <fmt/core.h>

#include "region/metroid/metroid_game.h"
#include "region/ocarina/ocarina_game.h"
#include "region/support/error.h"

namespace smtroid {

std::unique_ptr<Game> loadGame(const std::vector<DataFolder>& folders, unsigned jobs) {
  if (findOverlaid(folders, "items.json") != nullptr) {
    return std::make_unique<metroid::MetroidGame>(folders, jobs);
  }
  if (auto game = ocarina::loadGame(folders)) return game;
  throw InputError(
      fmt::format("{}: this is not a data set: it has no items.json or LogicHelpers.json. To use "
                  "it as an overlay, give the data "
                  "that it lies over first",
                  folders.front().name));
}

bool looksLikeData(const std::filesystem::path& folder) {
  std::error_code ignored;
  return (exists(folder / "items.json", ignored) && is_directory(folder / "region", ignored)) ||
         ocarina::looksLikeData(folder);
}

}  // namespace smtroid

// What the rest of the program needs from a game: its data, turned into a world and a start.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "region/io/data_folder.h"
#include "region/io/user_json.h"
#include "region/model/caveat.h"
#include "region/model/progress.h"
#include "region/names/world_names.h"

namespace smtroid {

struct Atlas;
struct Shuffle;

/// The keys of a query that only a game can interpret. Each is null when it was not given.
struct Setup {
  Json skill;
  Json rules;
  Json seed;
  /// What file names are relative to.
  std::filesystem::path folder;
  /// Of a multiworld, the one whose victory counts.
  Json world{};
};

struct Scenario {
  std::shared_ptr<const World> world;
  std::shared_ptr<const WorldNames> names;
  Placement placement;
  /// The starting items and flags, and the abilities that `skill` grants.
  Progress progress;
  /// Abilities that even the least skilled player has, which are no tricks.
  IdSet<ItemId> everyday;
  std::optional<PlaceId> start;
  std::vector<Caveat> caveats;
  /// The same setup with every default filled in and every file read in.
  Setup resolved;
  /// A few words on each, for people.
  std::string skillLabel;
  std::string rulesLabel;
  /// Empty for the data's own placement.
  std::string seedLabel;
  /// What the seed's settings say about where items lie. Null if they say nothing.
  std::shared_ptr<const Shuffle> shuffle;
  /// What the seed's own hints say, as entries of `knowledge`. Null if it has none.
  Json hints{};
};

class Game {
 public:
  Game() = default;
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  virtual ~Game() = default;

  /// Throws an InputError that names the key at fault. It remembers worlds, for any thread.
  virtual Scenario prepare(const Setup& setup) = 0;
  /// The names that `skill` accepts, from the least skilled up.
  virtual std::vector<std::string> tiers() const = 0;
  /// What the reader did not understand or found fault with, each with its place.
  virtual const std::vector<std::string>& warnings() const = 0;
  /// What players call an item, where that also reads as a list of other items.
  virtual std::vector<std::string> listLikeNames() const { return {}; }
  /// The rooms' map tiles. Null if the game has none.
  virtual std::shared_ptr<const Atlas> atlas() const { return nullptr; }
};

/// Recognises the game by the folders' content. Later folders overlay earlier ones.
std::unique_ptr<Game> loadGame(const std::vector<DataFolder>& folders, unsigned jobs);

/// Whether a folder holds logic data of a game that we know. It looks at a few file names only.
bool looksLikeData(const std::filesystem::path& folder);

}  // namespace smtroid

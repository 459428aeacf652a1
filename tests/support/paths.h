// Where the tests find their own worlds, the games' public data, and the outside cases.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <string>

namespace smtroid::testing {

/// The checkout, and the folder of the built program. CMake writes both into folders.cpp.
const char* sourceFolder();
const char* programFolder();

std::string sourcePath(const std::string& relative);
/// A world of a few rooms, with queries and the results that release 0.1 gave for them.
inline const std::string kSavedWorld = sourcePath("tests/worlds/saved");
/// An invented catalog in the format of sm-json-data, and rooms with the ids that the rules name.
inline const std::string kPlanet = sourcePath("tests/worlds/planet");
/// An overlay on it, with the names by which the lowering knows the format's older generation.
inline const std::string kOlderPlanet = sourcePath("tests/worlds/planet_older");
/// Invented logic in the format of the Ocarina of Time Randomizer.
inline const std::string kKingdom = sourcePath("tests/worlds/kingdom");

/// Under SMTROID_SHARED, or else the folder `shared` beside the checkout.
std::string sharedPath(const std::string& relative);
bool hasShared();
/// sm-current, sm-v0.10 or oot-8.2: in the shared folder, or else where scripts/get-data puts it.
std::string gameDataPath(const std::string& dataSet = "sm-current");
bool hasGameData(const std::string& dataSet = "sm-current");

/// A new, empty folder, which goes with the object.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  std::string path(const std::string& relative = "") const { return (root_ / relative).string(); }
  /// Returns the file's path.
  std::string write(const std::string& relative, const std::string& bytes) const;

 private:
  std::filesystem::path root_;
};

}  // namespace smtroid::testing

// scripts/count-tests reads these messages.
#define SKIP_UNLESS(condition, what) \
  if (!(condition)) GTEST_SKIP() << "needs " << (what)

#define REQUIRE_SHARED() \
  SKIP_UNLESS(::smtroid::testing::hasShared(), "the outside cases (set SMTROID_SHARED)")

/// Takes the name of a data set, unless that is sm-current.
#define REQUIRE_GAME_DATA(...)                              \
  SKIP_UNLESS(::smtroid::testing::hasGameData(__VA_ARGS__), \
              "the games' data (run scripts/get-data)")

/// The variable of the environment names a clone. Such a test may skip even in CI.
#define REQUIRE_HISTORY(variable) \
  SKIP_UNLESS(std::getenv(variable) != nullptr, "a whole git history (set " variable ")")

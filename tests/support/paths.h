// Where the tests find the checkout, and the real data and cases that lie beside it.
#pragma once

#include <filesystem>
#include <string>

namespace smtroid::testing {

/// The checkout, and the folder of the built program. CMake writes both into folders.cpp.
const char* sourceFolder();
const char* programFolder();

std::string sourcePath(const std::string& relative);
/// A world of a few rooms, with queries and the results that release 0.1 gave for them.
inline const std::string kSavedWorld = sourcePath("tests/worlds/saved");
/// Under SMTROID_SHARED, or else the folder `shared` beside the checkout.
std::string sharedPath(const std::string& relative);
bool hasShared();
/// In CI, a test that needs the shared material fails without it; elsewhere it skips.
bool sharedIsRequired();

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

#define REQUIRE_SHARED()                                                                      \
  if (!::smtroid::testing::hasShared()) {                                                     \
    ASSERT_FALSE(::smtroid::testing::sharedIsRequired())                                      \
        << "CI needs " << ::smtroid::testing::sharedPath("");                                 \
    GTEST_SKIP() << "needs the game data and cases in " << ::smtroid::testing::sharedPath("") \
                 << " (set SMTROID_SHARED)";                                                  \
  }                                                                                           \
  static_assert(true)

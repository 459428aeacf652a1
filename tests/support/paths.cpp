#include "tests/support/paths.h"

#include <cstdlib>
#include <fstream>
#include <stdexcept>

namespace smtroid::testing {

namespace fs = std::filesystem;

std::string sourcePath(const std::string& relative) {
  return (fs::path(sourceFolder()) / relative).lexically_normal().string();
}

std::string sharedPath(const std::string& relative) {
  const char* folder = std::getenv("SMTROID_SHARED");
  return (fs::path(folder != nullptr ? folder : sourcePath("../shared")) / relative).string();
}

bool hasShared() { return fs::is_directory(sharedPath("cases")); }

std::string gameDataPath(const std::string& dataSet) {
  const std::string shared = sharedPath("data/" + dataSet);
  return fs::is_directory(shared) ? shared : sourcePath("game-data/" + dataSet);
}

bool hasGameData(const std::string& dataSet) { return fs::is_directory(gameDataPath(dataSet)); }

ScratchFolder::ScratchFolder() {
  std::string pattern = (fs::temp_directory_path() / "smtroid test XXXXXX").string();
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot make " + pattern);
  root_ = pattern;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

std::string ScratchFolder::write(const std::string& relative, const std::string& bytes) const {
  fs::create_directories((root_ / relative).parent_path());
  std::ofstream(root_ / relative, std::ios::binary) << bytes;
  return path(relative);
}

}  // namespace smtroid::testing

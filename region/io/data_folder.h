// Where logic data comes from: a folder, a git revision of one, or the built-in demo world.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace smtroid {

/// Stands for the built-in demo world wherever a folder can be given.
inline constexpr std::string_view kDemoData = "builtin:demo";

/// JSON, and the Python at the top of a folder, in which a randomizer keeps its tables.
inline bool isDataFile(std::string_view path) {
  return path.ends_with(".json") || (path.ends_with(".py") && path.find('/') == path.npos);
}

struct DataFile {
  /// For messages.
  std::string name;
  std::function<std::string()> read;
};

struct DataFolder {
  std::string name;
  /// Those that isDataFile() accepts, by their path within the folder.
  std::map<std::string, DataFile> files;

  /// Opens `DIR`, `DIR@REV` or kDemoData. Throws an InputError if it cannot.
  static DataFolder open(const std::string& source);
  /// A folder that exists only in memory.
  static DataFolder of(const std::string& name, const std::map<std::string, std::string>& texts);

  /// The files under a folder such as "region/", in order.
  std::vector<const DataFile*> under(std::string_view prefix) const;
};

/// The file of the last folder that has one at this path, or null.
const DataFile* findOverlaid(const std::vector<DataFolder>& folders, const std::string& path);

}  // namespace smtroid

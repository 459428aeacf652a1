#include "region/io/data_folder.h"

#include <fmt/core.h>

#include "region/io/embedded.h"
#include "region/io/git_revision.h"
#include "region/io/text_file.h"
#include "region/support/error.h"

namespace smtroid {
namespace {

namespace fs = std::filesystem;

DataFolder openDemo() {
  constexpr std::string_view kPrefix = "demo/world/";
  std::map<std::string, std::string> texts;
  for (const EmbeddedFile& file : embeddedFiles()) {
    if (file.path.starts_with(kPrefix)) texts.emplace(file.path.substr(kPrefix.size()), file.bytes);
  }
  return DataFolder::of(std::string(kDemoData), texts);
}

DataFolder openDirectory(const std::string& source) {
  // No game keeps its data deeper, and the bound also ends any cycle of links.
  constexpr int kDeepest = 6;
  constexpr int kMostEntries = 100'000;
  DataFolder folder{source, {}};
  int entries = 0;
  const auto options = fs::directory_options::follow_directory_symlink |
                       fs::directory_options::skip_permission_denied;
  try {
    for (fs::recursive_directory_iterator entry(source, options), end; entry != end; ++entry) {
      if (++entries > kMostEntries) {
        throw InputError(
            fmt::format("{}: it holds more than {} files and folders", source, kMostEntries));
      }
      const fs::path& path = entry->path();
      const bool hidden = path.filename().string().starts_with('.');
      if (hidden || entry.depth() >= kDeepest) entry.disable_recursion_pending();
      const std::string relative = path.lexically_relative(source).generic_string();
      if (hidden || !isDataFile(relative) || entry->is_directory()) continue;
      folder.files[relative] = {path.lexically_normal().string(),
                                [path] { return readFile(path); }};
    }
  } catch (const fs::filesystem_error& error) {
    throw InputError(fmt::format("{}: cannot be read: {}", source, error.code().message()));
  }
  return folder;
}

}  // namespace

DataFolder DataFolder::open(const std::string& source) {
  if (source == kDemoData) return openDemo();
  std::error_code ignored;
  if (fs::is_directory(source, ignored)) return openDirectory(source);
  if (const auto named = splitRevision(source)) {
    return of(source, within(source, [&] {
                return readJsonAtRevision(named->directory, named->revision);
              }));
  }
  throw InputError(fmt::format("{}: {}", source,
                               fs::exists(source, ignored)
                                   ? "logic data must be a folder, not a file"
                                   : "there is no such folder"));
}

DataFolder DataFolder::of(const std::string& name,
                          const std::map<std::string, std::string>& texts) {
  DataFolder folder{name, {}};
  for (const auto& [path, text] : texts) {
    folder.files[path] = {fmt::format("{}/{}", name, path), [copy = text] { return copy; }};
  }
  return folder;
}

std::vector<const DataFile*> DataFolder::under(std::string_view prefix) const {
  std::vector<const DataFile*> found;
  for (const auto& [path, file] : files) {
    if (path.starts_with(prefix)) found.push_back(&file);
  }
  return found;
}

const DataFile* findOverlaid(const std::vector<DataFolder>& folders, const std::string& path) {
  for (auto folder = folders.rbegin(); folder != folders.rend(); ++folder) {
    if (const auto found = folder->files.find(path); found != folder->files.end()) {
      return &found->second;
    }
  }
  return nullptr;
}

}  // namespace smtroid

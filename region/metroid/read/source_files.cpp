#include "region/metroid/read/source_files.h"

#include "region/io/text_file.h"
#include "region/support/error.h"

namespace smtroid::metroid {

namespace fs = std::filesystem;

std::string SourceFiles::read(const fs::path& path) {
  constexpr std::ptrdiff_t kMostReadsOfOneFile = 2;
  if (std::ranges::count(sources_, path, &Source::path) >= kMostReadsOfOneFile) {
    throw InputError(path.string() + ": it is its own base");
  }
  std::string bytes = readFile(path);
  sources_.push_back({path, std::hash<std::string>()(bytes)});
  return bytes;
}

Json SourceFiles::readJson(const fs::path& path) {
  std::string text = decodeText(read(path));
  return within(path.string(), [&] { return parseUserJson(std::move(text)); });
}

bool SourceFiles::exists(const fs::path& path) {
  std::error_code ignored;
  if (fs::is_regular_file(path, ignored)) return true;
  sources_.push_back({path, std::nullopt});
  return false;
}

bool SourceFiles::unchanged() const {
  return std::ranges::all_of(sources_, [](const Source& source) {
    std::error_code ignored;
    const fs::file_status status = fs::status(source.path, ignored);
    // A pipe can be read only once.
    if (!fs::is_regular_file(status)) return !source.hash || fs::is_fifo(status);
    return source.hash && *source.hash == std::hash<std::string>()(readFile(source.path));
  });
}

bool namesAFile(const std::string& word, const fs::path& folder) {
  std::error_code ignored;
  return word.find_first_of("./\\") != std::string::npos ||
         fs::is_regular_file(folder / word, ignored);
}

}  // namespace smtroid::metroid

// Files of the source tree that the build compiles in: the demo world and the tables of facts.
#pragma once

#include <span>
#include <string_view>

namespace smtroid {

struct EmbeddedFile {
  /// Relative to the root of the source tree.
  std::string_view path;
  std::string_view bytes;
};

std::span<const EmbeddedFile> embeddedFiles();
/// Throws std::logic_error if the build did not embed the file.
std::string_view embeddedFile(std::string_view path);

}  // namespace smtroid

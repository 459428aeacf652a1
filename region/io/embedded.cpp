#include "region/io/embedded.h"

#include <stdexcept>
#include <string>

namespace smtroid {

std::string_view embeddedFile(std::string_view path) {
  for (const EmbeddedFile& file : embeddedFiles()) {
    if (file.path == path) return file.bytes;
  }
  throw std::logic_error("not embedded: " + std::string(path));
}

}  // namespace smtroid

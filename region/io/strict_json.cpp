#include "region/io/strict_json.h"

#include <utility>

namespace smtroid {

std::string asStrictJson(const std::string& text) {
  std::string strict;
  strict.reserve(text.size());
  bool inString = false;
  bool escaped = false;
  bool inComment = false;
  std::size_t breaks = 0;
  for (const char letter : text) {
    inComment = letter == '#' || (inComment && letter != '\n' && letter != '\r');
    if (inComment) continue;
    const bool blank = inString && (letter == '\n' || letter == '\r' || letter == '\t');
    strict += blank ? ' ' : letter;
    if (blank && letter == '\n') ++breaks;
    if (letter == '"' && !escaped) {
      inString = !inString;
      strict.append(std::exchange(breaks, 0), '\n');
    }
    escaped = letter == '\\' && !escaped;
  }
  return strict;
}

}  // namespace smtroid

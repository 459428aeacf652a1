#include "src/report/words.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "region/io/data_sources.h"

namespace smtroid::report {

std::string joined(Texts parts, std::string_view separator) {
  std::erase(parts, "");
  return fmt::format("{}", fmt::join(parts, separator));
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string copiesOf(const std::string& name, int count) {
  return count == 1 ? name : fmt::format("{} x{}", name, count);
}

std::string inWords(std::string_view camelCase) {
  std::string words;
  for (const char letter : camelCase) {
    const auto byte = static_cast<unsigned char>(letter);
    if (std::isupper(byte) != 0) words += ' ';
    words += static_cast<char>(std::tolower(byte));
  }
  return words;
}

std::string describeData(Texts sources) {
  std::ranges::replace(sources, std::string(kDemoData), std::string("the built-in demo world"));
  return joined({sources.front(), joined(Texts(sources.begin() + 1, sources.end()))},
                ", overlaid with ");
}

}  // namespace smtroid::report

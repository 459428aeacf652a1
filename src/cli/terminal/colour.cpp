#include "src/cli/terminal/colour.h"

#include <fmt/core.h>

#include <array>

namespace smtroid {
namespace {

constexpr std::string_view kBold = "1";
constexpr std::string_view kGreen = "1;32";
constexpr std::string_view kRed = "1;31";
constexpr std::string_view kYellow = "1;33";
constexpr std::string_view kCyan = "36";

struct Cue {
  std::string_view words;
  std::string_view colour;
};

constexpr std::array<Cue, 11> kOpenings = {{{"yes:", kGreen},
                                            {"ok ", kGreen},
                                            {"holds ", kGreen},
                                            {"no:", kRed},
                                            {"FAILED", kRed},
                                            {"FAILS", kRed},
                                            {"unknown:", kYellow},
                                            {"unknown ", kYellow},
                                            {"?? ", kYellow},
                                            {"Reason:", kYellow},
                                            {"Caveat:", kYellow}}};
constexpr std::array<Cue, 3> kSeverities = {
    {{" error:", kRed}, {" warning:", kYellow}, {" note:", kCyan}}};

std::string painted(std::string_view line, std::size_t from, std::size_t size,
                    std::string_view colour) {
  return fmt::format("{}\x1b[{}m{}\x1b[0m{}", line.substr(0, from), colour, line.substr(from, size),
                     line.substr(from + size));
}

}  // namespace

std::string coloured(std::string_view line, bool afterBlank) {
  if (line.starts_with(' ')) {
    // What a step of a route uses and changes.
    const std::size_t notes = line.ends_with(']') ? line.find("  [") : std::string_view::npos;
    if (notes == std::string_view::npos) return std::string(line);
    return painted(line, notes + 2, line.size() - notes - 2, kCyan);
  }
  for (const Cue& cue : kOpenings) {
    if (line.starts_with(cue.words)) return painted(line, 0, cue.words.size(), cue.colour);
  }
  for (const Cue& cue : kSeverities) {
    if (const std::size_t at = line.find(cue.words); at != std::string_view::npos)
      return painted(line, at, cue.words.size(), cue.colour);
  }
  return afterBlank && !line.empty() ? painted(line, 0, line.size(), kBold) : std::string(line);
}

}  // namespace smtroid

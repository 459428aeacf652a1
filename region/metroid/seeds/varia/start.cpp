// Where a ROM starts, and what comes with that start.
#include <fmt/core.h>

#include "region/metroid/seeds/varia/draft.h"

namespace smtroid::metroid::varia {

void readStart(const RomImage& rom, Draft& draft) {
  const Json& starts = table("starts")["starts"];
  constexpr unsigned kUnwritten = 0xFFFF;
  const unsigned word = rom.word(0x10F200, kUnwritten);
  if (word == kUnwritten) return;
  const auto start = starts.find(fmt::format("{:04X}", word));
  if (start == starts.end()) {
    return draft.refuse(
        fmt::format("an unknown start (area {}, save station {})", word / 256, word % 256));
  }
  draft.json()["start"] = draft.place(start->at("at"));
  for (const std::string& option : asStrings(start->at("options"))) draft.turnOn(option);
}

}  // namespace smtroid::metroid::varia

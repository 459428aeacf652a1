// The numbers that VARIA's customizer changes in a finished seed.
#include <fmt/core.h>

#include "region/metroid/seeds/varia/draft.h"

namespace smtroid::metroid::varia {
namespace {

/// Release 2025.06.10 counts extra tanks in a byte, which code follows. Later ones have the energy
/// in a word.
void readStartingTanks(const RomImage& rom, Draft& draft) {
  constexpr std::uint32_t kAddress = 0x10F470;
  constexpr unsigned kCodeAfterTheByte = 0xE2;
  constexpr unsigned kUnwritten = 0xFFFF;
  const unsigned word = rom.word(kAddress, kUnwritten);
  if (word == kUnwritten || word == 0) return;
  const bool counted = rom.byte(kAddress + 1).value_or(kCodeAfterTheByte) == kCodeAfterTheByte;
  if (!counted && word % 100 != 99)
    return draft.refuse(fmt::format("a starting energy of {}", word));
  const unsigned tanks = counted ? word % 256 : word / 100;
  if (tanks > 0) draft.json()["startingItems"]["ETank"] = tanks;
}

void readHeatRate(const RomImage& rom, Draft& draft) {
  constexpr unsigned kUsual = 0x40;
  const unsigned rate = rom.writtenByte(0x6E387).value_or(kUsual);
  if (rate != kUsual) draft.json()["heat"] = static_cast<double>(rate) / kUsual;
}

}  // namespace

void readCustomizer(const RomImage& rom, Draft& draft) {
  readStartingTanks(rom, draft);
  readHeatRate(rom, draft);
}

}  // namespace smtroid::metroid::varia

#include "region/metroid/seeds/rom_image.h"

#include <fmt/core.h>

#include <algorithm>
#include <boost/crc.hpp>

#include "region/names/names.h"
#include "region/support/error.h"

namespace smtroid::metroid {
namespace {

constexpr std::size_t kOriginalSize = std::size_t{3} << 20U;
constexpr std::uint32_t kOriginalChecksum = 0xD63ED5F8;
constexpr std::size_t kTitleAddress = 0x7FC0;
constexpr std::string_view kTitle = "Super Metroid        ";

std::string_view withoutHeader(std::string_view bytes) {
  constexpr std::size_t kHeaderSize = 512;
  return bytes.substr(bytes.size() % (2 * kHeaderSize) == kHeaderSize ? kHeaderSize : 0);
}

std::string_view titleOf(std::string_view rom) {
  return rom.substr(std::min(kTitleAddress, rom.size()), kTitle.size());
}

class PatchCursor {
 public:
  explicit PatchCursor(std::string_view bytes) : bytes_(bytes) {}

  std::string_view rest() const { return bytes_.substr(at_); }

  std::string_view take(std::size_t count) {
    if (rest().size() < count) {
      throw InputError(fmt::format("the IPS patch is truncated: it ends after {} bytes, {}",
                                   bytes_.size(), rest().empty() ? "with no EOF" : "in a record"));
    }
    at_ += count;
    return bytes_.substr(at_ - count, count);
  }

  std::size_t bigEndian(std::size_t count) {
    std::size_t value = 0;
    for (const char part : take(count)) value = value * 256 + static_cast<unsigned char>(part);
    return value;
  }

 private:
  std::string_view bytes_;
  std::size_t at_ = 0;
};

void requireWholeGame(std::size_t size, std::string_view what) {
  if (size >= kOriginalSize) return;
  throw InputError(fmt::format("{} {} bytes, and the game has {}", what, size, kOriginalSize));
}

}  // namespace

bool RomImage::hasTheGamesTitle(std::string_view bytes) {
  return titleOf(withoutHeader(bytes)) == kTitle;
}

std::string RomImage::whyNotTheGame(std::string_view bytes) {
  const std::string_view title = titleOf(withoutHeader(bytes));
  if (title.size() < kTitle.size()) return "it is too short to be a ROM, and is no other seed";
  std::string shown(title);
  std::erase_if(shown, [](char letter) { return letter < ' ' || letter > '~'; });
  shown.erase(shown.find_last_not_of(' ') + 1);
  if (foldName(shown).find("maprando") != std::string::npos) {
    return "a Map Rando ROM cannot be read; give the spoiler.json from the seed's page or, while "
           "a race keeps that locked, its settings.json";
  }
  return fmt::format(R"(a ROM of another game: its title is {}, not "Super Metroid")",
                     quote(shown));
}

RomImage RomImage::ofRom(std::string_view bytes) {
  const std::string_view rom = withoutHeader(bytes);
  requireWholeGame(rom.size(), "the ROM is truncated: it has");
  RomImage image;
  image.records_.push_back({0, rom.size(), rom});
  return image;
}

RomImage RomImage::ofPatch(std::string_view bytes) {
  constexpr std::string_view kEnd = "EOF";
  if (!isPatch(bytes)) throw InputError("this is not an IPS patch");
  PatchCursor cursor(bytes);
  cursor.take(std::string_view("PATCH").size());
  RomImage image;
  while (!cursor.rest().starts_with(kEnd)) {
    Record& record = image.records_.emplace_back();
    record.offset = cursor.bigEndian(3);
    const std::size_t length = cursor.bigEndian(2);
    record.length = length == 0 ? cursor.bigEndian(2) : length;
    record.bytes = cursor.take(length == 0 ? 1 : length);
  }
  cursor.take(kEnd.size());
  if (cursor.rest().size() == 3) {
    requireWholeGame(cursor.bigEndian(3), "the IPS patch cuts the ROM down to");
  } else if (!cursor.rest().empty()) {
    throw InputError(
        fmt::format("the IPS patch has {} stray bytes after its EOF", cursor.rest().size()));
  }
  return image;
}

std::optional<unsigned> RomImage::byte(std::uint32_t address) const {
  const auto record = std::find_if(records_.rbegin(), records_.rend(), [&](const Record& one) {
    return one.offset <= address && address < one.offset + one.length;
  });
  if (record == records_.rend()) return std::nullopt;
  return static_cast<unsigned char>(
      record->bytes[record->bytes.size() == 1 ? 0 : address - record->offset]);
}

std::optional<unsigned> RomImage::writtenByte(std::uint32_t address) const {
  constexpr std::uint32_t kAround = 4;
  for (std::uint32_t near = address - kAround; near <= address + kAround; ++near) {
    if (byte(near) != 0) return byte(address);
  }
  return std::nullopt;
}

unsigned RomImage::word(std::uint32_t address, unsigned original) const {
  return byte(address).value_or(original % 256) + 256 * byte(address + 1).value_or(original / 256);
}

bool RomImage::isOriginalGame() const {
  if (records_.size() != 1 || records_.front().bytes.size() != kOriginalSize) return false;
  boost::crc_32_type checksum;
  checksum.process_bytes(records_.front().bytes.data(), kOriginalSize);
  return checksum.checksum() == kOriginalChecksum;
}

}  // namespace smtroid::metroid

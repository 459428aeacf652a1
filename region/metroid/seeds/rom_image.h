// The bytes of a ROM, or those of them that an IPS patch writes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace smtroid::metroid {

/// It refers to the bytes that it was made from.
class RomImage {
 public:
  /// Drops a copier header. Throws an InputError if the ROM is cut short.
  static RomImage ofRom(std::string_view bytes);
  /// Throws an InputError if the patch is cut short.
  static RomImage ofPatch(std::string_view bytes);

  static bool hasTheGamesTitle(std::string_view bytes);
  /// For bytes that lack the title.
  static std::string whyNotTheGame(std::string_view bytes);
  static bool isPatch(std::string_view bytes) { return bytes.starts_with("PATCH"); }

  /// Absent where a patch leaves the original alone.
  std::optional<unsigned> byte(std::uint32_t address) const;
  /// The same, but also absent where a ROM is blank, so that a zero is one that somebody wrote.
  std::optional<unsigned> writtenByte(std::uint32_t address) const;
  /// Little-endian. A byte that a patch leaves alone is taken from `original`.
  unsigned word(std::uint32_t address, unsigned original) const;
  bool isOriginalGame() const;

 private:
  struct Record {
    std::size_t offset = 0;
    std::size_t length = 0;
    /// `length` bytes, or one to repeat.
    std::string_view bytes;
  };
  /// Later ones win.
  std::vector<Record> records_;
};

}  // namespace smtroid::metroid

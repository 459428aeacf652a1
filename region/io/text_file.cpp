#include "region/io/text_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "region/support/error.h"

namespace smtroid {
namespace {

void appendUtf8(std::string& text, char32_t point) {
  if (point < 0x80) {
    text.push_back(static_cast<char>(point));
    return;
  }
  const unsigned extra = 1U + (point >= 0x800 ? 1U : 0U) + (point >= 0x10000 ? 1U : 0U);
  text.push_back(static_cast<char>((0xFF80U >> extra) | (point >> (6 * extra))));
  for (unsigned left = extra; left > 0; --left) {
    text.push_back(static_cast<char>(0x80U | ((point >> (6 * (left - 1))) & 0x3FU)));
  }
}

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
  const auto unit = [&](std::size_t at) -> char32_t {
    const auto high = static_cast<unsigned char>(bytes[at + (bigEndian ? 0 : 1)]);
    const auto low = static_cast<unsigned char>(bytes[at + (bigEndian ? 1 : 0)]);
    return high * 256U + low;
  };
  std::string text;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    char32_t point = unit(at);
    if (point >= 0xD800 && point < 0xDC00 && at + 3 < bytes.size()) {
      at += 2;
      point = 0x10000 + ((point - 0xD800) << 10U) + (unit(at) & 0x3FFU);
    }
    appendUtf8(text, point);
  }
  return text;
}

}  // namespace

std::string readFile(const std::filesystem::path& path) {
  const auto fail = [&](const std::string& cause) {
    return InputError(fmt::format("{}: cannot be read: {}", path.string(), cause));
  };
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"),
                                                             std::fclose);
  if (!file) throw fail(std::generic_category().message(errno));

  const std::string tooLarge = fmt::format("it is larger than {} MiB", kMaxFileBytes >> 20U);
  std::error_code noSize;  // A pipe has none, and is read until it ends.
  const std::uintmax_t expected = std::filesystem::file_size(path, noSize);
  if (!noSize && expected > kMaxFileBytes) throw fail(tooLarge);

  constexpr std::size_t kSpare = 4096;  // Room to see the end, and for the JSON parser's padding.
  std::string bytes((noSize ? 0 : expected) + kSpare, '\0');
  std::size_t size = 0;
  while (true) {
    size += std::fread(bytes.data() + size, 1, bytes.size() - size, file.get());
    if (size > kMaxFileBytes) throw fail(tooLarge);
    if (size < bytes.size()) break;
    bytes.resize(std::min(size * 2, kMaxFileBytes + kSpare));
  }
  if (std::ferror(file.get()) != 0) throw fail(std::generic_category().message(errno));
  bytes.resize(size);
  return bytes;
}

std::string decodeText(std::string bytes) {
  const std::string_view view = bytes;
  if (view.starts_with("\xEF\xBB\xBF")) return bytes.substr(3);
  if (view.starts_with("\xFF\xFE")) return fromUtf16(view.substr(2), false);
  if (view.starts_with("\xFE\xFF")) return fromUtf16(view.substr(2), true);
  if (view.size() >= 2 && (view[0] == '\0') != (view[1] == '\0')) {
    return fromUtf16(view, view[0] == '\0');
  }
  return bytes;
}

std::string describePosition(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  const std::size_t lineStart = before.rfind('\n') + 1;  // Wraps to 0 on the first line.
  return fmt::format("line {}, column {}", std::ranges::count(before, '\n') + 1,
                     before.size() - lineStart + 1);
}

}  // namespace smtroid

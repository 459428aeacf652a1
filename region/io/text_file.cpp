#include "region/io/text_file.h"

#include <fmt/core.h>

#include <algorithm>
#include <boost/endian/arithmetic.hpp>
#include <boost/locale/encoding_utf.hpp>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include "region/io/read_watch.h"
#include "region/support/error.h"

namespace smtroid {
namespace {

using BigEndian = boost::endian::big_uint16_t;
using LittleEndian = boost::endian::little_uint16_t;

template <class Unit>
std::string fromUtf16(std::string_view bytes) {
  const auto* units = reinterpret_cast<const Unit*>(bytes.data());
  return boost::locale::conv::utf_to_utf<char>(units, units + bytes.size() / sizeof(Unit));
}

}  // namespace

std::string readFile(const std::filesystem::path& path) {
  const auto fail = [&](const std::string& cause) {
    return InputError(fmt::format("{}: cannot be read: {}", path.string(), cause));
  };
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"),
                                                             std::fclose);
  if (!file) throw fail(std::generic_category().message(errno));
  ReadWatch::noteRead(path);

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
  if (view.starts_with("\xFF\xFE")) return fromUtf16<LittleEndian>(view.substr(2));
  if (view.starts_with("\xFE\xFF")) return fromUtf16<BigEndian>(view.substr(2));
  if (view.size() >= 2 && (view[0] == '\0') != (view[1] == '\0')) {
    return view[0] == '\0' ? fromUtf16<BigEndian>(view) : fromUtf16<LittleEndian>(view);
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

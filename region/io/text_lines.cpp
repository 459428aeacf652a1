#include "region/io/text_lines.h"

#include <fmt/core.h>

#include "region/io/text_file.h"
#include "region/support/error.h"

namespace smtroid {
namespace {

using namespace std::string_literals;

constexpr std::size_t kMaxLineBytes = std::size_t{32} << 20U;

}  // namespace

void TextLines::recogniseEncoding() {
  const bool little = bytes_ == "\xFF\xFE" || bytes_ == "{\0"s;
  if (!little && bytes_ != "\xFE\xFF" && bytes_ != "\0{"s) return;
  mark_ = little ? "\xFF\xFE" : "\xFE\xFF";
  newline_ = little ? "\n\0"s : "\0\n"s;
}

bool TextLines::next() {
  bytes_.clear();
  std::streambuf& buffer = *in_.rdbuf();
  for (int byte = buffer.sbumpc(); byte != std::streambuf::traits_type::eof();
       byte = buffer.sbumpc()) {
    // Past the limit, only enough is kept to see where the line ends.
    if (bytes_.size() == kMaxLineBytes + 4) bytes_.resize(kMaxLineBytes + 2);
    bytes_.push_back(static_cast<char>(byte));
    if (first_ && bytes_.size() == 2) recogniseEncoding();
    if (bytes_.size() % newline_.size() == 0 && bytes_.ends_with(newline_)) break;
  }
  first_ = false;
  return !bytes_.empty();
}

std::string TextLines::text() const {
  if (bytes_.size() > kMaxLineBytes) {
    throw InputError(fmt::format("the line is longer than {} MiB", kMaxLineBytes >> 20U));
  }
  std::string line = decodeText(bytes_.starts_with(mark_) ? bytes_ : mark_ + bytes_);
  line.erase(line.find_last_not_of("\r\n") + 1);
  return line;
}

}  // namespace smtroid

#include "src/formats/text/text_block.h"

namespace smtroid {

std::string printable(std::string_view text) {
  std::string shown;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const auto byte = static_cast<unsigned char>(text[at]);
    const auto next = static_cast<unsigned char>(at + 1 < text.size() ? text[at + 1] : 0);
    if (byte == 0xC2 && next >= 0x80 && next < 0xA0) {  // The second range of controls, in UTF-8.
      shown += fmt::format("\\x{:02x}", next);
      ++at;
    } else if (byte < 0x20 || byte == 0x7F) {
      shown += fmt::format("\\x{:02x}", byte);
    } else {
      shown += text[at];
    }
  }
  return shown;
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

void TextBlock::wrapped(const std::string& label, const std::vector<std::string>& words) {
  std::string current = label;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (at > 0 && current.size() + words[at].size() + 2 > kWidth) {
      line("{}", current);
      current.assign(label.size(), ' ');
    } else if (at > 0) {
      current += " ";
    }
    current += words[at] + (at + 1 < words.size() ? "," : "");
  }
  line("{}", current);
}

void TextBlock::paragraph(std::size_t indent, std::string_view text) {
  while (indent + text.size() > kWidth) {
    const std::size_t space = text.rfind(' ', kWidth - indent);
    if (space == std::string_view::npos) break;
    line("{:{}}{}", "", indent, text.substr(0, space));
    text.remove_prefix(space + 1);
  }
  line("{:{}}{}", "", indent, text);
}

}  // namespace smtroid

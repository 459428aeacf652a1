#include "src/formats/text/text_block.h"

#include "region/names/names.h"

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
  return withDirectionsEscaped(std::move(shown));
}

void TextBlock::wrapped(std::string lead, std::string_view text, std::string_view separator) {
  const std::size_t kept = separator.size() - 1;
  while (lead.size() + text.size() > kWidth) {
    const std::size_t end = text.rfind(separator, kWidth - lead.size() - kept);
    const std::size_t at = end != std::string_view::npos ? end : text.find(separator);
    if (at == std::string_view::npos) break;
    line("{}{}", lead, text.substr(0, at + kept));
    text.remove_prefix(at + separator.size());
    lead.assign(lead.size(), ' ');
  }
  line("{}{}", lead, text);
}

}  // namespace smtroid

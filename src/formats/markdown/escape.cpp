#include "src/formats/markdown/escape.h"

#include <fmt/core.h>

#include <cctype>

#include "src/formats/text/text_block.h"

namespace smtroid {
namespace {

bool isWordAt(std::string_view text, std::size_t at) {
  return at < text.size() && std::isalnum(static_cast<unsigned char>(text[at])) != 0;
}

/// Where GitHub would go on to make a mention, a link or an emoji, which no backslash prevents.
bool startsLink(std::string_view text, std::size_t at) {
  if (text[at] == ':') return text.substr(at).starts_with("://") || isWordAt(text, at + 1);
  if (text[at] == '.') return text.substr(0, at).ends_with("www");
  return (text[at] == '@' || text[at] == '#') && isWordAt(text, at + 1);
}

bool isMarkup(std::string_view text, std::size_t at) {
  const char letter = text[at];
  if (letter == '_') return at == 0 || !isWordAt(text, at - 1) || !isWordAt(text, at + 1);
  // What would start a list, a rule, a heading or a quotation.
  if (letter == '-' || letter == '+' || letter == '=' || letter == '>') return at == 0;
  if (letter == '.' || letter == ')') return at > 0 && text.find_first_not_of("0123456789") == at;
  return std::string_view("\\`*[]<&|~#$").find(letter) != std::string_view::npos;
}

std::string fenceFor(std::string_view text, std::size_t shortest) {
  std::string fence(shortest, '`');
  while (text.find(fence) != std::string_view::npos) fence += '`';
  return fence;
}

}  // namespace

std::string markdownText(std::string_view text) {
  std::string line = printable(text);
  line.erase(0, line.find_first_not_of(' '));
  std::string escaped;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (isMarkup(line, at)) escaped += '\\';
    escaped += line[at];
    if (startsLink(line, at)) escaped += "&#8288;";  // A word joiner, which has no width.
  }
  return escaped;
}

std::string markdownCode(std::string_view text) {
  const std::string line = printable(text);
  const bool padded = line.empty() || line.starts_with('`') || line.ends_with('`');
  return fmt::format("{0}{1}{2}{1}{0}", fenceFor(line, 1), padded ? " " : "", line);
}

std::string markdownBlock(std::string_view line, std::string_view language) {
  return fmt::format("{0}{1}\n{2}\n{0}\n", fenceFor(line, 3), language, printable(line));
}

}  // namespace smtroid

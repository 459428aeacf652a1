#include "region/ocarina/read/python_tokens.h"

#include <fmt/core.h>

#include <algorithm>

#include "region/support/error.h"

namespace smtroid::ocarina {
namespace {

bool isInWord(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
         (letter >= '0' && letter <= '9') || letter == '_' || letter == '.' ||
         static_cast<unsigned char>(letter) >= 0x80;
}

bool isQuote(char letter) { return letter == '\'' || letter == '"'; }

/// One quote, or three.
std::string_view openingOf(std::string_view text) {
  return text.substr(0, text.starts_with("'''") || text.starts_with(R"(""")") ? 3 : 1);
}

}  // namespace

void PythonTokens::fail(std::string_view message) const {
  throw InputError(
      fmt::format("line {}: {}", 1 + std::ranges::count(text_.substr(0, start_), '\n'), message));
}

void PythonTokens::skipSpace() {
  for (start_ = end_; start_ < text_.size(); ++start_) {
    const char letter = text_[start_];
    if (letter == '#') {
      start_ = std::min(text_.find('\n', start_), text_.size()) - 1;
    } else if (letter == '\\') {
      start_ = std::min(text_.find('\n', start_), text_.size() - 1);
    } else if (letter == '\n' && (depth_ > 0 || kind_ == Kind::Newline)) {
      lineStart_ = start_ + 1;
    } else if (letter != ' ' && letter != '\t' && letter != '\r' && letter != '\f') {
      return;
    }
  }
}

void PythonTokens::advance() {
  if (kind_ == Kind::Newline) lineStart_ = end_;
  if (kind_ == Kind::Sign) {
    const char sign = text_[start_];
    if (sign == '(' || sign == '[' || sign == '{') ++depth_;
    if ((sign == ')' || sign == ']' || sign == '}') && --depth_ < 0)
      fail("a bracket is closed that was not opened");
  }
  before_ = end_;
  skipSpace();
  end_ = start_;
  if (start_ == text_.size()) {
    if (depth_ > 0) fail("the file ends inside brackets");
    kind_ = Kind::End;
    return;
  }
  while (end_ < text_.size() && isInWord(text_[end_])) ++end_;
  // A text may have a prefix, as in rb'...'.
  if (end_ < text_.size() && isQuote(text_[end_]) &&
      token().find_first_not_of("rRbBfFuU") == std::string_view::npos) {
    readText(end_);
  } else if (end_ > start_) {
    kind_ = Kind::Word;
  } else {
    kind_ = text_[start_] == '\n' ? Kind::Newline : Kind::Sign;
    end_ += text_.substr(start_).starts_with("==") ? 2U : 1U;
  }
}

void PythonTokens::readText(std::size_t quote) {
  const std::string_view opening = openingOf(text_.substr(quote));
  for (std::size_t at = quote + opening.size(); at < text_.size(); ++at) {
    if (text_[at] == '\\') {
      at += text_.substr(at).starts_with("\\\r\n") ? 2U : 1U;
    } else if (text_[at] == '\n' && opening.size() == 1) {
      break;
    } else if (text_[at] == opening.front() && text_.substr(at).starts_with(opening)) {
      end_ = at + opening.size();
      kind_ = Kind::Text;
      return;
    }
  }
  fail("a text has no closing quote");
}

bool PythonTokens::accept(std::string_view token) {
  if (!is(token)) return false;
  advance();
  return true;
}

std::string contentOf(std::string_view token) {
  const std::size_t quote = token.find_first_of("'\"");
  const bool raw = token.substr(0, quote).find_first_of("rR") != std::string_view::npos;
  const std::size_t quotes = openingOf(token.substr(quote)).size();
  const std::string_view body = token.substr(quote + quotes, token.size() - quote - 2 * quotes);
  std::string content;
  for (std::size_t at = 0; at < body.size(); ++at) {
    // No name in a table has any other escape.
    const bool escape = !raw && body[at] == '\\' && at + 1 < body.size() &&
                        (isQuote(body[at + 1]) || body[at + 1] == '\\');
    content += body[escape ? ++at : at];
  }
  return content;
}

}  // namespace smtroid::ocarina

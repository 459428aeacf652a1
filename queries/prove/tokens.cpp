#include "queries/prove/tokens.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "region/names/names.h"
#include "region/support/error.h"

namespace smtroid {
namespace {

bool isAscii(char letter) { return static_cast<unsigned char>(letter) < 0x80; }
bool startsCharacter(char letter) { return (static_cast<unsigned char>(letter) & 0xC0U) != 0x80; }
bool isLetter(char letter) {
  return !isAscii(letter) || std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

class Lexer {
 public:
  explicit Lexer(std::string_view claim) : rest_(claim) {}

  Token next() {
    take(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size()));
    const std::size_t column = column_;
    if (rest_.empty()) return {Token::Kind::End, "", column};
    if (isLetter(rest_.front())) return {Token::Kind::Word, take(wordLength()), column};
    if (rest_.front() == '"' || rest_.front() == '\'')
      return {Token::Kind::String, quoted(), column};
    for (const std::string_view sign : {"<->", "->", ">=", "<=", "==", "(", ")"}) {
      if (rest_.starts_with(sign)) return {Token::Kind::Sign, take(sign.size()), column};
    }
    throw InputError(fmt::format("column {}: unexpected {}; the operators are {}", column,
                                 quote(rest_.substr(0, 1)), "not, and, or, ->, <->, >=, <=, =="));
  }

 private:
  std::string take(std::size_t length) {
    std::string taken(rest_.substr(0, length));
    column_ += static_cast<std::size_t>(std::ranges::count_if(taken, startsCharacter));
    rest_.remove_prefix(length);
    return taken;
  }

  /// A hyphen between letters belongs to the word, as in Hi-Jump.
  std::size_t wordLength() const {
    const auto letterAt = [&](std::size_t at) { return at < rest_.size() && isLetter(rest_[at]); };
    std::size_t length = 0;
    while (letterAt(length) || (letterAt(length + 1) && rest_[length] == '-')) ++length;
    return length;
  }

  std::string quoted() {
    std::string text;
    for (std::size_t at = 1; at < rest_.size(); ++at) {
      if (rest_[at] == rest_.front()) {
        take(at + 1);
        return text;
      }
      if (rest_[at] == '\\' && at + 1 < rest_.size()) ++at;
      text += rest_[at];
    }
    throw InputError(fmt::format("column {}: this quote is never closed", column_));
  }

  std::string_view rest_;
  std::size_t column_ = 1;
};

}  // namespace

std::vector<Token> tokensOf(std::string_view claim) {
  Lexer lexer(claim);
  std::vector<Token> tokens = {lexer.next()};
  while (tokens.back().kind != Token::Kind::End) tokens.push_back(lexer.next());
  return tokens;
}

}  // namespace smtroid

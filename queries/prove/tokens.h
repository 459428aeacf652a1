// Splits a claim into words, strings and signs.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace smtroid {

struct Token {
  enum class Kind { Word, String, Sign, End };
  Kind kind;
  /// A string is without its quotes.
  std::string text;
  /// From 1, in characters.
  std::size_t column;
};

/// The last is Kind::End. Throws an InputError that gives the column.
std::vector<Token> tokensOf(std::string_view claim);

}  // namespace smtroid

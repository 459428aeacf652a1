// Splits Python into tokens, as far as it takes to find where its literals begin and end.
#pragma once

#include <string>
#include <string_view>

namespace smtroid::ocarina {

class PythonTokens {
 public:
  enum class Kind { End, Newline, Word, Text, Sign };

  /// Each call throws an InputError with the line, for a text or a bracket that is not closed.
  explicit PythonTokens(std::string_view text) : text_(text) { advance(); }

  Kind kind() const { return kind_; }
  std::string_view token() const { return text_.substr(start_, end_ - start_); }
  bool is(std::string_view token) const { return kind_ != Kind::Text && this->token() == token; }
  bool endsLine() const { return kind_ == Kind::End || kind_ == Kind::Newline; }
  /// How many brackets are open before the token.
  int depth() const { return depth_; }
  std::size_t offset() const { return start_; }
  /// Of the first token of a line.
  std::size_t indent() const { return start_ - lineStart_; }
  /// From an offset to the end of the token before this one.
  std::string_view since(std::size_t offset) const {
    return text_.substr(offset, before_ > offset ? before_ - offset : 0);
  }

  void advance();
  bool accept(std::string_view token);
  [[noreturn]] void fail(std::string_view message) const;

 private:
  void skipSpace();
  void readText(std::size_t quote);

  std::string_view text_;
  Kind kind_ = Kind::Newline;
  std::size_t start_ = 0;
  std::size_t end_ = 0;
  std::size_t before_ = 0;
  std::size_t lineStart_ = 0;
  int depth_ = 0;
};

/// What a token of the kind Text stands for.
std::string contentOf(std::string_view token);

}  // namespace smtroid::ocarina

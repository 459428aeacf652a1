#include "region/ocarina/read/rule.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>

#include "region/names/names.h"
#include "region/support/error.h"

namespace smtroid::ocarina {
namespace {

using Kind = Rule::Kind;

constexpr int kMaxNesting = 60;

bool isSpace(char letter) { return std::isspace(static_cast<unsigned char>(letter)) != 0; }
bool isWordLetter(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

class Parser {
 public:
  explicit Parser(std::string_view text) : text_(text) { advance(); }

  Rule whole() {
    Rule rule = either();
    if (!token_.empty()) fail("the end of the rule");
    return rule;
  }

 private:
  [[noreturn]] void fail(std::string_view expected) const {
    constexpr std::size_t kShown = 30;
    const std::size_t shown = std::min(end_, kShown);
    throw InputError(fmt::format(
        "expected {}{}, found {}", expected,
        shown == 0 ? "" : " after " + quote(onOneLine(text_.substr(end_ - shown, shown))),
        token_.empty() ? "the end" : quote(token_)));
  }

  void advance() {
    end_ = start_ + token_.size();
    start_ = end_;
    while (start_ < text_.size() && isSpace(text_[start_])) ++start_;
    const std::string_view rest = text_.substr(start_);
    auto size =
        static_cast<std::size_t>(std::ranges::find_if_not(rest, isWordLetter) - rest.begin());
    if (rest.starts_with('\'')) {
      size = rest.find('\'', 1);
      if (size++ == std::string_view::npos) throw InputError("no closing quote in " + quote(rest));
    } else if (size == 0) {
      size = rest.starts_with("==") || rest.starts_with("!=") ? 2 : 1;
    }
    token_ = rest.substr(0, size);
  }

  bool accept(std::string_view token) {
    if (token_ != token) return false;
    advance();
    return true;
  }

  void expect(std::string_view token) {
    if (!accept(token)) fail(quote(token));
  }

  Rule since(std::size_t start, Rule rule) const {
    rule.source = text_.substr(start, end_ - start);
    return rule;
  }

  Rule chain(Kind kind, std::string_view word, Rule (Parser::*part)()) {
    const std::size_t start = start_;
    Rule first = (this->*part)();
    if (token_ != word) return first;
    Rule rule{kind};
    rule.parts.push_back(std::move(first));
    while (accept(word)) rule.parts.push_back((this->*part)());
    return since(start, std::move(rule));
  }

  Rule either() { return chain(Kind::Or, "or", &Parser::both); }
  Rule both() { return chain(Kind::And, "and", &Parser::negation); }

  /// Every cycle of the grammar passes through here.
  Rule negation() {
    if (++nesting_ > kMaxNesting) {
      throw InputError(fmt::format("the rule is nested more than {} deep", kMaxNesting));
    }
    const std::size_t start = start_;
    Rule rule{Kind::Not};
    if (accept("not")) {
      rule.parts.push_back(negation());
    } else {
      rule = comparison();
    }
    --nesting_;
    return since(start, std::move(rule));
  }

  Rule comparison() {
    constexpr std::array<std::pair<std::string_view, Kind>, 4> kSigns = {
        {{"==", Kind::Equal}, {"!=", Kind::Unequal}, {"<", Kind::Less}, {"in", Kind::In}}};
    Rule left = atom();
    for (const auto& [sign, kind] : kSigns) {
      if (!accept(sign)) continue;
      Rule rule{kind};
      rule.parts.push_back(std::move(left));
      rule.parts.push_back(atom());
      return rule;
    }
    return left;
  }

  Rule atom() {
    const std::size_t start = start_;
    if (accept("(")) return since(start, parenthesis());
    const std::string_view token = token_;
    if (token.empty() || token == "and" || token == "or" || token == "not" || token == "in" ||
        (!isWordLetter(token.front()) && token.front() != '\'')) {
      fail("a name, a number, a text or \"(\"");
    }
    Rule rule{Kind::Name, token};
    if (token.front() == '\'') {
      rule = {Kind::Text, token.substr(1, token.size() - 2)};
    } else if (token == "True" || token == "False") {
      rule = {Kind::Boolean, {}, token == "True" ? 1 : 0};
    } else if (std::isdigit(static_cast<unsigned char>(token.front())) != 0) {
      rule = {Kind::Number, {}, number()};
    }
    advance();
    if (rule.kind == Kind::Name) readArguments(rule);
    return since(start, std::move(rule));
  }

  int number() const {
    int value = 0;
    const char* end = token_.data() + token_.size();
    const auto [last, error] = std::from_chars(token_.data(), end, value);
    if (error != std::errc() || last != end || value > kMaxCount) {
      fail(fmt::format("a number up to {}", kMaxCount));
    }
    return value;
  }

  void readArguments(Rule& rule) {
    if (accept("(")) {
      rule.kind = Kind::Call;
      do {
        rule.parts.push_back(either());
      } while (accept(","));
      expect(")");
    } else if (accept("[")) {
      rule.kind = Kind::Index;
      rule.parts.push_back(either());
      expect("]");
    }
  }

  Rule parenthesis() {
    Rule rule = either();
    if (accept(",")) {
      Rule count{Kind::Count};
      count.parts.push_back(std::move(rule));
      count.parts.push_back(either());
      rule = std::move(count);
    }
    expect(")");
    return rule;
  }

  std::string_view text_;
  /// Empty at the end.
  std::string_view token_;
  /// Where the token starts, and where the one before it ends.
  std::size_t start_ = 0;
  std::size_t end_ = 0;
  int nesting_ = 0;
};

}  // namespace

Rule Rule::parse(std::string_view text) { return Parser(text).whole(); }

std::string identifierOf(std::string_view name) {
  constexpr std::string_view kDropped = "'()[]-";
  std::string identifier;
  for (const char letter : name) {
    if (kDropped.find(letter) == std::string_view::npos) identifier += letter == ' ' ? '_' : letter;
  }
  return identifier;
}

std::string onOneLine(std::string_view text) {
  std::string line;
  line.reserve(text.size());
  for (const char letter : text) {
    if (!isSpace(letter)) {
      line += letter;
    } else if (!line.empty() && line.back() != ' ') {
      line += ' ';
    }
  }
  if (line.ends_with(' ')) line.pop_back();
  return line;
}

}  // namespace smtroid::ocarina

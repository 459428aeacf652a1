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
bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }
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
      size = rest.size() > 1 && rest[1] == '=' ? 2 : 1;
    } else if (isDigit(rest.front()) && rest.substr(size).starts_with('.')) {
      size = std::min(rest.find_first_not_of("0123456789", size + 1), rest.size());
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

  /// The other signs are written with these four, `not`, and the sides swapped.
  Rule comparison() {
    constexpr std::array<std::pair<std::string_view, Kind>, 8> kSigns = {{{"==", Kind::Equal},
                                                                          {"!=", Kind::Unequal},
                                                                          {"<", Kind::Less},
                                                                          {"in", Kind::In},
                                                                          {">", Kind::Less},
                                                                          {"<=", Kind::Less},
                                                                          {">=", Kind::Less},
                                                                          {"not", Kind::In}}};
    const std::size_t start = start_;
    Rule left = atom();
    for (const auto& [sign, kind] : kSigns) {
      if (!accept(sign)) continue;
      if (sign == "not") expect("in");
      Rule rule{kind};
      rule.parts.push_back(std::move(left));
      rule.parts.push_back(atom());
      if (sign == ">" || sign == "<=") std::swap(rule.parts[0], rule.parts[1]);
      if (sign != "<=" && sign != ">=" && sign != "not") return rule;
      Rule opposite{Kind::Not};
      opposite.parts.push_back(since(start, std::move(rule)));
      return opposite;
    }
    return left;
  }

  Rule atom() {
    const std::size_t start = start_;
    if (accept("(")) return since(start, parenthesis());
    if (accept("[")) return since(start, series({Kind::List}, "]"));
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
    } else if (isDigit(token.front())) {
      const double value = number();
      rule = {Kind::Number, {}, static_cast<int>(value)};
      rule.fraction = value - rule.number;
    }
    advance();
    if (rule.kind == Kind::Name) readArguments(rule);
    return since(start, std::move(rule));
  }

  double number() const {
    double value = 0;
    const char* end = token_.data() + token_.size();
    const auto [last, error] = std::from_chars(token_.data(), end, value, std::chars_format::fixed);
    if (error != std::errc() || last != end || value > kMaxCount) {
      fail(fmt::format("a number up to {}", kMaxCount));
    }
    return value;
  }

  Rule series(Rule rule, std::string_view closing) {
    do {
      rule.parts.push_back(either());
    } while (accept(","));
    expect(closing);
    return rule;
  }

  void readArguments(Rule& rule) {
    if (accept("(")) {
      if (!accept(")")) rule = series({Kind::Call, rule.name}, ")");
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

#include "region/ocarina/read/python.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "region/names/names.h"
#include "region/ocarina/read/python_tokens.h"
#include "region/support/error.h"

namespace smtroid::ocarina {
namespace {

class LiteralParser {
 public:
  explicit LiteralParser(std::string_view text) : in_(text) {}

  std::vector<PythonFile::Assignment> assignments() && {
    std::vector<PythonFile::Assignment> all;
    std::string_view owner;
    std::size_t bodyIndent = 0;
    while (in_.kind() != Token::End) {
      const std::size_t indent = in_.indent();
      if (indent == 0) owner = {};
      if (indent == 0 || bodyIndent == 0) bodyIndent = indent;
      if (indent == 0 && in_.accept("class")) {
        owner = in_.token();
      } else if (indent == 0 || (!owner.empty() && indent == bodyIndent)) {
        const std::string_view name = in_.token();
        if (passesTarget()) all.push_back({owner, name, rightSide()});
        requireFew(all.size(), "assignments");
      }
      while (!in_.endsLine()) in_.advance();
      in_.advance();
    }
    return all;
  }

 private:
  using Token = PythonTokens::Kind;
  using Form = Literal::Kind;
  enum class Place { Key, Value };

  void requireFew(std::size_t count, std::string_view what) const {
    if (count > kMaxPythonEntries)
      in_.fail(fmt::format("there are more than {} {}", kMaxPythonEntries, what));
  }

  /// Reads `name =` or `name: type =`.
  bool passesTarget() {
    if (in_.kind() != Token::Word || in_.is("else") || in_.is("try")) return false;
    in_.advance();
    if (in_.accept(":")) {
      while (!in_.endsLine() && (in_.depth() > 0 || !in_.is("="))) in_.advance();
    }
    return in_.accept("=");
  }

  /// A tuple needs no brackets here.
  Literal rightSide() {
    const std::size_t start = in_.offset();
    Literal first = value(Place::Value);
    if (!in_.is(",")) return first;
    Literal tuple{Form::List};
    tuple.parts.push_back(std::move(first));
    while (in_.accept(",") && !in_.endsLine()) tuple.parts.push_back(value(Place::Value));
    tuple.source = in_.since(start);
    return tuple;
  }

  bool closes() const { return in_.is(")") || in_.is("]") || in_.is("}"); }
  bool endsValue(Place place) const {
    return in_.endsLine() || in_.is(",") || closes() || in_.is("for") || in_.is("=") ||
           (place == Place::Key && in_.is(":"));
  }

  Literal value(Place place) {
    const int depth = in_.depth();
    if (depth > kMaxPythonNesting)
      in_.fail(fmt::format("brackets are nested more than {} deep", kMaxPythonNesting));
    if (++values_ > kMaxPythonValues)
      in_.fail(fmt::format("the file has more than {} values", kMaxPythonValues));
    const std::size_t start = in_.offset();
    Literal read = primary();
    for (; in_.depth() > depth || !endsValue(place); in_.advance()) read = {};
    // Brackets around one value are not part of it.
    if (read.source.empty()) read.source = in_.since(start);
    return read;
  }

  Literal primary() {
    if (in_.kind() == Token::Text) {
      while (in_.kind() == Token::Text) in_.advance();
      return {Form::Text};
    }
    if (in_.is("(") || in_.is("[") || in_.is("{")) return bracketed({Form::List});
    const bool negative = in_.accept("-");
    if (in_.kind() != Token::Word || in_.is("for")) return {};
    const std::string_view word = in_.token();
    in_.advance();
    if (word.front() >= '0' && word.front() <= '9') return integer(word, negative ? -1 : 1);
    if (negative) return {};
    if (word == "None") return {Form::None};
    if (word == "True" || word == "False") return {Form::Boolean, word == "True" ? 1 : 0};
    const Literal named{.kind = in_.is("(") ? Form::Call : Form::Name, .name = word};
    return in_.is("(") ? bracketed(named) : named;
  }

  static Literal integer(std::string_view word, int sign) {
    const bool hexadecimal = word.starts_with("0x") || word.starts_with("0X");
    if (hexadecimal) word.remove_prefix(2);
    std::int64_t number = 0;
    const char* end = word.data() + word.size();
    const auto [last, error] = std::from_chars(word.data(), end, number, hexadecimal ? 16 : 10);
    return error == std::errc() && last == end ? Literal{Form::Integer, sign * number} : Literal();
  }

  /// What is not a plain series of values is left unread, for value() to skip.
  Literal bracketed(Literal whole) {
    const bool braces = in_.is("{");
    bool groups = in_.is("(") && whole.kind == Form::List;
    std::size_t keys = 0;
    for (in_.advance(); !closes(); groups = false) {
      Literal part = value(braces ? Place::Key : Place::Value);
      if (braces && in_.accept(":")) {
        ++keys;
        whole.parts.push_back(std::exchange(part, value(Place::Value)));
      } else if (whole.kind == Form::Call && part.kind == Form::Name && in_.accept("=")) {
        const std::string_view keyword = part.name;
        part = value(Place::Value);
        part.keyword = keyword;
      }
      if (groups && in_.accept(")")) return part;
      whole.parts.push_back(std::move(part));
      requireFew(whole.parts.size() - keys, "entries in one table");
      if (!closes() && !in_.accept(",")) return {};
    }
    in_.advance();
    if (braces && whole.parts.size() == 2 * keys) whole.kind = Form::Dictionary;
    return keys == 0 || whole.kind == Form::Dictionary ? std::move(whole) : Literal();
  }

  PythonTokens in_;
  int values_ = 0;
};

}  // namespace

const Literal* Literal::find(std::string_view key) const {
  for (std::size_t at = 0; at < parts.size(); ++at) {
    if (kind == Kind::Call && parts[at].keyword == key) return &parts[at];
    if (kind == Kind::Dictionary && at % 2 == 0 && parts[at].kind == Kind::Text &&
        parts[at].text() == key)
      return &parts[at + 1];
  }
  return nullptr;
}

std::string Literal::text() const {
  // Texts side by side are one, also across lines.
  const std::string enclosed = fmt::format("({})", source);
  std::string content;
  for (PythonTokens in(enclosed); !in.endsLine(); in.advance()) {
    if (in.kind() == PythonTokens::Kind::Text) content += contentOf(in.token());
  }
  return content;
}

PythonFile::PythonFile(std::string name, std::string text)
    : name_(std::move(name)), text_(std::move(text)) {
  if (text_.size() > kMaxPythonBytes)
    throw InputError(fmt::format("{}: it is larger than {} MiB", name_, kMaxPythonBytes >> 20U));
  assignments_ = within(name_, [&] { return LiteralParser(text_).assignments(); });
}

const Literal& PythonFile::at(std::string_view name) const {
  for (const Assignment& one : assignments_) {
    if (one.owner.empty() && one.name == name) return one.value;
  }
  lacks(name);
}

void PythonFile::lacks(std::string_view what) const {
  throw InputError(fmt::format("{}: it does not define {}", name_, what));
}

std::string PythonFile::textOf(const Literal& value) const {
  if (value.kind != Literal::Kind::Text) fail(value, "a text");
  return value.text();
}

int PythonFile::integerOf(const Literal& value) const {
  constexpr int kMost = 65'535;
  if (value.kind != Literal::Kind::Integer || value.number < 0 || value.number > kMost)
    fail(value, fmt::format("a whole number up to {}", kMost));
  return static_cast<int>(value.number);
}

const std::vector<Literal>& PythonFile::listOf(const Literal& value, std::size_t least) const {
  if (value.kind != Literal::Kind::List || value.parts.size() < least)
    fail(value, least == 0 ? "a list" : fmt::format("a tuple of at least {} values", least));
  return value.parts;
}

std::vector<std::pair<const Literal*, const Literal*>> PythonFile::entriesOf(
    const Literal& value) const {
  std::vector<std::pair<const Literal*, const Literal*>> entries;
  if (value.kind == Literal::Kind::Dictionary) {
    for (std::size_t at = 0; at < value.parts.size(); at += 2)
      entries.emplace_back(&value.parts[at], &value.parts[at + 1]);
    return entries;
  }
  if (value.kind != Literal::Kind::Call || value.parts.size() != 1) fail(value, "a dictionary");
  for (const Literal& pair : listOf(value.parts.front()))
    entries.emplace_back(&listOf(pair, 2).front(), &pair.parts[1]);
  return entries;
}

void PythonFile::fail(const Literal& value, std::string_view expected) const {
  constexpr std::size_t kShown = 40;
  const std::string_view before(text_.data(), value.source.data());
  throw InputError(fmt::format("{}: line {}: expected {}, found {}", name_,
                               1 + std::ranges::count(before, '\n'), expected,
                               quote(value.source.substr(0, kShown))));
}

}  // namespace smtroid::ocarina

// The language of the logic files: a small part of Python's expressions.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace smtroid::ocarina {

/// No rule counts higher, and no seed has more of one item.
inline constexpr int kMaxCount = 1000;

struct Rule {
  enum class Kind {
    Boolean,
    Number,
    Text,
    Name,
    /// `name(parts...)` and `name[part]`.
    Call,
    Index,
    /// `(item, count)`.
    Count,
    Not,
    And,
    Or,
    Equal,
    Unequal,
    Less,
    In,
    /// `[parts...]`.
    List,
  };
  Kind kind = Kind::Boolean;
  /// Of a name, a call or an index; the content of a text.
  std::string_view name{};
  int number = 0;
  std::vector<Rule> parts{};
  /// As it is written.
  std::string_view source{};
  /// What a number such as 0.5 has beyond `number`.
  double fraction = 0;

  /// The result points into `text`. Throws an InputError that says where and why.
  static Rule parse(std::string_view text);
};

/// How rules spell an item or event.
std::string identifierOf(std::string_view name);

/// With each run of white space as one space.
std::string onOneLine(std::string_view text);

}  // namespace smtroid::ocarina

// The literals that a Python file assigns to names. The file is parsed, and never run.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace smtroid::ocarina {

inline constexpr std::size_t kMaxPythonBytes = std::size_t{8} << 20U;
inline constexpr int kMaxPythonNesting = 40;
inline constexpr int kMaxPythonValues = 1'000'000;
/// The assignments of a file, and the entries between two brackets.
inline constexpr std::size_t kMaxPythonEntries = 20'000;

struct Literal {
  enum class Kind {
    None,
    Boolean,
    Integer,
    Text,
    /// With any dots.
    Name,
    /// A list, a tuple or a set.
    List,
    /// Its parts are keys and values in turn.
    Dictionary,
    Call,
    /// What only running it would tell, such as a comprehension.
    Code,
  };
  Kind kind = Kind::Code;
  std::int64_t number = 0;
  /// As it is written.
  std::string_view source{};
  /// Of a name or a call.
  std::string_view name{};
  /// Of an argument that is passed by name.
  std::string_view keyword{};
  std::vector<Literal> parts{};

  /// A call's argument of that name, or a dictionary's value for that text. Null if there is none.
  const Literal* find(std::string_view key) const;
  /// The content of a text. An f-string keeps its braces.
  std::string text() const;
};

class PythonFile {
 public:
  struct Assignment {
    /// Empty outside a class.
    std::string_view owner;
    std::string_view name;
    Literal value;
  };

  /// Throws an InputError with the name and the line.
  PythonFile(std::string name, std::string text);
  PythonFile(const PythonFile&) = delete;
  PythonFile& operator=(const PythonFile&) = delete;

  /// Those at the top of the file or of a class, in order.
  const std::vector<Assignment>& assignments() const { return assignments_; }

  // Each of these fails where the file does not have what is asked for.
  /// The first value that the top of the file gives the name.
  const Literal& at(std::string_view name) const;
  std::string textOf(const Literal& value) const;
  int integerOf(const Literal& value) const;
  /// The elements of a list or tuple that has at least so many.
  const std::vector<Literal>& listOf(const Literal& value, std::size_t least = 0) const;
  /// Of a dictionary, or of a call that makes one of a list of pairs.
  std::vector<std::pair<const Literal*, const Literal*>> entriesOf(const Literal& value) const;

  /// Throws an InputError that starts with the file and the value's line.
  [[noreturn]] void fail(const Literal& value, std::string_view expected) const;
  [[noreturn]] void lacks(std::string_view what) const;

 private:
  std::string name_;
  std::string text_;
  std::vector<Assignment> assignments_;
};

}  // namespace smtroid::ocarina

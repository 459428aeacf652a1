// A position in a JSON file of logic data. It knows its file, and finds its path and line when an
// error needs them. This is the only way in to simdjson.
#pragma once

#include <array>
#include <boost/container/small_vector.hpp>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace smtroid {

class JsonDocument;

class JsonCursor {
 public:
  struct Field;
  using Elements = boost::container::small_vector<JsonCursor, 8>;
  using Fields = boost::container::small_vector<Field, 12>;

  bool isString() const;
  bool isNumber() const;
  bool isBool() const;
  bool isArray() const;
  bool isObject() const;
  bool isNull() const;

  // Each of these fails when the value is of another type.
  std::string_view string() const;
  std::string text() const { return std::string(string()); }
  double number() const;
  int integer() const;
  bool boolean() const;
  Elements elements() const;
  /// The fields of an object, less those that are null.
  Fields fields() const;

  /// A field that is null counts as absent.
  std::optional<JsonCursor> find(std::string_view key) const;
  JsonCursor operator[](std::string_view key) const;
  /// The elements of the list under the key; none if it is absent.
  Elements list(std::string_view key) const;

  /// The file, the line, and the names of the enclosing objects. Slow: for messages only.
  std::string where() const;
  /// Throws an InputError that starts with where().
  [[noreturn]] void fail(std::string_view message) const;

 private:
  friend class JsonDocument;
  friend struct CursorAccess;
  JsonCursor() = default;

  const JsonDocument* document_ = nullptr;
  /// A simdjson element, kept opaque so that its header stays out of every reader.
  std::array<std::size_t, 2> element_{};
};

struct JsonCursor::Field {
  std::string_view key;
  JsonCursor value;
};

class JsonDocument {
 public:
  /// Throws an InputError with the line and column if the text is not JSON.
  JsonDocument(std::string name, std::string text);
  JsonDocument(const JsonDocument&) = delete;
  JsonDocument& operator=(const JsonDocument&) = delete;
  ~JsonDocument();

  JsonCursor root() const;
  const std::string& name() const { return name_; }
  /// The line on which the value at a JSON pointer starts, or 0 if there is no such value.
  int lineOf(const std::string& pointer) const;

 private:
  struct Parsed;
  std::string name_;
  std::string text_;
  std::unique_ptr<Parsed> parsed_;
};

}  // namespace smtroid

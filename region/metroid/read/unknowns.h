// Collects what one file holds that the reader does not know or finds fault with, so that nothing
// is skipped silently.
#pragma once

#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "region/io/data_fault.h"

namespace smtroid::metroid {

struct Data;

/// Whether the key is one of those that only hold prose.
bool isProse(std::string_view key);
/// The fields of an object, less those.
JsonCursor::Fields logicFieldsOf(const JsonCursor& object);

class Unknowns {
 public:
  using Keys = std::span<const std::string_view>;

  /// For what a user has typed: the first fault is an error.
  Unknowns() = default;
  /// For a data set: a fault that is tolerated becomes a warning. It also goes to `log`, if any.
  static Unknowns ofData(FaultLog* log);

  /// Runs `read`, and returns whether it went well. If not, the caller must mark the part that it
  /// was reading as not understood.
  template <class Read>
  bool tolerate(Read&& read) {
    try {
      read();
      return true;
    } catch (const PastLimit& error) {
      if (log_ == nullptr) throw;
      addFault(error);
    } catch (const DataFault& error) {
      if (!tolerant_) throw;
      addFault(error);
    }
    return false;
  }

  /// For a part that no answer can do without: only a log lets the reader go on after a fault.
  template <class Read>
  void insist(Read&& read) {
    if (log_ == nullptr) {
      read();
    } else {
      tolerate(read);
    }
  }

  void add(const JsonCursor& at, std::string_view kind, std::string_view name);

  /// Whether the object has only these keys, and prose. Any other is noted.
  bool onlyKeys(const JsonCursor& object, Keys keys);
  bool onlyKeys(const JsonCursor& object, std::initializer_list<std::string_view> keys) {
    return onlyKeys(object, Keys(keys.begin(), keys.size()));
  }

  /// Whether the string is one of these. Any other is noted.
  bool onlyWords(const JsonCursor& at, std::string_view kind,
                 std::initializer_list<std::string_view> words);
  /// The value that a string stands for. One that is not listed is noted.
  template <class Value>
  std::optional<Value> oneOf(const JsonCursor& at, std::string_view kind,
                             std::initializer_list<std::pair<std::string_view, Value>> values) {
    for (const auto& [name, value] : values) {
      if (at.string() == name) return value;
    }
    add(at, kind, at.string());
    return std::nullopt;
  }

  /// Grows with each thing noted, so a reader can tell whether a part of it held any.
  std::size_t count() const { return count_; }
  /// Gives the data one warning for each distinct thing, with the first place where it was met.
  void reportTo(Data& data) const;
  /// Throws the first of those as an error.
  void throwIfAny() const;

 private:
  struct Entry {
    std::string what;
    /// With the first place.
    std::string message;
    bool isFault;
    std::size_t times = 1;

    std::string warning() const;
  };

  void addFault(const DataFault& error);
  /// Counts it, and returns whether it had been met before.
  bool repeats(const std::string& what);

  bool tolerant_ = false;
  FaultLog* log_ = nullptr;
  std::vector<Entry> entries_;
  std::size_t count_ = 0;
};

}  // namespace smtroid::metroid

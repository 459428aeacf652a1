// Collects what one file holds that the reader does not know, so that nothing is skipped silently.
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

/// Whether the key is one of those that only hold prose.
bool isProse(std::string_view key);

class Unknowns {
 public:
  using Keys = std::span<const std::string_view>;

  /// With a log, faults go there and the reader carries on where it can.
  explicit Unknowns(FaultLog* log = nullptr) : log_(log) {}

  /// Runs `read`, and returns whether it went well. A fault that is logged counts as noted.
  template <class Read>
  bool tolerate(Read&& read) {
    try {
      read();
      return true;
    } catch (const DataFault& error) {
      if (log_ == nullptr) throw;
      log_->push_back(error.fault());
      ++count_;
      return false;
    }
  }

  void add(const JsonCursor& at, std::string_view kind, std::string_view name);

  /// Whether the object has only these keys, and prose. Any other is noted.
  bool onlyKeys(const JsonCursor& object, Keys keys);
  bool onlyKeys(const JsonCursor& object, std::initializer_list<std::string_view> keys) {
    return onlyKeys(object, Keys(keys.begin(), keys.size()));
  }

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
  /// One message for each distinct thing, with the first place where it was met.
  std::vector<std::string> warnings() const;

 private:
  struct Entry {
    std::string what;
    std::string where;
    std::size_t times;
  };
  FaultLog* log_;
  std::vector<Entry> entries_;
  std::size_t count_ = 0;
};

}  // namespace smtroid::metroid

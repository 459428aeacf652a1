// A seed's settings, and the values that follow from them.
//
// A setting that is not known is open: it has several possible values. Code that reads one runs
// under inEveryCase(), once for each, and takes the worst of the results.
#pragma once

#include <algorithm>
#include <initializer_list>

#include "region/ocarina/read/tables.h"

namespace smtroid::ocarina {

class Settings {
 public:
  /// Every setting at its default. The tables must outlive it.
  explicit Settings(const Tables& tables);

  const Tables& tables() const { return *tables_; }
  void set(const std::string& name, Value value) { values_[name] = {std::move(value)}; }
  void leaveOpen(const std::string& name, std::vector<Value> values);
  bool operator==(const Settings& other) const {
    return tables_ == other.tables_ && values_ == other.values_ &&
           startsWithLetter == other.startsWithLetter;
  }
  /// Empty if this version has no such setting.
  const std::vector<Value>& valuesOf(std::string_view name) const;
  bool has(std::string_view name) const { return !valuesOf(name).empty(); }
  bool isOpen(std::string_view name) const { return valuesOf(name).size() > 1; }

  // A setting that this version lacks is off, 0 or empty. Outside inEveryCase(), each of these
  // throws an InputError for an open one.
  const Value& operator[](std::string_view name) const;
  bool on(std::string_view name) const;
  int number(std::string_view name) const { return get<int>(name); }
  const std::string& word(std::string_view name) const { return get<std::string>(name); }
  const Words& list(std::string_view name) const { return get<Words>(name); }
  bool is(std::string_view name, std::initializer_list<std::string_view> words) const;
  bool lists(std::string_view name, std::string_view member) const;
  /// What a rule reads under the name, if anything.
  std::optional<Value> forRules(std::string_view name) const;

  /// The results of `action` for each combination of the open settings that it reads.
  template <class Action>
  auto inEveryCase(const Action& action) const {
    std::vector<decltype(action())> results;
    forEachCase([&] { results.push_back(action()); }, [&] { results.pop_back(); });
    return results;
  }
  template <class Test>
  bool always(const Test& test) const {
    return std::ranges::all_of(inEveryCase(test), std::identity());
  }
  template <class Test>
  bool ever(const Test& test) const {
    return std::ranges::any_of(inEveryCase(test), std::identity());
  }
  /// Grows with each reading of an open setting.
  std::size_t openReadings() const { return cases_.readings; }

  bool allowsTrick(std::string_view name) const {
    return lists("allowed_tricks", name) || lists("advanced_allowed_tricks", name);
  }
  bool checksTimeOfDay() const;
  bool shufflesSpawn(const std::string& age) const;
  bool skipsChildZelda() const;
  bool isKeysanity() const { return !is("shuffle_smallkeys", {"vanilla", "dungeon"}); }
  bool hasFreeScarecrow() const;
  /// The ring or pouch that stands for all the copies of a key or silver rupee, else the item.
  std::string bundleOf(const ItemFacts& item) const;
  /// Whether it is a boss key that its dungeon's key ring stands in for.
  bool comesWithKeyRing(const ItemFacts& item) const;
  /// Where items of its type go, such as "dungeon". Empty if no setting says.
  std::string_view shuffleOf(const ItemFacts& item) const;

  /// As in Python, where "off" is true.
  static bool isTrue(const Value& value);

  bool startsWithLetter = false;

 private:
  struct Cases {
    int depth = 0;
    std::size_t readings = 0;
    std::map<std::string_view, const Value*> supposed;
    /// The first open setting that was read with no value supposed.
    std::string_view unsupposed;
  };

  template <class Type>
  const Type& get(std::string_view name) const {
    static const Type none{};
    const Type* value = std::get_if<Type>(&(*this)[name]);
    return value != nullptr ? *value : none;
  }
  /// `undo` follows a run that turns out to have read an open setting.
  void forEachCase(const std::function<void()>& run, const std::function<void()>& undo) const;
  bool hasBackAccess() const;
  bool opensClosedForest() const;

  const Tables* tables_;
  std::map<std::string, std::vector<Value>, std::less<>> values_;
  Value allDungeons_;
  mutable Cases cases_;
};

/// "Forest Temple" of "Small Key (Forest Temple)".
std::string ownerOf(std::string_view item);

}  // namespace smtroid::ocarina

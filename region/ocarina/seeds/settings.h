// A seed's settings, and the values that follow from them.
#pragma once

#include <initializer_list>

#include "region/ocarina/read/tables.h"

namespace smtroid::ocarina {

class Settings {
 public:
  /// Every setting, at its default or at what a log means by leaving it out.
  explicit Settings(Value SettingFacts::*which);

  void set(const std::string& name, Value value) { values_[name] = std::move(value); }
  /// For what the randomizer drew and did not tell. Rules must hold for each of the values.
  void leaveOpen(const std::string& name, std::vector<Value> values);
  /// Makes the randomizer's corrections, and derives what rules read. Call it after the last set().
  void settle(bool startsWithLetter);

  bool on(std::string_view name) const { return isTrue(values_.find(name)->second); }
  int number(std::string_view name) const { return get<int>(name); }
  const std::string& word(std::string_view name) const { return get<std::string>(name); }
  const Words& list(std::string_view name) const { return get<Words>(name); }
  bool is(std::string_view name, std::initializer_list<std::string_view> words) const;
  bool lists(std::string_view name, std::string_view member) const;

  /// What a rule reads under the name, or null.
  const Value* forRules(std::string_view name) const;
  /// Null unless the name was left open.
  const std::vector<Value>* openValues(std::string_view name) const;

  bool checksTimeOfDay() const;
  /// The ring or pouch that stands for all the copies of a key or silver rupee, else the item.
  std::string bundleOf(const ItemFacts& item) const;
  /// Whether it is a boss key that its dungeon's key ring stands in for.
  bool comesWithKeyRing(const ItemFacts& item) const;
  /// Where items of its type go, such as "dungeon". Empty if no setting says.
  std::string_view shuffleOf(const ItemFacts& item) const;

  static bool isTrue(const Value& value);

 private:
  template <class Type>
  const Type& get(std::string_view name) const {
    return std::get<Type>(values_.find(name)->second);
  }

  std::map<std::string, Value, std::less<>> values_;
  /// These hide the settings of the same name from rules.
  std::map<std::string, Value, std::less<>> derived_;
  std::map<std::string, std::vector<Value>, std::less<>> open_;
};

/// "Forest Temple" of "Small Key (Forest Temple)".
std::string ownerOf(std::string_view item);

}  // namespace smtroid::ocarina

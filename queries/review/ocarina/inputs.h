// All that a rule can depend on, as variables: the inventory, tricks, settings and dungeon layouts,
// and which regions and events have been got to.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "queries/review/audit/finding.h"
#include "solver/formulas.h"

namespace smtroid::ocarina::review {

struct Input {
  enum class Kind {
    /// At least one of an item or an event.
    Held,
    /// How many, where that is more than one.
    Count,
    Trick,
    /// A setting is on, is `value`, lists `value`, or is a number.
    Switch,
    Choice,
    Member,
    Amount,
    /// A call whose meaning lies in the randomizer's code.
    Condition,
    Clock,
    /// Reached at the age `value`.
    Region,
    Location,
  };
  Kind kind;
  std::string name;
  std::string value{};

  bool isPlayers() const { return kind <= Kind::Trick; }
  bool isNumber() const { return kind == Kind::Count || kind == Kind::Amount; }
};

/// A number for each term, which is 0 or 1 for a formula.
using Values = IdVector<TermId, int>;

class Inputs {
 public:
  /// `seed` is null, or says which settings are fixed. Throws an InputError if it names none.
  explicit Inputs(const Json& seed);

  Terms& terms() { return terms_; }
  /// A constant if the seed fixes it.
  TermId termFor(const Input& input);
  TermId isMasterQuest(const std::string& dungeon);
  const Input& operator[](TermId variable) const { return inputs_.at(variable); }

  /// Null unless the setting is fixed.
  const Json* fixed(const std::string& setting) const;
  void fix(const std::string& setting, const Json& value) { settings_[setting] = value; }
  /// The fixed settings that some rule has read.
  const std::set<std::string>& fixedAndRead() const { return fixedAndRead_; }

  std::vector<TermId> variablesOf(std::span<const TermId> formulas) const;
  /// That no setting has two values, and no number is negative.
  TermId domainOf(const std::vector<TermId>& variables);

  /// A case in words. Of the player it has what is held, and of the rest just the variables given.
  audit::Witness witnessOf(const std::vector<TermId>& variables, const Values& values,
                           const std::set<std::string>& events) const;

 private:
  std::optional<TermId> fixedValueOf(const Input& input);
  void addSetting(const Input& input, int value, audit::Witness& witness) const;

  Terms terms_;
  std::map<TermId, Input> inputs_;
  Json settings_ = Json::object();
  Json layouts_ = Json::object();
  std::set<std::string> fixedAndRead_;
};

bool isTrick(std::string_view name);

}  // namespace smtroid::ocarina::review

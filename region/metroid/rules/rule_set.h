// A query's `rules`: how a randomizer's game differs from the original. The built-in rule sets are
// files under tables/, in the same form that users write.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "region/metroid/model/data.h"
#include "region/metroid/read/source_files.h"
#include "region/metroid/rules/rule_effects.h"

namespace smtroid::metroid {

class Rules {
 public:
  /// A rule set's name, an object of changes, or the name of a file that holds one. Null is no
  /// changes to no base.
  static Rules parse(const Json& value, const std::filesystem::path& folder, SourceFiles& files);
  /// A value that parses back to the same rules.
  Json toJson() const;
  std::string label() const;

  bool hasBase() const { return !base_.empty(); }
  /// The built-in rule set at the bottom.
  std::string base() const { return hasBase() ? base_ : "vanilla"; }
  /// If these rules name no base, they become changes to `fallback`.
  void defaultTo(const Rules& fallback);
  /// Puts what a seed or its settings say between the base and all other changes.
  void underlay(Json changes, const std::string& origin);
  /// Messages name this file for each change that has none yet.
  void setOrigin(const std::string& origin);

  /// Changes the data, and returns what the data cannot express.
  RuleEffects applyTo(Data& data) const;

 private:
  struct Layer {
    Json changes;
    std::string origin{};

    /// Runs `reader`, naming the origin in errors.
    void read(const std::function<void(const Json&)>& reader) const;
  };
  /// Every option that some layer tests, as the last layer to set it has it. The default is off.
  std::map<std::string, bool> settleOptions(const std::vector<Layer>& layers) const;

  std::string base_;
  /// What is laid over the base, in order.
  std::vector<Layer> layers_;
  /// How many of those came from underlay().
  std::size_t underlaid_ = 0;
};

}  // namespace smtroid::metroid

// A query's `rules`: how a randomizer's game differs from the original. The built-in rule sets are
// files under tables/, in the same form that users write.
#pragma once

#include <string>
#include <vector>

#include "region/metroid/data.h"
#include "region/metroid/mechanics.h"
#include "region/user_json.h"

namespace smtroid::metroid {

class Rules {
 public:
  /// Null means "vanilla".
  static Rules parse(const Json& value);
  /// A value that parses back to the same rules.
  Json toJson() const;
  std::string label() const;

  /// Changes the data, and returns what the data cannot express.
  Mechanics applyTo(Data& data) const;

 private:
  std::string base_ = "vanilla";
  /// What the user lays over the base, in order.
  std::vector<Json> changes_;
};

}  // namespace smtroid::metroid

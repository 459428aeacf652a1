// What the randomizer adds to a location's rule: its price, and that its hint can be read.
#pragma once

#include "region/ocarina/seeds/sites.h"

namespace smtroid::ocarina {

/// Each is the text of a rule, and lasts as long as the tables.
struct Conditions {
  std::vector<std::string_view> sure;
  /// What a shop's slot may ask at worst, while its item or its price is not known.
  std::vector<std::string_view> feared;

  bool operator==(const Conditions&) const = default;
};

Conditions conditionsOf(const Site& site, const Settings& settings);

}  // namespace smtroid::ocarina

// Queries on the invented worlds that make every ask come out both ways.
#pragma once

#include "tests/support/asking.h"

namespace smtroid::testing {

struct Sample {
  std::string data;
  /// It names no file and expects nothing.
  Json query;
};

std::vector<Sample> everyAsk();

}  // namespace smtroid::testing

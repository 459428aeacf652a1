// "At least so many of these", in a format that has only `and` and `or`.
#pragma once

#include <vector>

#include "region/metroid/model/catalog.h"

namespace smtroid::metroid {

/// Something that adds to a count. A player who meets the need of a rung also meets those below.
struct Tally {
  struct Rung {
    int amount;
    Need need;
  };
  /// By rising amount, all above 0.
  std::vector<Rung> rungs;
  /// About how many parts the need of a rung has, with its helpers written out.
  double size = 1;

  static Tally of(Need need, int amount = 1) { return {{{amount, std::move(need)}}}; }
};

/// One rung, of amount 1: the tallies add up to `least` or more. What it repeats, it shares through
/// helpers that it adds to the catalog.
Tally atLeast(int least, std::vector<Tally> tallies, Catalog& catalog);

}  // namespace smtroid::metroid

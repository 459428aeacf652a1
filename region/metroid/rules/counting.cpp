// A sum of two parts reaches n if the first reaches some k and the second n - k. Summing in a tree,
// the small parts first, keeps the requirement small enough to write out: every pickup of the game
// can be counted, where a list of the subsets could not.
#include "region/metroid/rules/counting.h"

#include <fmt/core.h>

#include <deque>
#include <map>
#include <set>

namespace smtroid::metroid {
namespace {

/// A tally, or the sum of two others.
struct Sum {
  /// All that it can come to, with 0.
  std::set<int> amounts{0};
  double size = 0;
  Sum* first = nullptr;
  Sum* second = nullptr;
  /// What it takes to reach each amount, as far as that has been asked.
  std::map<int, Need> needs{};

  double bulk() const { return size * static_cast<double>(amounts.size()); }
};

Need reaching(Sum& sum, int least, Catalog& catalog) {
  if (least <= 0) return {};
  const auto amount = sum.amounts.lower_bound(least);
  if (amount == sum.amounts.end()) return {need::Any{}};
  if (const auto known = sum.needs.find(*amount); known != sum.needs.end()) return known->second;
  need::Any ways;
  auto lastRest = sum.second->amounts.end();
  for (const int part : sum.first->amounts) {
    // More of the first part is of use only if it leaves less to the second.
    const auto rest = sum.second->amounts.lower_bound(*amount - part);
    if (rest == lastRest) continue;
    lastRest = rest;
    ways.options.push_back(
        {need::All{{reaching(*sum.first, part, catalog), reaching(*sum.second, *rest, catalog)}}});
  }
  const HelperId helper =
      catalog.helpers.define({fmt::format("sum {}", catalog.helpers.size()), {std::move(ways)}});
  return sum.needs[*amount] = {need::Helper{helper}};
}

Sum sumOf(Sum& first, Sum& second) {
  Sum sum{.first = &first, .second = &second};
  for (const int one : first.amounts) {
    for (const int other : second.amounts) sum.amounts.insert(one + other);
  }
  const std::size_t ways = std::min(first.amounts.size(), second.amounts.size());
  sum.size = static_cast<double>(ways) * (first.size + second.size) / 2;
  return sum;
}

}  // namespace

Tally atLeast(int least, std::vector<Tally> tallies, Catalog& catalog) {
  if (tallies.empty()) tallies.emplace_back();
  std::deque<Sum> sums;
  std::multimap<double, Sum*> unsummed;
  for (Tally& tally : tallies) {
    Sum& sum = sums.emplace_back(Sum{.size = tally.size});
    for (Tally::Rung& rung : tally.rungs) {
      sum.amounts.insert(rung.amount);
      sum.needs[rung.amount] = std::move(rung.need);
    }
    unsummed.emplace(sum.bulk(), &sum);
  }
  while (unsummed.size() > 1) {
    Sum* first = unsummed.extract(unsummed.begin()).mapped();
    Sum* second = unsummed.extract(unsummed.begin()).mapped();
    Sum& sum = sums.emplace_back(sumOf(*first, *second));
    unsummed.emplace(sum.bulk(), &sum);
  }
  Tally reached = Tally::of(reaching(sums.back(), least, catalog));
  reached.size = sums.back().size;
  return reached;
}

}  // namespace smtroid::metroid

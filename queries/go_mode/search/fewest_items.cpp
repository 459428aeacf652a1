#include "queries/go_mode/search/fewest_items.h"

#include <fmt/core.h>

#include <algorithm>

#include "queries/go_mode/search/shortfall.h"
#include "region/support/shrink.h"
#include "solver/proposals.h"

namespace smtroid {
namespace {

/// The budget, in searches times the edges of the world. A large one would use it up to no avail.
constexpr std::size_t kBudget = 3'000'000;

class MissingSearch {
 public:
  MissingSearch(const PlayerView& view, Cover& cover, const Placement& defeating, Oracle& oracle)
      : view_(view),
        cover_(cover),
        oracle_(oracle),
        defeating_{defeating},
        all_(view.restOf(defeating)),
        budget_(isSmall(view.world()) ? kBudget / (view.world().edges().size() + 1) : 0),
        solver_(terms_, oracle.effort().deadline) {}

  std::optional<Shortfall> run() {
    ItemCounts tried = none();
    int size = 1;
    while (searches_ < budget_) {
      ruleOut(tried);
      std::optional<ItemCounts> next;
      while (size <= sizeOf(all_) && !(next = propose(size))) ++size;
      if (!next) return std::nullopt;
      tried = std::move(*next);
      if (suffices(tried)) return Shortfall{tried, true};
    }
    const auto items = shrunk();
    return items ? std::optional(Shortfall{*items, sizeOf(*items) == size}) : std::nullopt;
  }

 private:
  ItemCounts none() const {
    ItemCounts counts = all_;
    for (auto& [item, count] : counts) count = 0;
    return counts;
  }

  TermId countOf(ItemId item) { return terms_.intVariable(fmt::format("item {}", indexOf(item))); }

  std::optional<ItemCounts> propose(int size) {
    const Stopwatch watch(oracle_.effort().timing.solver);
    solver_.push();
    TermId total = terms_.number(0);
    for (const auto& [item, most] : all_) {
      solver_.add(terms_.between(countOf(item), 0, most));
      total = terms_.plus(total, countOf(item));
    }
    solver_.add(terms_.atMost(total, size));
    std::optional<ItemCounts> counts;
    if (solver_.satisfiable()) {
      counts = all_;
      for (auto& [item, count] : *counts) count = static_cast<int>(solver_.valueOf(countOf(item)));
    }
    solver_.pop();
    return counts;
  }

  /// `failed` fails on the latest of the defeating placements.
  void ruleOut(const ItemCounts& failed) {
    // An extra item can do harm, so a set speaks for those within it only if the whole range fails.
    const Problem least = view_.beatingWith(defeating_.back(), {});
    const auto allFail = [&](const ItemCounts& most) { return refuted(view_.upTo(least, most)); };
    const bool range = allFail(failed);
    std::vector<TermId> escapes;
    for (const auto& [item, count] : range ? pushToward(failed, all_, allFail) : failed) {
      escapes.push_back(terms_.atLeast(countOf(item), count + 1));
      if (!range) escapes.push_back(terms_.atMost(countOf(item), count - 1));
    }
    solver_.addAny(escapes);
  }

  bool refuted(const Problem& problem) {
    ++searches_;
    return oracle_.refuteQuickly(problem).has_value();
  }

  /// Moves a placement on which the items plainly fail, if there is one, to the end.
  bool mightSuffice(const ItemCounts& extra) {
    const auto beaten = std::ranges::find_if(defeating_, [&](const Placement& known) {
      return refuted(view_.beatingWith(known, {extra}));
    });
    if (beaten == defeating_.end()) return true;
    std::rotate(beaten, beaten + 1, defeating_.end());
    return false;
  }

  bool suffices(const ItemCounts& extra) {
    if (!mightSuffice(extra)) return false;
    // Finding a route costs about as much as this many quick searches.
    constexpr std::size_t kCostOfRoutes = 10;
    searches_ += kCostOfRoutes;
    const std::optional<Placement> defeat = cover_.findDefeat({extra});
    if (!defeat) return true;
    std::erase(defeating_, *defeat);
    defeating_.push_back(*defeat);
    for (const auto& [item, count] : view_.restOf(*defeat)) {
      all_[item] = std::max(all_[item], count);
    }
    return false;
  }

  /// What more it takes to beat the latest defeating placement.
  std::optional<Remedy> lackingWith(const ItemCounts& extra) {
    const World& world = view_.world();
    Additions pool;
    for (const auto& [item, count] : all_) {
      if (count > countIn(extra, item) && !world.items[item].idle)
        pool.push_back({item, count - countIn(extra, item)});
    }
    // One piece of equipment often does the work of many packs.
    std::ranges::stable_sort(pool, {}, [&](const Addition& one) {
      return world.items[std::get<ItemId>(one.what)].resource != kNo<ResourceId>;
    });
    const Stopwatch watch(oracle_.effort().timing.search);
    return leastOf(pool, view_.beatingWith(defeating_.back(), {extra}), view_.unfilled(),
                   oracle_.effort().deadline);
  }

  /// Adds what one defeating placement after another takes.
  std::optional<ItemCounts> shrunk() {
    ItemCounts extra = none();
    while (const std::optional<Remedy> more = lackingWith(extra)) {
      for (const Addition& one : more->additions) extra[std::get<ItemId>(one.what)] += one.count;
      if (suffices(extra)) return extra;
    }
    for (ItemCounts before; before != all_;) {
      before = all_;
      if (suffices(before)) return before;
    }
    return std::nullopt;
  }

  const PlayerView& view_;
  Cover& cover_;
  Oracle& oracle_;
  std::vector<Placement> defeating_;
  /// What there is to choose from: all that is not a known item in some defeating placement.
  ItemCounts all_;
  std::size_t budget_;
  std::size_t searches_ = 0;
  Terms terms_;
  SmtSolver solver_;
};

}  // namespace

int sizeOf(const ItemCounts& items) {
  int size = 0;
  for (const auto& [item, count] : items) size += count;
  return size;
}

std::optional<Shortfall> findMissingItems(const PlayerView& view, Cover& cover,
                                          const Placement& defeating, Oracle& oracle) {
  try {
    auto missing = Reachability::appliesTo(view.world())
                       ? findShortfall(view, cover, defeating, oracle)
                       : MissingSearch(view, cover, defeating, oracle).run();
    if (missing) std::erase_if(missing->items, [](const auto& entry) { return entry.second == 0; });
    return missing;
  } catch (const Interrupted&) {
    return std::nullopt;
  }
}

}  // namespace smtroid

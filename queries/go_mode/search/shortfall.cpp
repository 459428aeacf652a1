#include "queries/go_mode/search/shortfall.h"

#include <algorithm>
#include <deque>

#include "region/support/shrink.h"
#include "solver/proposals.h"

namespace smtroid {
namespace {

/// The work is counted in sets grown and branches tried, to keep the answer the same everywhere.
constexpr int kMostGrown = 10;
constexpr int kMostBranches = 300;
/// After so many defeats, it only adds to the set that it has.
constexpr std::size_t kMostFreshStarts = 4;

class ShortfallSearch {
 public:
  explicit ShortfallSearch(const PlayerView& view) : view_(view) {}

  std::size_t defeats() const { return starts_.size(); }

  void addDefeat(const Placement& known) {
    starts_.emplace_back(problems_.emplace_back(view_.beatingWith(known, {})));
    for (const auto& [item, count] : view_.restOf(known)) {
      if (count > 0 && !view_.world().items[item].idle) all_[item] = std::max(all_[item], count);
    }
  }

  /// A set that includes `least`, beats every defeat so far, and has nothing else to spare.
  std::optional<ItemCounts> shrunk(const ItemCounts& least) const {
    if (!beatsAll(all_)) return std::nullopt;
    ItemCounts items = least;
    for (const Reachability& start : starts_) {
      const Reachability reachable = with(start, all_);
      for (const auto& [item, count] : reachable.supportOf(problems_.front().targets).granted) {
        items[item] = std::max(items[item], count);
      }
    }
    return pushToward(items, least, [&](const ItemCounts& fewer) { return beatsAll(fewer); });
  }

  Shortfall fewest(ItemCounts enough) {
    best_ = {std::move(enough), true};
    branches_ = 0;
    // What cannot be done without, even with all the rest, is the same in every set.
    ItemCounts necessary;
    for (const auto& entry : best_.items) {
      ItemCounts others = all_;
      necessary[entry.first] =
          pushToward({entry.second}, CountList{0}, [&](const CountList& count) {
            others[entry.first] = count.front();
            return beatsAll(others);
          }).front();
    }
    branch(necessary);
    return best_;
  }

 private:
  static Reachability with(Reachability reachable, const ItemCounts& items) {
    for (const auto& [item, count] : items) reachable.grant(item, count);
    return reachable;
  }

  bool beatsAll(const ItemCounts& items) const {
    return std::ranges::all_of(
        starts_, [&](const Reachability& start) { return with(start, items).meetsAll(); });
  }

  /// Counts of which any set that suffices reaches at least one. Absent if `items` suffices.
  std::optional<ItemCounts> hurdleFor(ItemCounts items) {
    const auto clears = [&](const auto& entry) { return items[entry.first] >= entry.second; };
    for (const ItemCounts& hurdle : hurdles_) {
      if (std::ranges::none_of(hurdle, clears)) return hurdle;
    }
    for (const Reachability& start : starts_) {
      Reachability reachable = with(start, items);
      if (reachable.meetsAll()) continue;
      if (std::ssize(hurdles_) < kMostGrown) return hurdles_.emplace_back(grow(reachable, items));
      best_.fewest = false;
      return ItemCounts();
    }
    return std::nullopt;
  }

  ItemCounts grow(Reachability& reachable, ItemCounts& items) const {
    ItemCounts hurdle;
    for (const auto& entry : all_) {
      const ItemId item = entry.first;
      const int room = entry.second - items[item];
      const int failing = pushToward({0}, CountList{room}, [&](const CountList& more) {
                            return !with(reachable, {{item, more.front()}}).meetsAll();
                          }).front();
      if (failing < room) hurdle[item] = items[item] + failing + 1;
      reachable.grant(item, failing);
    }
    return hurdle;
  }

  void branch(const ItemCounts& items) {
    if (sizeOf(items) >= sizeOf(best_.items)) return;
    if (++branches_ > kMostBranches) {
      best_.fewest = false;
      return;
    }
    const auto hurdle = hurdleFor(items);
    if (!hurdle) best_.items = items;
    for (const auto& [item, count] : hurdle.value_or(ItemCounts())) {
      ItemCounts more = items;
      more[item] = count;
      branch(more);
    }
  }

  const PlayerView& view_;
  /// One of each for every placement that has defeated a set.
  std::deque<Problem> problems_;
  std::vector<Reachability> starts_;
  /// What there is to choose from.
  ItemCounts all_;
  std::vector<ItemCounts> hurdles_;
  Shortfall best_;
  int branches_ = 0;
};

}  // namespace

std::optional<Shortfall> findShortfall(const PlayerView& view, Cover& cover,
                                       const Placement& defeating, Oracle& oracle) {
  ShortfallSearch search(view);
  search.addDefeat(defeating);
  for (ItemCounts last;;) {
    oracle.effort().deadline.check();
    const bool afresh = search.defeats() <= kMostFreshStarts;
    auto enough = search.shrunk(afresh ? ItemCounts() : last);
    // Where the start cannot be come back to, a closure can be wrong, and would stay so.
    if (!enough || (!afresh && sizeOf(*enough) == sizeOf(last))) return std::nullopt;
    Shortfall missing = afresh ? search.fewest(std::move(*enough)) : Shortfall{*enough};
    const std::optional<Placement> defeat = cover.findDefeat({missing.items});
    if (!defeat) return missing;
    search.addDefeat(*defeat);
    last = std::move(missing.items);
  }
}

bool isFarFromBeaten(const PlayerView& view, const Placement& defeating) {
  constexpr int kFew = 2;
  if (!Reachability::appliesTo(view.world())) return false;
  ShortfallSearch search(view);
  search.addDefeat(defeating);
  const std::optional<ItemCounts> enough = search.shrunk({});
  return enough && sizeOf(*enough) > kFew;
}

}  // namespace smtroid

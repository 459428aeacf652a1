#include "queries/go_mode/search/seed_maker.h"

#include <random>

#include "solver/proposals.h"

namespace smtroid {
namespace {

constexpr int kMostAttempts = 12;

/// What can be reached in a problem, with some items held as well.
struct Closure {
  Closure(Problem given, const ItemCounts& held) : problem(std::move(given)), reach(problem) {
    for (const auto& [item, count] : held) reach.grant(item, count);
  }
  Closure(const Closure&) = delete;
  Closure& operator=(const Closure&) = delete;

  bool empties(LocationId location) const {
    return reach.has(problem.world->locations[location].emptied);
  }

  Problem problem;
  Reachability reach;
};

class SeedMaker {
 public:
  SeedMaker(const WholeSeeds& seeds, const Placement& known)
      : seeds_(seeds), view_(seeds.fromStart()), known_(known) {
    IdSet<LocationId> unseen;
    for (const LocationId location : known.ids()) {
      if (!view_.seen().contains(location)) unseen.insert(location);
    }
    lucky_ = view_.withLuck(view_.beating({}, unseen), Luck::Tasks);
  }

  std::optional<WholeSeed> attempt() {
    seed_.placement = known_;
    hidden_ = false;
    if (!findNeeds()) return std::nullopt;
    while (!needed_.empty()) {
      if (!placeOne()) return std::nullopt;
    }
    for (const std::size_t path : unexplained()) {
      if (!explain(path) && !explainByAnyItem(path)) return std::nullopt;
    }
    if (!seeds_.allows(seed_.placement) ||
        Closure(seeds_.playing(seed_.placement), {}).reach.meetsAll())
      return std::nullopt;
    return seed_;
  }

 private:
  template <class Part>
  std::vector<Part> shuffled(std::vector<Part> parts) {
    for (std::size_t at = parts.size(); at > 1; --at)
      std::swap(parts[at - 1], parts[random_() % at]);
    return parts;
  }

  static ItemCounts countsOf(const std::vector<ItemId>& items) {
    ItemCounts counts;
    for (const ItemId item : items) ++counts[item];
    return counts;
  }

  ItemCounts neededBut(ItemId item) const {
    ItemCounts others = countsOf(needed_);
    --others[item];
    return others;
  }

  ItemCounts unplaced() const {
    ItemCounts items = view_.restOf(seed_.placement);
    std::erase_if(items, [&](const auto& entry) { return !seeds_.homes().contains(entry.first); });
    return items;
  }

  Problem asSeed() const {
    Problem problem = lucky_;
    for (const LocationId location : known_.ids()) {
      if (seed_.placement[location] != kNo<ItemId>)
        problem.placement[location] = seed_.placement[location];
    }
    return problem;
  }

  Problem without(std::size_t path, LocationId location = kNo<LocationId>) const {
    return seeds_.finding(path + 1, seeds_.findsOf(path + 1, seed_.placement, location));
  }

  /// Chooses what is still to be placed. Returns false if all that is left would not do.
  bool findNeeds() {
    const Closure bare(asSeed(), {});
    const auto with = [&](const std::vector<ItemId>& items) {
      Reachability reach = bare.reach;
      for (const ItemId item : items) reach.grant(item);
      return reach;
    };
    const auto supportOf = [&](const Reachability& reach) {
      std::vector<ItemId> items;
      for (const auto& [item, count] : reach.supportOf(lucky_.targets).granted)
        items.insert(items.end(), static_cast<std::size_t>(count), item);
      return shuffled(std::move(items));
    };
    std::vector<ItemId> all;
    for (const auto& [item, count] : unplaced())
      all.insert(all.end(), static_cast<std::size_t>(count), item);
    const Reachability richest = with(shuffled(std::move(all)));
    if (!richest.meetsAll()) return false;
    needed_ = supportOf(richest);
    IdSet<ItemId> kept;
    for (std::size_t at = needed_.size(); at-- > 0;) {
      std::vector<ItemId> fewer = needed_;
      fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(at));
      if (kept.contains(needed_[at]) || !with(fewer).meetsAll()) {
        kept.insert(needed_[at]);
      } else {
        needed_ = std::move(fewer);
      }
    }
    atOnce_ = {};
    for (const LocationId location : known_.ids()) {
      if (bare.empties(location)) atOnce_.insert(location);
    }
    seed_.meant.assign(seeds_.paths().size(), kNo<LocationId>);
    for (const std::size_t path : unexplained()) explain(path);
    return true;
  }

  std::vector<std::size_t> unexplained() {
    std::vector<std::size_t> paths;
    for (std::size_t path = 0; path < seed_.meant.size(); ++path) {
      if (seed_.meant[path] == kNo<LocationId>) paths.push_back(path);
    }
    return shuffled(std::move(paths));
  }

  std::vector<LocationId> filledOn(std::size_t path) {
    std::vector<LocationId> filled = seeds_.paths()[path].locations.members();
    std::erase_if(filled, [&](LocationId at) {
      const ItemId item = seeds_.itemAt(seed_.placement, at);
      return item == kNo<ItemId> || view_.world().items[item].idle;
    });
    return shuffled(std::move(filled));
  }

  /// Looks for a location that the path can mean wherever the needed items come to lie.
  bool explain(std::size_t path) {
    std::vector<LocationId> filled = filledOn(path);
    if (filled.empty()) return false;
    const Closure all(without(path), countsOf(needed_));
    if (all.reach.meetsAll()) {
      const std::vector<EdgeId> gains = all.reach.supportOf(all.problem.targets).gains;
      std::erase_if(filled, [&](LocationId at) {
        return std::ranges::none_of(
            gains, [&](EdgeId edge) { return view_.world().stepOf(edge).location == at; });
      });
    }
    return std::ranges::any_of(filled, [&](LocationId at) { return means(path, at); });
  }

  bool means(std::size_t path, LocationId location) {
    if (Closure(without(path, location), countsOf(needed_)).reach.meetsAll()) return false;
    seed_.meant[path] = location;
    return true;
  }

  /// For a goal that is out of reach whatever lies on the path.
  bool explainByAnyItem(std::size_t path) {
    if (Closure(without(path), {}).reach.meetsAll()) return false;
    for (const auto& [item, count] : unplaced()) {
      const auto spots = spotsFor(
          item, [&](LocationId at) { return seeds_.paths()[path].locations.contains(at); });
      if (count == 0 || spots.empty()) continue;
      seed_.placement[spots.front()] = item;
      return holdsEverywhere() && means(path, spots.front());
    }
    return false;
  }

  bool holdsEverywhere() {
    for (std::size_t path = 0; path < seed_.meant.size(); ++path) {
      if (seed_.meant[path] != kNo<LocationId> && !means(path, seed_.meant[path])) return false;
    }
    return true;
  }

  template <class Test>
  std::vector<LocationId> spotsFor(ItemId item, const Test& test) {
    std::vector<LocationId> spots = seeds_.homes().at(item).members();
    std::erase_if(spots,
                  [&](LocationId at) { return seed_.placement[at] != kNo<ItemId> || !test(at); });
    return shuffled(std::move(spots));
  }

  void place(ItemId item, LocationId location) {
    seed_.placement[location] = item;
    needed_.erase(std::ranges::find(needed_, item));
    hidden_ = hidden_ || !seeds_.takes(item, location);
  }

  /// Puts it at a location that passes the test, and that can be reached without it.
  template <class Test>
  LocationId placeWithinReach(ItemId item, const Test& test) {
    auto spots = spotsFor(item, [&](LocationId at) { return test(at) && atOnce_.contains(at); });
    if (spots.empty() && !(spots = spotsFor(item, test)).empty()) {
      const Closure others(asSeed(), neededBut(item));
      std::erase_if(spots, [&](LocationId at) { return !others.empties(at); });
    }
    if (spots.empty()) return kNo<LocationId>;
    place(item, spots.front());
    return spots.front();
  }

  /// Puts it where it takes further items to get to, which gives the paths more to mean.
  template <class Test>
  bool placeBehindMore(ItemId item, const Test& test) {
    ItemCounts others = unplaced();
    others[item] = neededBut(item)[item];
    const Closure few(asSeed(), neededBut(item));
    const Closure many(asSeed(), others);
    const auto spots = spotsFor(
        item, [&](LocationId at) { return test(at) && many.empties(at) && !few.empties(at); });
    if (spots.empty()) return false;
    place(item, spots.front());
    findNeeds();
    return true;
  }

  /// Puts it where it takes an item that already lies on the path to get to.
  bool placeBehindPath(ItemId item, std::size_t path) {
    const Closure others(asSeed(), neededBut(item));
    for (const LocationId location : filledOn(path)) {
      const Closure lacking(without(path, location), neededBut(item));
      const auto spots =
          spotsFor(item, [&](LocationId at) { return others.empties(at) && !lacking.empties(at); });
      if (spots.empty() || lacking.reach.meetsAll()) continue;
      place(item, spots.front());
      means(path, location);
      return true;
    }
    return false;
  }

  /// Where several needed items would each get round the path, they go behind it one by one.
  bool placeAnyBehindPath(std::size_t path) {
    for (const LocationId location : filledOn(path)) {
      const Closure lacking(without(path, location), {});
      if (lacking.reach.meetsAll()) continue;
      for (const ItemId item : shuffled(needed_)) {
        if (placeWithinReach(item, [&](LocationId at) { return !lacking.empties(at); }) ==
            kNo<LocationId>)
          continue;
        means(path, location);
        return true;
      }
    }
    return false;
  }

  bool placeOne() {
    const std::vector<std::size_t> open = unexplained();
    const ItemId last = needed_.back();
    const auto offPaths = [&](LocationId at) { return !seeds_.takes(last, at); };
    const auto anywhere = [](LocationId /*unused*/) { return true; };
    if (open.empty()) {
      return placeWithinReach(last, offPaths) != kNo<LocationId> ||
             (!hidden_ && placeBehindMore(last, offPaths)) ||
             placeWithinReach(last, anywhere) != kNo<LocationId>;
    }
    const std::size_t path = open.front();
    const auto onPath = [&](LocationId at) { return seeds_.paths()[path].locations.contains(at); };
    // One item must stay off the paths, or the player would win.
    const bool scarce = needed_.size() < open.size() + (hidden_ ? 0 : 1);
    for (const ItemId item : shuffled(needed_)) {
      if (Closure(without(path), neededBut(item)).reach.meetsAll()) continue;
      const auto unheeded = [&](LocationId at) { return !seeds_.takes(item, at); };
      if (scarce && random_() % 2 == 0 && placeBehindPath(item, path)) return true;
      if (scarce && (hidden_ ? placeBehindMore(item, onPath) : placeBehindMore(item, unheeded)))
        return true;
      if (const LocationId at = placeWithinReach(item, onPath); at != kNo<LocationId>)
        return means(path, at);
      if (placeBehindPath(item, path) || placeBehindMore(item, onPath)) return true;
    }
    return placeAnyBehindPath(path);
  }

  const WholeSeeds& seeds_;
  const PlayerView& view_;
  const Placement& known_;
  /// Beating the seed with only what has been seen in it.
  Problem lucky_;
  /// The same on every run.
  std::minstd_rand random_;
  WholeSeed seed_;
  /// What is still to be placed. With these held, the seed can be beaten, and none can be spared.
  std::vector<ItemId> needed_;
  /// The locations that take none of those.
  IdSet<LocationId> atOnce_;
  /// An item that is needed lies where the player does not look.
  bool hidden_ = false;
};

}  // namespace

std::optional<WholeSeed> makeDefeatingSeed(const WholeSeeds& seeds, const Placement& known,
                                           const Deadline& deadline) {
  if (!Reachability::appliesTo(seeds.fromStart().world())) return std::nullopt;
  SeedMaker maker(seeds, known);
  for (int attempt = 0; attempt < kMostAttempts; ++attempt) {
    deadline.check();
    if (auto seed = maker.attempt()) return seed;
  }
  return std::nullopt;
}

}  // namespace smtroid

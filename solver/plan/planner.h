// Looks for a route, exactly and on a budget. Its failure proves nothing: a pickup taken early is a
// refill lost.
//
// It keeps going to the nearest progress from which there is a way back, and branches only on what
// has none. It goes out of its way for expansions only as it runs out of other things to do, which
// keeps routes short.
#pragma once

#include <climits>
#include <optional>
#include <vector>

#include "solver/plan/aims.h"
#include "solver/plan/way_back.h"
#include "solver/search/walk.h"

namespace smtroid {

struct PlanOptions {
  /// The only facts to go out of the way for. Without it, any that could help.
  std::optional<IdSet<FactId>> only{};
  /// Also branch on progress that could do harm, and make it last.
  bool cautious = false;
  /// How many times it may turn back from a branch that led nowhere.
  int retries = 0;
  std::size_t width = Search::kNarrow;
  /// Take everything that has a way back before anything that has none.
  bool greedy = false;
  /// The most labels to expand.
  std::size_t effort = 2'000'000;
  /// End a search once it has stopped coming to new places. That misses long ways round to refills.
  bool hasty = false;
  /// With `only`: set a minor flag only when no pickup and no boss is within reach. Then the last
  /// area is not begun, and left again for a pack.
  bool errandsFirst = false;
  /// Never look for a way back.
  bool reckless = false;
  /// Take the tanks and packs that lie on the way. With little to spare, the last fights of a game
  /// take long trips for refills, and long searches.
  bool forages = false;
  /// Of the one-way steps, favour none for meeting a target. Where many goals will do, those in
  /// traps can use up every retry.
  bool roomiestFirst = false;
};

class Planner {
 public:
  explicit Planner(const SearchContext& context);

  std::optional<Route> plan(const PlanOptions& options) { return plan(walker_.start(), options); }
  std::optional<Route> plan(Walk from, const PlanOptions& options);
  /// Makes all the progress from which there is a way back. The problem's targets play no part.
  Walk absorbAll(Walk walk);
  /// Makes one piece of progress. If all of it is one-way, that which leaves the most room.
  std::optional<Walk> venture(const Walk& walk);

 private:
  /// Ways to the same progress, none of which leaves more of everything than another.
  using Walks = std::vector<Walk>;
  /// How readily the planner goes out of its way. It rises each time that the planner is stuck.
  struct Appetite {
    int expansions = 1;
    bool doors = false;
    bool flags = true;
  };
  struct Risk {
    Walks walks;
    /// How much can be reached afterwards. A trap is small.
    std::size_t room;
  };
  /// What was passed over for lack of appetite.
  struct Declined {
    bool any = false;
    /// The least appetite for expansions that would have taken one of those.
    int expansions = INT_MAX;
  };
  struct Scan {
    std::optional<Walk> safe;
    std::vector<Risk> risks;
    Declined declined;
  };

  void prepare(const PlanOptions& options);
  std::size_t effort() const {
    return search_.effort() + guide_.effort() + wayBack_.lastSearch().effort();
  }
  std::optional<Route> explore(Walks walks, Appetite appetite, int& retries);
  std::optional<Route> takeRisks(std::vector<Risk>& risks, const Appetite& appetite, int& retries);
  Appetite leastFor(const Walk& walk) const;
  Appetite raised(const Appetite& appetite, const Declined& declined) const;
  void anchorAt(const Walks& walks);

  /// A scan, and then the risks that turn out to be none.
  Scan lookAround(const Walks& walks, const Appetite& appetite);
  /// Makes progress within the walk's room until there is a way back.
  std::optional<Walk> fightOut(Walk walk);
  Scan scan(const Walks& walks, const Appetite& appetite);
  /// Starts the search, and returns the walk of each of its seeds.
  IdVector<LabelId, const Walk*> setOut(const Walks& walks);
  std::size_t labelsUnsteered() const;
  /// Heads for all that is wanted, and that the walks' progress allows.
  Aims aimsFor(const Walks& walks, const Appetite& appetite, Declined& declined);
  /// Whether the rest of the scan is unlikely to be worth its time.
  bool isSpent(const Aims& aims, const Scan& scan, const Appetite& appetite,
               const Declined& anywhere) const;
  bool wants(const Walk& walk, StepId step, const Appetite& appetite, Declined& declined) const;
  bool wants(const Walk& walk, FactId fact, const Appetite& appetite, Declined& declined) const;
  bool takesForage(const Walk& walk, const Step& step) const {
    return step.kind == Step::Kind::Take && isForage(walk, step.location);
  }
  bool isForage(const Walk& walk, LocationId location) const;
  /// Tries the path. Returns whether that gave the scan a safe walk.
  bool consider(const Walk& walk, const Route& path, Scan& scan);
  bool hasWayBack(const Walk& walk, bool harmed);
  void addRisk(Scan& scan, Walk walk, std::size_t room) const;

  const SearchContext& context_;
  BorrowedEvaluator evaluator_;
  Guide guide_;
  Search search_;
  Walker walker_;
  WayBack wayBack_;
  PlanOptions options_;
  std::size_t effortLimit_ = 0;
  bool seeksTargets_ = true;
  /// While it absorbs all: what had no way back, and is not tried again until nothing else is left.
  IdSet<FactId> postponed_;
};

}  // namespace smtroid

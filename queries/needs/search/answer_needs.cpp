// Z3 proposes a case that is neither above a set that was found nor inside a box with a proof. A no
// grows into such a box. A yes is cut down until Z3 has no case left below it, and is then minimal.
// Nothing is assumed of the cases above a set: whether or not they suffice, they are not minimal.

#include <algorithm>

#include "queries/inventories/search/cases.h"
#include "queries/inventories/search/goal_boxes.h"
#include "queries/search/answers.h"

namespace smtroid {
namespace {

/// With more things varied than this, a box that is grown past the set in hand costs more searches
/// than it saves.
constexpr std::size_t kFewDimensions = 64;

class SetFinder {
 public:
  SetFinder(const Space& space, const Goal& goal, Effort& effort)
      : space_(space),
        goal_(goal),
        effort_(effort),
        ledger_(space, goal, effort.certifier()),
        boxes_(space, goal.targets, effort) {}

  NeedsAnswer find(std::size_t limit) && {
    noteIfStopped([&] {
      Cases cases(space_, effort_);
      enumerate(cases, limit);
    });
    noteIfStopped([&] { announce(SetLedger::Collect::All); });
    std::erase_if(sets_, [&](const Found& set) { return !isProved(set); });
    shortenTheFirstRoute();
    for (const Found& set : sets_)
      noteIfStopped([&] { ledger_.addSet(set.point, offering(set.route)); });
    if (conclusion_.stopped) {
      conclusion_ = {.necessary = space_.bottom(), .stopped = conclusion_.stopped};
      for (const Box& box : ledger_.proved()) noteNecessary(box);
    }
    NeedsAnswer answer = std::move(ledger_).conclude(conclusion_);
    // It has all the sets that were asked for.
    if (answer.sets.size() == limit) answer.stopped.reset();
    return answer;
  }

 private:
  struct Found {
    Point point;
    Route route;
    /// How many boxes it takes to show that it is minimal.
    std::size_t boxes;
  };

  void noteIfStopped(const std::function<void()>& work) {
    try {
      work();
    } catch (const Interrupted& stop) {
      conclusion_.stopped = Unknown{stop.what()};
    }
  }

  bool isProved(const Found& set) const { return set.boxes <= ledger_.proved().size(); }

  /// Tells of the sets whose proofs have come in.
  void announce(SetLedger::Collect which) {
    ledger_.collectProofs(which);
    for (; announced_ < sets_.size() && isProved(sets_[announced_]); ++announced_) {
      if (!effort_.extras.onFound) continue;
      effort_.extras.onFound("Found a minimal set: " +
                             spelling(space_.inventoryOf(sets_[announced_].point)));
    }
  }

  /// Only the route of the first set is shown.
  void shortenTheFirstRoute() {
    if (sets_.empty()) return;
    Found& first = *std::ranges::min_element(sets_, SetLedger::comesFirst, &Found::point);
    const Problem problem = space_.problemAt(first.point, goal_.targets);
    Effort half = effort_;
    half.deadline = effort_.deadline.halfway();
    const Support direct = search(problem, half);
    effort_.timing = half.timing;
    const auto* route = std::get_if<Route>(&direct);
    if (route != nullptr && tryReplay(problem, *route, half.deadline)) first.route = *route;
  }

  void enumerate(Cases& cases, std::size_t limit) {
    const Point top = space_.top();
    Point shared = top;
    const auto share = [&](const Point& set) {
      for (std::size_t at = 0; at < set.size(); ++at) shared[at] = std::min(shared[at], set[at]);
    };
    while (sets_.size() < limit) {
      std::optional<Point> set = nextSufficient(cases, kTrue, top);
      if (!set) break;
      while (auto less = nextSufficient(cases, cases.strictlyBelow(*set), *set))
        set = std::move(less);
      sets_.push_back({*set, boxes_.routeAt(*set).edges(), barred_});
      announce(SetLedger::Collect::Finished);
      share(*set);
      cases.ruleOut(cases.atOrAbove(*set), "lacks part of a set");
    }
    // At the limit, the sets that are not listed still decide what is necessary.
    bool more = false;
    while (const auto set =
               nextSufficient(cases, cases.terms().negation(cases.atOrAbove(shared)), top)) {
      share(*set);
      more = true;
    }
    conclusion_.necessary = shared;
    conclusion_.complete = !more && !nextSufficient(cases, kTrue, top);
  }

  /// Some case that is left, meets the condition and suffices, or else a lower one that suffices.
  /// The condition allows nothing beyond the ceiling.
  std::optional<Point> nextSufficient(Cases& cases, TermId condition, const Point& ceiling) {
    const bool few = ceiling.size() <= kFewDimensions;
    // With few boxes to find, it is quicker to try the least case under a set than to cut it down.
    const bool fewBoxes =
        few && std::ranges::all_of(space_.top(), [](int most) { return most <= 1; });
    const bool least = fewBoxes && ceiling != space_.top();
    while (std::optional<Point> point =
               least ? cases.proposeLeast(condition) : cases.propose(condition, ceiling)) {
      if (isYes(boxes_.probe(*point))) {
        if (least) return point;
        return fewBoxes ? boxes_.leastForRoute(*point) : boxes_.leastUnder(*point);
      }
      const Box box = boxes_.boxOfNo(*point, few ? space_.top() : ceiling);
      ledger_.addBarred(box, boxes_.invariants());
      cases.ruleOut(cases.inside(box), "outside an invariant");
      ++barred_;
      announce(SetLedger::Collect::Finished);
    }
    return std::nullopt;
  }

  /// A box that lacks just one thing shows that it is necessary, even if time runs out later.
  void noteNecessary(const Box& box) {
    std::vector<std::size_t> lacking;
    for (std::size_t at = 0; at < box.high.size(); ++at) {
      if (box.high[at] < space_.top()[at]) lacking.push_back(at);
    }
    if (box.low != space_.bottom() || lacking.size() != 1) return;
    int& necessary = conclusion_.necessary[lacking[0]];
    necessary = std::max(necessary, box.high[lacking[0]] + 1);
  }

  const Space& space_;
  const Goal& goal_;
  Effort& effort_;
  SetLedger ledger_;
  GoalBoxes boxes_;
  std::vector<Found> sets_;
  std::size_t announced_ = 0;
  std::size_t barred_ = 0;
  SetLedger::Conclusion conclusion_{space_.bottom()};
};

}  // namespace

NeedsAnswer answerTo(const Question& /*unused*/, const NeedsQuestion& asked, Effort& effort) {
  const auto* space = std::get_if<Space>(&asked.varied);
  try {
    if (space != nullptr) return SetFinder(*space, asked.goal, effort).find(asked.limit);
    return climbTiers(
        asked, [&](const std::string& /*unused*/) { return searching(effort); },
        effort.certifier());
  } catch (const Interrupted& stop) {
    NeedsAnswer answer;
    answer.phrase = asked.goal.phrase;
    answer.stopped = Unknown{stop.what()};
    if (space == nullptr) answer.tiersBelow.emplace();
    return answer;
  }
}

}  // namespace smtroid

// Z3 proposes a case that is neither above a set that was found nor inside a box with a proof. A no
// grows into such a box. A yes is cut down until Z3 has no case left below it, and is then minimal.
// Nothing is assumed of the cases above a set: whether or not they suffice, they are not minimal.
#include "queries/needs/needs.h"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <numeric>

#include "queries/inventories/cases.h"
#include "queries/needs/lowest_tier.h"

namespace smtroid {
namespace {

class SetFinder {
 public:
  SetFinder(const Space& space, const Goal& goal, Effort& effort, NeedsAnswer& answer)
      : space_(space),
        targets_(goal.targets),
        effort_(effort),
        answer_(answer),
        boxes_(space_, targets_, effort) {}

  void find(std::size_t limit) {
    answer_.varied = space_.inventoryOf(space_.top());
    try {
      Cases cases(space_, effort_);
      enumerate(cases, limit);
    } catch (const Interrupted& stop) {
      if (sets_.size() < limit) answer_.stopped = Unknown{stop.what()};
    }
    for (const Point& set : sets_) answer_.sets.push_back(space_.inventoryOf(set));
    if (!sets_.empty()) answer_.necessary = space_.inventoryOf(necessary_);
  }

 private:
  static bool comesFirst(const Point& a, const Point& b) {
    const auto size = [](const Point& set) { return std::accumulate(set.begin(), set.end(), 0); };
    return size(a) != size(b) ? size(a) < size(b) : a > b;
  }

  void enumerate(Cases& cases, std::size_t limit) {
    Point shared = space_.top();
    const auto share = [&](const Point& set) {
      for (std::size_t at = 0; at < set.size(); ++at) shared[at] = std::min(shared[at], set[at]);
    };
    while (sets_.size() < limit) {
      std::optional<Point> set = nextSufficient(cases, kTrue);
      if (!set) break;
      while (auto less = nextSufficient(cases, cases.strictlyBelow(*set))) set = std::move(less);
      record(*set);
      share(*set);
      cases.ruleOut(cases.atOrAbove(*set), "lacks part of " + spelling(space_.inventoryOf(*set)));
    }
    // At the limit, the sets that are not listed still decide what is necessary.
    bool more = false;
    while (const auto set =
               nextSufficient(cases, cases.terms().negation(cases.atOrAbove(shared)))) {
      share(*set);
      more = true;
    }
    necessary_ = shared;
    answer_.complete = !more && !nextSufficient(cases, kTrue);
    if (answer_.complete) answer_.coverage = cases.argument();
  }

  /// Some case that is left, meets the condition and suffices, or else a lower one that suffices.
  std::optional<Point> nextSufficient(Cases& cases, TermId condition) {
    while (const std::optional<Point> point = cases.propose(condition)) {
      if (isYes(boxes_.probe(*point))) return boxes_.leastForRoute(*point);
      const Box box = boxes_.boxOfNo(*point);
      answer_.proofs.push_back(refute(space_, box, targets_, answer_.phrase, effort_));
      cases.ruleOut(cases.inside(box), fmt::format("outside invariant {}", answer_.proofs.size()));
      noteNecessary(box);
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
    necessary_[lacking[0]] = std::max(necessary_[lacking[0]], box.high[lacking[0]] + 1);
  }

  void record(const Point& set) {
    const auto place = sets_.insert(std::ranges::lower_bound(sets_, set, comesFirst), set);
    if (effort_.extras.onFound)
      effort_.extras.onFound("Found a minimal set: " + spelling(space_.inventoryOf(set)));
    if (place == sets_.begin()) answer_.route = boxes_.evidenceAt(set, answer_.phrase);
  }

  const Space& space_;
  std::vector<Target> targets_;
  Effort& effort_;
  NeedsAnswer& answer_;
  GoalBoxes boxes_;
  std::vector<Point> sets_;
  Point necessary_ = space_.bottom();
};

}  // namespace

Verdict NeedsAnswer::verdict() const {
  if (stopped) return Verdict::Unknown;
  return sets.empty() ? Verdict::No : Verdict::Yes;
}

std::string spelling(const Inventory& set) {
  std::vector<std::string> words = wordsOf(set);
  std::ranges::sort(words);
  return fmt::format("{{{}}}", fmt::join(words, ", "));
}

Listed NeedsAnswer::listed(const World& /*unused*/) const {
  Listed spelt;
  for (const Inventory& set : sets) spelt.insert(spelling(set));
  return spelt;
}

NeedsAnswer answerTo(const Question& /*unused*/, const NeedsQuestion& asked, Effort& effort) {
  NeedsAnswer answer;
  answer.phrase = asked.goal.phrase;
  if (const auto* space = std::get_if<Space>(&asked.varied)) {
    SetFinder(*space, asked.goal, effort, answer).find(asked.limit);
  } else {
    findLowestTier(std::get<NeedsQuestion::Tiers>(asked.varied), effort, answer);
  }
  return answer;
}

}  // namespace smtroid

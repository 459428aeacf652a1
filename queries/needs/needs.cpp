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
#include "queries/prove/claim.h"
#include "queries/reach/single_goal.h"
#include "region/support/error.h"

namespace smtroid {
namespace {

std::string spelling(const Inventory& set) {
  std::vector<std::string> words = wordsOf(set);
  std::ranges::sort(words);
  return fmt::format("{{{}}}", fmt::join(words, ", "));
}

class SetFinder {
 public:
  SetFinder(const Question& question, const Goal& goal, Effort& effort, NeedsAnswer& answer)
      : space_(question, question.keys["vary"]),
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
    if (effort_.onFound)
      effort_.onFound("Found a minimal set: " + spelling(space_.inventoryOf(set)));
    if (place == sets_.begin()) answer_.route = boxes_.evidenceAt(set, answer_.phrase);
  }

  Space space_;
  std::vector<Target> targets_;
  Effort& effort_;
  NeedsAnswer& answer_;
  GoalBoxes boxes_;
  std::vector<Point> sets_;
  Point necessary_ = space_.bottom();
};

/// The set as the answer would spell its names.
Inventory readSet(const Question& question, const Json& set) {
  const Json& vary = question.keys["vary"];
  Inventory inventory;
  const auto add = [&](std::string name, int count) {
    if (isWord(vary, "tier")) {
      NameIndex tiers("tier");
      for (const std::string& tier : question.game->tiers()) tiers.add(tier, tiers.names().size());
      name = tiers.names()[tiers.at(name)];
    } else if (isWord(vary, "locations")) {
      name = question.world().nameOf(question.names().location(name));
    } else {
      name = question.world().items[itemOrAbility(question.names(), name)].name;
    }
    const auto known = std::ranges::find(inventory, name, &Holding::name);
    if (known != inventory.end()) {
      known->count += count;
    } else if (count > 0) {
      inventory.push_back({name, count});
    }
  };
  if (!set.is_object()) {
    for (const std::string& name : asStrings(set)) add(name, 1);
    return inventory;
  }
  for (const auto& entry : set.items()) {
    if (entry.key() != "note") add(entry.key(), asInt(entry.value(), 0, kMaxItemCount));
  }
  return inventory;
}

}  // namespace

Verdict NeedsAnswer::verdict() const {
  if (stopped) return Verdict::Unknown;
  return sets.empty() ? Verdict::No : Verdict::Yes;
}

Lists NeedsAnswer::lists(const Question& question, const Json& expect) const {
  Lists both;
  for (const Json& set : expect) both.expected.insert(spelling(readSet(question, set)));
  for (const Inventory& set : sets) both.found.insert(spelling(set));
  return both;
}

NeedsAnswer answerNeeds(const Question& question, Effort& effort) {
  int limit = INT_MAX;
  readKey(question.keys, "limit", [&](const Json& value) { limit = asInt(value, 1, INT_MAX); });
  const Goal goal = withWayHome(question, goalOf(question), question.returns);
  NeedsAnswer answer;
  answer.phrase = goal.phrase;
  if (isWord(question.keys["vary"], "tier")) {
    findLowestTier(question, effort, answer);
  } else {
    SetFinder(question, goal, effort, answer).find(static_cast<std::size_t>(limit));
  }
  return answer;
}

}  // namespace smtroid

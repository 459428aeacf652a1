#include "queries/needs/needs.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "queries/inventories/case_terms.h"

namespace smtroid {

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

Verdict NeedsAnswer::verdict() const {
  if (stopped) return Verdict::Unknown;
  return sets.empty() ? Verdict::No : Verdict::Yes;
}

Argument NeedsAnswer::argument() const {
  Argument argument;
  argument.add(routes);
  argument.add(proofs);
  argument.add(coverage);
  return argument;
}

SetLedger::SetLedger(const Space& space, const Goal& goal, Certifier certifier)
    : space_(space), goal_(goal), certifier_(certifier) {
  answer_.phrase = goal.phrase;
  answer_.varied = space.inventoryOf(space.top());
}

bool SetLedger::comesFirst(const Point& one, const Point& other) {
  const auto size = [](const Point& set) { return std::accumulate(set.begin(), set.end(), 0); };
  return size(one) != size(other) ? size(one) < size(other) : one > other;
}

void SetLedger::addSet(const Point& set, const Source& route) {
  Evidence evidence =
      certifier_.confirm(goal_.phrase + " with " + spelling(space_.inventoryOf(set)),
                         space_.problemAt(set, goal_.targets), route);
  const auto place = std::ranges::lower_bound(sets_, set, comesFirst);
  if (place != sets_.end() && *place == set) return;
  answer_.routes.insert(answer_.routes.begin() + (place - sets_.begin()), std::move(evidence));
  sets_.insert(place, set);
}

void SetLedger::addBarred(const Box& box, const Source& invariant) {
  nos_.add(goal_.phrase + space_.wordsFor(box), space_.problemOver(box, goal_.targets), invariant);
  unproved_.push_back(box);
}

void SetLedger::collectProofs(Collect which) {
  for (; which == Collect::All ? !nos_.empty() : nos_.isReady(); unproved_.pop_front()) {
    try {
      answer_.proofs.push_back(nos_.next());
    } catch (...) {
      nos_.clear();
      unproved_.clear();
      throw;
    }
    answer_.barred.push_back(unproved_.front());
  }
}

NeedsAnswer SetLedger::conclude(const Conclusion& conclusion) && {
  collectProofs(Collect::All);
  const bool complete = conclusion.complete || (sets_.empty() && !conclusion.stopped);
  CaseTerms cases(space_);
  Terms& terms = cases.terms();
  for (std::size_t at = 0; at < answer_.barred.size(); ++at)
    cases.ruleOut(cases.inside(answer_.barred[at]), fmt::format("outside invariant {}", at + 1));
  std::vector<TermId> exceptions = {terms.negation(cases.atOrAbove(conclusion.necessary))};
  std::vector<TermId> aboveASet;
  for (const Point& set : sets_) {
    exceptions.push_back(cases.strictlyBelow(set));
    aboveASet.push_back(cases.atOrAbove(set));
    answer_.sets.push_back(space_.inventoryOf(set));
  }
  if (complete) exceptions.push_back(terms.negation(terms.any(aboveASet)));
  cases.require(terms.any(exceptions),
                complete ? "is below a set, lacks what is necessary, or is above no set"
                         : "is below a set, or lacks what is necessary");
  // What was found before the time ran out is still worth a moment's check.
  constexpr double kGraceSeconds = 0.5;
  if (conclusion.stopped) certifier_.deadline = Deadline(kGraceSeconds);
  answer_.coverage = certifier_.prove(
      cases.noneLeft(complete ? "the sets are minimal, and there is no other"
                              : "the sets are minimal, and every other holds what is necessary"));
  if (!sets_.empty()) answer_.necessary = space_.inventoryOf(conclusion.necessary);
  answer_.complete = complete;
  answer_.stopped = conclusion.stopped;
  return std::move(answer_);
}

NeedsAnswer climbTiers(const NeedsQuestion& asked,
                       const std::function<Source(const std::string& tier)>& sourceFor,
                       const Certifier& certifier) {
  const auto& tiers = std::get<NeedsQuestion::Tiers>(asked.varied);
  NeedsAnswer answer;
  answer.phrase = asked.goal.phrase;
  answer.tiersBelow.emplace();
  for (const std::string& tier : tiers.names) answer.varied.push_back({tier});
  for (const std::string& tier : tiers.names) {
    certifier.deadline.check();
    const NeedsQuestion::AtTier at = [&] {
      const Stopwatch watch(certifier.timing.load);
      return tiers.at(tier);
    }();
    Evidence evidence =
        certifier.settle(fmt::format("{} at tier {}", answer.phrase, tier),
                         at.question.start.aimedAt(at.goal.targets), sourceFor(tier));
    evidence.world = at.question.scenario.world;
    if (evidence.verdict() == Verdict::Yes) {
      answer.routes.push_back(std::move(evidence));
      answer.sets.push_back(answer.necessary = {{tier}});
      break;
    }
    answer.proofs.push_back(std::move(evidence));
    answer.tiersBelow->push_back(tier);
  }
  answer.complete = true;
  answer.stopped.reset();
  return answer;
}

}  // namespace smtroid

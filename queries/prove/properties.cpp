#include "queries/prove/properties.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "queries/prove/survey.h"

namespace smtroid {
namespace {

/// With nothing varied, every goal that fails is listed.
void holdOneInventory(const Problem& start, const std::vector<Subject>& subjects, Effort& effort,
                      ProveAnswer& answer) {
  Survey found = survey(start, subjects, effort);
  answer.impossible = std::move(found.impossible);
  answer.possible = std::move(found.possible);
  if (answer.impossible.empty() && answer.possible.empty()) {
    answer.proofs = std::move(found.evidence);
    answer.routes = found.routes;
    return;
  }
  // The proof breaks nothing if it only rules out what ought to be impossible.
  if (answer.impossible.empty())
    found.evidence.erase(
        found.evidence.begin() + static_cast<std::ptrdiff_t>(answer.possible.size()),
        found.evidence.end());
  answer.counterexample = Counterexample{{Inventory()}, std::move(found.evidence)};
}

TermId allAsTheyOught(const std::vector<Subject>& subjects, std::span<const TermId> answers,
                      Terms& terms) {
  std::vector<TermId> parts;
  for (std::size_t at = 0; at < subjects.size(); ++at)
    parts.push_back(subjects[at].possible ? answers[at] : terms.negation(answers[at]));
  return terms.all(parts);
}

/// If the second inventory has all that the first has, and the first suffices, so does the second.
TermId moreIsNoWorse(std::span<const TermId> counts, std::span<const TermId> answers,
                     Terms& terms) {
  const std::size_t size = counts.size() / 2;
  std::vector<TermId> premises = {answers[0]};
  for (std::size_t at = 0; at < size; ++at)
    premises.push_back(terms.atMost(counts[at], counts[size + at]));
  return terms.implies(terms.all(premises), answers[1]);
}

void proveMonotone(const std::vector<Goal>& goals, const Space& space, Effort& effort,
                   ProveAnswer& answer) {
  // Many locations lie behind the same few gates, and one invariant for a box rules them all out.
  std::map<Box, std::vector<const Goal*>> gaps;
  for (const Goal& goal : goals) {
    auto outcome = examine({{goal}, 2, moreIsNoWorse}, space, effort);
    if (auto* counterexample = std::get_if<Counterexample>(&outcome)) {
      answer.counterexample = std::move(*counterexample);
      return;
    }
    answer.coverage += std::get<Coverage>(outcome).argument;
    answer.routes += std::get<Coverage>(outcome).routes;
    for (const Box& box : std::get<Coverage>(outcome).gaps.front()) gaps[box].push_back(&goal);
  }
  for (const auto& [box, barred] : gaps) {
    Goal any = *barred.front();
    for (const Goal* goal : barred)
      any.targets.front().steps.insertAll(goal->targets.front().steps);
    if (barred.size() > 1) any.phrase += fmt::format(", or any of {} more,", barred.size() - 1);
    answer.proofs.push_back(refute(space, box, any.targets, any.phrase, effort));
  }
}

}  // namespace

void proveProperty(const Property& property, const Space& space, Effort& effort,
                   ProveAnswer& answer) {
  if (property.monotone) {
    proveMonotone(property.goals, space, effort, answer);
  } else if (answer.varied.empty()) {
    holdOneInventory(space.problemAt(space.top(), property.home), property.subjects, effort,
                     answer);
  } else {
    const auto formula = [&](auto /*counts*/, std::span<const TermId> answers, Terms& terms) {
      return allAsTheyOught(property.subjects, answers, terms);
    };
    answer.settle({property.goals, 1, formula}, space, effort);
  }
}

}  // namespace smtroid

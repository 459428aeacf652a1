#include "queries/go_mode/lemmas.h"

#include <utility>

#include "solver/proposals.h"

namespace smtroid {
namespace {

Decision known(Decision decision) {
  if (const auto* unknown = std::get_if<Unknown>(&decision)) throw Interrupted(unknown->reason);
  return decision;
}

}  // namespace

std::optional<ReplayedRoute> Oracle::findRoute(const Problem& problem) {
  const bool certify = std::exchange(effort_.certify, false);
  Decision decision = decide(problem, effort_, {.trim = false, .expectNo = true});
  effort_.certify = certify;
  decision = known(std::move(decision));
  auto* yes = std::get_if<Yes>(&decision);
  return yes != nullptr ? std::optional(std::move(yes->route)) : std::nullopt;
}

std::optional<Invariant> Oracle::refuteQuickly(const Problem& problem) {
  const Stopwatch watch(effort_.timing.search);
  return quickInvariant(problem, {effort_.deadline});
}

Invariant Oracle::simplify(const Problem& problem, Invariant invariant) {
  if (!effort_.certify) return invariant;
  const Stopwatch watch(effort_.timing.search);
  return simplified(problem, std::move(invariant), effort_.search());
}

void Oracle::check(Lemma& lemma) {
  if (!effort_.certify) return;
  Decision decision = lemma.invariant ? certify(lemma.problem, std::move(*lemma.invariant), effort_)
                                      : decide(lemma.problem, effort_, {.expectNo = true});
  lemma.proof = std::get<No>(known(std::move(decision))).proof;
}

}  // namespace smtroid

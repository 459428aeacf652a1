#include "queries/go_mode/oracle.h"

#include "solver/layers.h"

namespace smtroid {
namespace {

Decision known(Decision decision) {
  if (const auto* unknown = std::get_if<Unknown>(&decision)) throw Interrupted(unknown->reason);
  return decision;
}

}  // namespace

std::variant<ReplayedRoute, Invariant> Oracle::settle(const Problem& problem) {
  if (effort_.engine == Engine::Smt) {
    // Z3's own invariant cannot be kept for later, so check() asks again.
    Decision decision = known(decide(problem, effort_));
    if (auto* yes = std::get_if<Yes>(&decision)) return std::move(yes->route);
    return Invariant();
  }
  Proposal proposal = [&] {
    const Stopwatch watch(effort_.timing.search);
    return propose(problem, effort_.deadline, {false, true});
  }();
  if (auto* invariant = std::get_if<Invariant>(&proposal)) return std::move(*invariant);
  return std::get<Yes>(known(certify(problem, std::move(proposal), effort_))).route;
}

std::optional<Invariant> Oracle::refuteQuickly(const Problem& problem) {
  const Stopwatch watch(effort_.timing.search);
  effort_.deadline.check();
  auto closure = buildLayers(Terrain(problem, effort_.deadline), {true});
  auto* invariant = std::get_if<Invariant>(&closure);
  return invariant != nullptr ? std::optional(std::move(*invariant)) : std::nullopt;
}

void Oracle::check(Lemma& lemma) {
  Decision decision = lemma.invariant.layers.empty()
                          ? decide(lemma.problem, effort_)
                          : certify(lemma.problem, std::move(lemma.invariant), effort_);
  lemma.proof = std::get<No>(known(std::move(decision))).proof;
}

}  // namespace smtroid

#include "queries/decide.h"

#include <fmt/core.h>

#include "region/overloaded.h"

namespace smtroid {
namespace {

Unknown ourFault(const std::string& what) {
  return {fmt::format("{}; this is a fault in smtroid, so please report it", what)};
}

Decision certifyRoute(const Problem& problem, const Route& route, Effort& effort) {
  const Stopwatch watch(effort.timing.search);
  auto replayed = replay(problem, route);
  if (auto* good = std::get_if<ReplayedRoute>(&replayed)) return Yes{std::move(*good)};
  const ReplayFailure& failure = std::get<ReplayFailure>(replayed);
  return ourFault(
      fmt::format("a route failed its replay at step {}: {}", failure.position + 1, failure.cause));
}

Decision certifyInvariant(const Problem& problem, Invariant invariant, Effort& effort) {
  if (!effort.certify) return No{};
  const Stopwatch watch(effort.timing.solver);
  try {
    auto checked = checkInvariant(problem, std::move(invariant), effort.deadline, effort.jobs);
    if (auto* proof = std::get_if<Proof>(&checked)) return No{std::move(*proof)};
    return ourFault("Z3 rejected an invariant: " + std::get<Rejection>(checked).cause);
  } catch (const Interrupted& stop) {
    return Unknown{stop.what()};
  }
}

}  // namespace

Decision certify(const Problem& problem, Proposal proposal, Effort& effort) {
  return std::visit(Overloaded{[&](Route& route) { return certifyRoute(problem, route, effort); },
                               [&](Invariant& invariant) {
                                 return certifyInvariant(problem, std::move(invariant), effort);
                               },
                               [](Undecided& undecided) -> Decision {
                                 return Unknown{std::move(undecided.reason)};
                               }},
                    proposal);
}

Decision decide(const Problem& problem, Effort& effort, const ProposeOptions& options) {
  Proposal proposal = [&] {
    const Stopwatch watch(effort.timing.search);
    return propose(problem, effort.deadline, options);
  }();
  return certify(problem, std::move(proposal), effort);
}

}  // namespace smtroid

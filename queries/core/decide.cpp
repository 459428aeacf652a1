#include "queries/core/decide.h"

#include <fmt/core.h>

#include "queries/core/memory.h"
#include "queries/core/smt_engine.h"
#include "region/support/overloaded.h"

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

/// `check` has Z3 check an invariant.
template <class Check>
Decision certifyInvariant(Effort& effort, Check check) {
  if (!effort.certify) return No{};
  const Stopwatch watch(effort.timing.solver);
  try {
    auto checked = check();
    if (auto* proof = std::get_if<Proof>(&checked)) return No{std::move(*proof)};
    return ourFault("Z3 rejected an invariant: " + std::get<Rejection>(checked).cause);
  } catch (const Interrupted& stop) {
    return Unknown{stop.what()};
  }
}

Decision decideByZ3(const Problem& problem, Effort& effort) {
  auto found = [&] {
    const Stopwatch watch(effort.timing.solver);
    return proposeByZ3(problem, effort.deadline);
  }();
  if (auto* proposal = std::get_if<Proposal>(&found))
    return certify(problem, std::move(*proposal), effort);
  return certifyInvariant(effort, [&] {
    return checkFormulas(problem, std::get<FormulaInvariant>(std::move(found)), effort.deadline);
  });
}

}  // namespace

SearchEffort Effort::search() const {
  return {deadline, memory != nullptr ? memory->evaluators.get() : nullptr, largeWorld};
}

Decision certify(const Problem& problem, Proposal proposal, Effort& effort) {
  return std::visit(
      Overloaded{
          [&](Route& route) { return certifyRoute(problem, route, effort); },
          [&](Invariant& invariant) {
            return certifyInvariant(effort, [&] {
              return checkInvariant(problem, std::move(invariant), effort.deadline, effort.jobs,
                                    effort.memory != nullptr ? &effort.memory->proofs : nullptr);
            });
          },
          [](Undecided& undecided) -> Decision { return Unknown{std::move(undecided.reason)}; }},
      proposal);
}

Decision decide(const Problem& problem, Effort& effort, const ProposeOptions& options) {
  if (effort.engine == Engine::Smt) return decideByZ3(problem, effort);
  Proposal proposal = [&] {
    const Stopwatch watch(effort.timing.search);
    ProposeOptions chosen = options;
    chosen.simplify = options.simplify && effort.certify;

    return propose(problem, effort.search(), chosen);
  }();
  return certify(problem, std::move(proposal), effort);
}

}  // namespace smtroid

#include "queries/core/certifier.h"

#include <fmt/core.h>

namespace smtroid {
namespace {

Decision judge(const Certifier& certifier, const std::string& subject, const Problem& problem,
               const Source& source) {
  Support support = source(problem);
  if (const auto* unknown = std::get_if<Unknown>(&support)) throw Interrupted(unknown->reason);
  if (const auto* route = std::get_if<Route>(&support)) {
    const Stopwatch watch(certifier.timing.search);
    auto replayed = replay(problem, *route, certifier.deadline);
    if (auto* good = std::get_if<ReplayedRoute>(&replayed)) return Yes{std::move(*good)};
    const auto& [position, cause, inDoubt] = std::get<ReplayFailure>(replayed);
    if (inDoubt) certifier.deadline.check();
    if (position == route->size())
      throw Rejected(fmt::format("a route to {} failed its replay: {}", subject, cause));
    throw Rejected(
        fmt::format("a route to {} failed its replay at step {}: {}", subject, position + 1, cause),
        position + 1);
  }
  if (!certifier.checksInvariants) return UncheckedNo();
  const Stopwatch watch(certifier.timing.solver);
  auto checked = Proof::check(problem, std::get<AnyInvariant>(std::move(support)),
                              certifier.deadline, certifier.jobs);
  if (auto* proof = std::get_if<Proof>(&checked)) return No{std::move(*proof)};
  throw Rejected(fmt::format("Z3 rejected an invariant that you cannot {}: {}", subject,
                             std::get<Rejection>(checked).cause));
}

}  // namespace

Evidence Certifier::settle(std::string subject, Problem problem, const Source& source) const {
  Decision decision = judge(*this, subject, problem, source);
  return {std::move(subject), std::move(problem), std::move(decision)};
}

Evidence Certifier::settleOrSayWhy(std::string subject, Problem problem,
                                   const Source& source) const {
  Evidence evidence{std::move(subject), std::move(problem), Unknown()};
  try {
    evidence.decision = judge(*this, evidence.subject, evidence.problem, source);
  } catch (const Interrupted& stop) {
    evidence.decision = Unknown{stop.what()};
  }
  return evidence;
}

Evidence Certifier::confirm(std::string subject, Problem problem, const Source& source) const {
  Evidence evidence = settle(std::move(subject), std::move(problem), source);
  if (evidence.verdict() != Verdict::Yes)
    throw Rejected("there is no route to " + evidence.subject);
  return evidence;
}

Evidence Certifier::refute(std::string subject, Problem problem, const Source& source) const {
  if (!checksInvariants) return {std::move(subject), std::move(problem), UncheckedNo()};
  Evidence evidence = settle(std::move(subject), std::move(problem), source);
  if (evidence.verdict() != Verdict::No) throw Rejected("there is a route to " + evidence.subject);
  return evidence;
}

Theorem Certifier::prove(Conjecture conjecture) const {
  const Stopwatch watch(timing.solver);
  const std::string statement = conjecture.statement;
  std::optional<Theorem> theorem = Theorem::prove(std::move(conjecture), deadline);
  if (!theorem) throw Rejected("it does not follow that " + statement);
  return std::move(*theorem);
}

}  // namespace smtroid

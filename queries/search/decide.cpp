#include "queries/search/decide.h"

#include "queries/search/memory.h"
#include "queries/search/smt_engine.h"
#include "region/support/overloaded.h"

namespace smtroid {

SearchEffort Effort::search() const {
  return {deadline, memory != nullptr ? memory->searches.get() : nullptr, largeWorld, jobs};
}

Support search(const Problem& problem, Effort& effort, const ProposeOptions& options) {
  const Stopwatch watch(effort.engine == Engine::Smt ? effort.timing.solver : effort.timing.search);
  if (effort.engine == Engine::Smt) return proposeByZ3(problem, effort.deadline);
  ProposeOptions chosen = options;
  chosen.simplify = options.simplify && effort.certify;
  return std::visit(
      Overloaded{
          [](Route&& route) -> Support { return std::move(route); },
          [](Invariant&& invariant) -> Support { return AnyInvariant(std::move(invariant)); },
          [](Undecided&& undecided) -> Support { return Unknown{std::move(undecided.reason)}; }},
      propose(problem, effort.search(), chosen));
}

Source searching(Effort& effort, const ProposeOptions& options) {
  return [&effort, options](const Problem& problem) { return search(problem, effort, options); };
}

Guess guess(const Problem& problem, Effort& effort, ProposeOptions options) {
  options.simplify = false;
  options.polish = false;
  const Support support = search(problem, effort, options);
  effort.deadline.check();
  if (std::holds_alternative<AnyInvariant>(support)) return LikelyNo();
  Evidence found = effort.certifier().settleOrSayWhy("a goal", problem, offering(support));
  if (auto* yes = std::get_if<Yes>(&found.decision)) return std::move(*yes);
  return Unknown{found.reason()};
}

bool isYes(const Guess& guess) {
  if (const auto* unknown = std::get_if<Unknown>(&guess)) throw Interrupted(unknown->reason);
  return std::holds_alternative<Yes>(guess);
}

std::optional<ReplayedRoute> shortenedAndReplayed(const Problem& problem, Route route,
                                                  Effort& effort) {
  if (effort.engine == Engine::Smt) return std::nullopt;
  const Stopwatch watch(effort.timing.search);
  return tryReplay(problem, trim(problem, std::move(route), effort.search()), effort.deadline);
}

Route shortened(const Problem& problem, const Route& route, Effort& effort) {
  const std::optional<ReplayedRoute> shorter = shortenedAndReplayed(problem, route, effort);
  return shorter ? shorter->edges() : route;
}

}  // namespace smtroid

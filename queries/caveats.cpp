#include "queries/caveats.h"

#include <algorithm>

#include "queries/caveat_scope.h"
#include "queries/result.h"
#include "region/support/overloaded.h"

namespace smtroid {
namespace {

/// The routes that an answer rests on, as far as it keeps them.
struct KeptRoutes {
  struct Entry {
    const Problem* problem;
    const ReplayedRoute* route;
  };
  std::vector<Entry> entries;
  bool complete = false;

  void add(const Problem& problem, const Decision& decision) {
    if (const auto* yes = std::get_if<Yes>(&decision)) entries.push_back({&problem, &yes->route});
  }
};

KeptRoutes routesOf(const Result& result) {
  KeptRoutes routes;
  const Problem& start = result.question.start;
  std::visit(Overloaded{[&](const GoalAnswer& answer) {
                          routes.add(answer.problem, answer.decision);
                          routes.complete = true;
                        },
                        [&](const Availability& answer) {
                          for (const auto* list : {&answer.locations, &answer.viewable}) {
                            for (const auto& entry : *list)
                              routes.entries.push_back({&start, &entry.route});
                          }
                          routes.complete = true;
                        },
                        [&](const GoModeAnswer& answer) {
                          const auto* in = std::get_if<InGoMode>(&answer.outcome);
                          if (in != nullptr) routes.entries.push_back({&in->problem, &in->route});
                        },
                        [&](const NeedsAnswer& answer) {
                          if (answer.route)
                            routes.add(answer.route->problem, answer.route->decision);
                        },
                        [&](const ProveAnswer& answer) {
                          if (!answer.counterexample) return;
                          for (const Evidence& one : answer.counterexample->evidence) {
                            routes.add(one.problem, one.decision);
                          }
                        },
                        [&](const SoftlockAnswer& answer) {
                          for (const auto& loss : answer.losses)
                            routes.entries.push_back({&start, &loss.routeIn});
                        }},
             result.answer);
  return routes;
}

class Doubter {
 public:
  explicit Doubter(const Result& result)
      : world_(result.question.world()), routes_(routesOf(result)), proofs_(result.refutations()) {
    // A list says yes of some things and no of the others.
    const bool single = std::holds_alternative<GoalAnswer>(result.answer) ||
                        std::holds_alternative<GoModeAnswer>(result.answer);
    saysYes_ = !single || result.verdict() != Verdict::No;
    saysNo_ = !single || result.verdict() != Verdict::Yes;
    unsettled_ = result.verdict() == Verdict::Unknown;
    unproved_ = unsettled_ || !result.question.certify;
  }

  bool couldTurn(const Caveat& caveat) const {
    if (caveat.steps && caveat.steps->empty()) return false;
    return (saysYes_ && caveat.doubts != Caveat::Doubts::No && couldTurnYes(caveat)) ||
           (saysNo_ && caveat.doubts != Caveat::Doubts::Yes && couldTurnNo(caveat));
  }

 private:
  bool couldTurnYes(const Caveat& caveat) const {
    if (!caveat.during && (!caveat.steps || !routes_.complete || unsettled_)) return true;
    const CaveatScope scope(caveat, world_);
    return std::ranges::any_of(routes_.entries, [&](const KeptRoutes::Entry& entry) {
      return scope.isTakenBy(*entry.problem, *entry.route);
    });
  }

  bool couldTurnNo(const Caveat& caveat) const {
    if (!caveat.steps && !caveat.during) return true;
    // With no invariant to go by, every estimate of the game would be listed.
    if (unproved_ && !caveat.onlyAmounts) return true;
    const CaveatScope scope(caveat, world_);
    return std::ranges::any_of(proofs_, [&](const Refutation& one) {
      return scope.isReachedBy(*one.problem, *one.proof);
    });
  }

  const World& world_;
  KeptRoutes routes_;
  std::vector<Refutation> proofs_;
  bool saysYes_;
  bool saysNo_;
  bool unsettled_;
  bool unproved_;
};

}  // namespace

std::vector<std::string> caveatsOn(const Result& result) {
  const Doubter doubter(result);
  std::vector<std::string> texts;
  for (const Caveat& caveat : result.question.scenario.caveats) {
    if (doubter.couldTurn(caveat)) texts.push_back(caveat.text);
  }
  return texts;
}

}  // namespace smtroid

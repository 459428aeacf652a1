#include "queries/caveats.h"

#include <algorithm>

#include "queries/caveat_scope.h"
#include "queries/result.h"

namespace smtroid {
namespace {

class Doubter {
 public:
  explicit Doubter(const Result& result)
      : world_(result.question.world()), claims_(result.argument().claims) {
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
    if (!caveat.during && (!caveat.steps || unsettled_)) return true;
    const CaveatScope scope(caveat, world_);
    return std::ranges::any_of(claims_, [&](const Evidence* claim) {
      return claim->route() != nullptr && scope.isTakenBy(claim->problem, *claim->route());
    });
  }

  bool couldTurnNo(const Caveat& caveat) const {
    if (!caveat.steps && !caveat.during) return true;
    // With no invariant to go by, every estimate of the game would be listed.
    if (unproved_ && !caveat.onlyAmounts) return true;
    const CaveatScope scope(caveat, world_);
    return std::ranges::any_of(claims_, [&](const Evidence* claim) {
      return claim->proof() != nullptr && scope.isReachedBy(claim->problem, *claim->proof());
    });
  }

  const World& world_;
  std::vector<const Evidence*> claims_;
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

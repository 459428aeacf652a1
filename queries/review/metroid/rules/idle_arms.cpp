// `dead-branch`, for an arm that can be taken and never pays: another arm of its `or` asks for no
// more and costs no more. Mostly that one lacks the item or tech that makes it cheaper.
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "queries/review/audit/dominance.h"
#include "queries/review/diff/phrase.h"
#include "queries/review/metroid/need_walks.h"
#include "queries/review/metroid/room_rules.h"

namespace smtroid::metroid {
namespace {

/// One that is the same at every tier, since it names no numeric.
bool isAFixedCost(const Need* need) {
  const auto* spark = std::get_if<need::Shinespark>(&need->value);
  const auto* hazard = std::get_if<need::Hazard>(&need->value);
  return (spark != nullptr && spark->frames.op == Number::Op::Literal) ||
         (hazard != nullptr && hazard->amount.op == Number::Op::Literal);
}

class ArmJudge {
 public:
  explicit ArmJudge(RoomTrial& trial)
      : trial_(trial),
        import_(common_, trial.world()),
        referee_(common_, trial.prover().request(), trial.prover().deadline()) {}

  /// The proof that, in every state of the room, the rival does as well as the arm. The rest of
  /// the strat is left out, so that an arm is not blamed for a player who has nothing to lose.
  std::optional<audit::Refuted> refuteNeedFor(const Strat& strat, const Need& arm,
                                              const Need& rival) {
    Strat bare;
    bare.from = strat.from;
    bare.to = strat.to;
    const std::vector<Edge> theirs = trial_.edgesOf({&bare}, rival);
    const std::vector<Edge> ours = trial_.edgesOf({&bare}, arm);
    std::set<audit::Contest> contests;
    for (const Edge& edge : ours) {
      audit::Contest contest{import_(edge.requirement), {}};
      for (const Edge& other : theirs) {
        if (other.from == edge.from && other.to == edge.to)
          contest.rivals.push_back(import_(other.requirement));
      }
      if (audit::Mentions(common_.world(), contest.sides()).unmodelled) return std::nullopt;
      contests.insert(std::move(contest));
    }
    const auto isWon = [&](const audit::Contest& one) { return referee_.winner(one).has_value(); };
    // One that cannot be taken has its finding already.
    if (std::ranges::any_of(contests, isWon) || !trial_.prover().taker(ours)) return std::nullopt;
    return referee_.proofOf(contests);
  }

 private:
  RoomTrial& trial_;
  audit::CommonWorld common_;
  audit::CommonWorld::Importer import_;
  audit::Referee referee_;
};

}  // namespace

void findIdleArms(RoomTrial& trial, RoomReport& report) {
  std::optional<ArmJudge> judge;
  const auto check = [&](const Strat& strat, const std::vector<Need>& arms, const Need& rival) {
    for (const Need& arm : arms) {
      if (&arm == &rival || std::ranges::none_of(conjunctsOf(arm), isAFixedCost)) continue;
      if (!judge) judge.emplace(trial);
      const auto proof = judge->refuteNeedFor(strat, arm, rival);
      if (!proof) continue;
      const audit::Clause spelt = report.source().clauseOf(strat, rival);
      audit::Finding& finding = report.add(
          Kind::DeadBranch, Severity::Warning, strat,
          fmt::format("The arm {} never matters, since {} asks for no more and costs no more. Add "
                      "what that one lacks, or mend the numbers.",
                      audit::abridged(report.source().clauseOf(strat, arm).text),
                      audit::abridged(spelt.text)),
          "beaten by " + spelt.text);
      finding.line = spelt.line;
      finding.proof = proof;
      return;
    }
  };
  for (const Move& move : trial.written()) {
    for (const auto* any : allWithin<need::Any>(move.strat->need)) {
      // Only a plain cost is tried as the rival. An arm with a tech is often there for the reader.
      for (const Need& arm : any->options) {
        const std::vector<const Need*> parts = conjunctsOf(arm);
        if (!parts.empty() && std::ranges::all_of(parts, isAFixedCost))
          check(*move.strat, any->options, arm);
      }
    }
  }
}

}  // namespace smtroid::metroid

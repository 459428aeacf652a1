// `dead-strat` and `dead-branch`. The conflict is a core found by deletion: each requirement in
// turn is made optional, and stays so if Z3 still finds no way through. An optional requirement may
// still give what it gives, so nothing is blamed for the lack of a refill that was left out.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "queries/review/diff/phrase.h"
#include "queries/review/metroid/need_walks.h"
#include "queries/review/metroid/room_rules.h"

namespace smtroid::metroid {
namespace {

using audit::abridged;

struct Conflict {
  std::vector<const Need*> needs;
  bool withExit = false;
};

Conflict smallestConflict(RoomTrial& trial, const Move& move, const Need* through) {
  const std::vector<const Need*> conjuncts = conjunctsOf(move.strat->need, through);
  Strat relaxed = *move.strat;
  relaxed.need = allOf({});
  std::vector<Need>& parts = std::get<need::All>(relaxed.need.value).parts;
  for (const Need* conjunct : conjuncts) parts.push_back(*conjunct);
  const auto runs = [&] { return trial.prover().taker(trial.edgesOf(move, relaxed)).has_value(); };

  Conflict conflict;
  relaxed.exit = nullptr;
  conflict.withExit = move.strat->exit && runs();
  if (conflict.withExit) relaxed.exit = move.strat->exit;
  for (std::size_t at = 0; at < parts.size(); ++at) {
    parts[at] = {need::Any{{*conjuncts[at], allOf({})}}};
    if (!runs()) continue;
    parts[at] = *conjuncts[at];
    conflict.needs.push_back(conjuncts[at]);
  }
  return conflict;
}

/// Where no requirement is to blame.
std::string whyNeverStarted(const RoomTrial& trial, const Move& move) {
  const Strat& strat = *move.strat;
  const int from = trial.room().nodes[strat.from].id;
  if (move.comesIn() && !trial.canBeEntered(strat.from)) {
    return fmt::format("it comes in through node {}, which cannot be entered", from);
  }
  if (leaves(strat) && !trial.room().nodes[strat.to].canLeave()) {
    return fmt::format("it leaves through node {}, which is no way out",
                       trial.room().nodes[strat.to].id);
  }
  if (move.comesIn()) return "no way of leaving a room meets its entrance condition";
  if (strat.startsCharged) return fmt::format("no strat ends at node {} with a shinecharge", from);
  if (move.role == Move::Role::Unlock) {
    return fmt::format("nobody can stand at node {} while the lock is active", from);
  }
  return fmt::format("no strat that can run leads to node {}", from);
}

/// What the player would need more of at the start, if that is all that is wrong.
std::string shortage(RoomTrial& trial, const Move& move, const Need& need) {
  using Op = need::Supplies::Op;
  const std::array<std::pair<Need, std::string_view>, 4> remedies = {{
      {{need::Supplies{Op::Refill, Supply::RegularEnergy, {kMaxLevel}}}, "enough energy"},
      {{need::Supplies{Op::Refill, Supply::ReserveEnergy, {kMaxLevel}}}, "enough reserve energy"},
      {{need::Suit::GainFlash}, "a flash suit"},
      {{need::Suit::GainBlue}, "a blue suit"},
  }};
  for (const auto& [remedy, name] : remedies) {
    if (trial.prover().taker(trial.edgesOf(move, allOf({remedy, need})))) return std::string(name);
  }
  return "";
}

std::string whyUnmet(RoomTrial& trial, const Move& move, const Need& need,
                     const std::string& text) {
  const int from = trial.room().nodes[move.strat->from].id;
  if (is<need::Obstacles>(need)) {
    return move.comesIn() ? fmt::format("it starts in a fresh room, yet asks for {}", text)
                          : fmt::format("no way to node {} leaves the room with {}", from, text);
  }
  if (holdsAny(need, is<need::ChargeFrames>)) {
    return fmt::format("it asks for {}, but has no shinecharge that lasts so long", text);
  }
  const std::string lacking = shortage(trial, move, need);
  return fmt::format("nobody who {} node {} {} {}",
                     move.comesIn() ? "comes in this way at" : "gets to", from,
                     lacking.empty() ? "can meet" : "has " + lacking + " for", text);
}

std::string whyDead(RoomTrial& trial, const Move& move, const Conflict& conflict,
                    const std::vector<audit::Clause>& clauses) {
  const Strat& strat = *move.strat;
  if (clauses.empty() || (leaves(strat) && !trial.room().nodes[strat.to].canLeave())) {
    return whyNeverStarted(trial, move);
  }
  const auto texts = mapped(clauses, [](const audit::Clause& one) { return abridged(one.text); });
  if (texts.size() > 1) {
    return fmt::format("these cannot all be met, in this order: {}", fmt::join(texts, ", then "));
  }
  if (!conflict.withExit) return whyUnmet(trial, move, *conflict.needs.front(), texts.front());
  return strat.exit->kind == Exit::Kind::Shinecharged
             ? "it leaves shinecharged, but has no shinecharge by then"
             : "its door can never be passed";
}

/// Within a farm cycle the model applies a reset before all else, which the format leaves open.
Severity severityOf(const Strat& strat, const Conflict& conflict) {
  const auto resets = [](const Need* need) { return holdsAny(*need, is<need::ResetRoom>); };
  const bool arguable = !strat.farmDrops.empty() && std::ranges::any_of(conflict.needs, resets);
  return arguable ? Severity::Warning : Severity::Error;
}

/// The model lets a spark go without a charge, as the format does.
void checkSparksAreCharged(RoomTrial& trial, const Move& move, RoomReport& report) {
  const Strat& strat = *move.strat;
  const bool sparksIn = strat.entrance && strat.entrance->kind == Entrance::Kind::Spark;
  if (sparksIn || !holdsAny(strat.need, is<need::Shinespark>)) return;
  // The data lets these stand for a charge, since they need no runway.
  const NeedTest charges = namedAnyOf(trial.catalog(), {"canWaterShineCharge", "canXMode"});
  if (mayInvolve(trial.catalog(), strat.need, charges)) return;
  const std::vector<Edge> edges =
      trial.edgesOf(move, rewritten(strat.need, [](const Need& need) -> std::optional<Need> {
                      if (!is<need::Shinespark>(need)) return std::nullopt;
                      return allOf({{need::ChargeFrames{}}, need});
                    }));
  if (trial.prover().taker(edges)) return;
  const audit::Refuted proof = trial.prover().refuteTaking(edges);
  report
      .add(Kind::DeadStrat, Severity::Warning, strat,
           "It shinesparks, but nothing before that gives it a shinecharge. Add the charge, or the "
           "use of a stored spark.")
      .proof = proof;
}

/// For edges that nobody can take, which are those of the strat or pass through one arm of it.
audit::Finding& reportDead(RoomTrial& trial, const Move& move, const std::vector<Edge>& edges,
                           const Need* arm, const std::string& claim, RoomReport& report) {
  const Strat& strat = *move.strat;
  const audit::Refuted proof = trial.prover().refuteTaking(edges);
  const Conflict conflict = smallestConflict(trial, move, arm);
  std::vector<audit::Clause> clauses;
  for (const Need* need : conflict.needs) clauses.push_back(report.source().clauseOf(strat, *need));
  if (conflict.withExit) clauses.push_back(report.source().keyOf(strat, "exitCondition"));
  audit::Finding& finding =
      report.add(arm != nullptr ? Kind::DeadBranch : Kind::DeadStrat, severityOf(strat, conflict),
                 strat, fmt::format("{}: {}.", claim, whyDead(trial, move, conflict, clauses)));
  finding.conflict = std::move(clauses);
  finding.proof = proof;
  return finding;
}

void checkArms(RoomTrial& trial, const Move& move, const Need& within, RoomReport& report) {
  if (const auto* all = std::get_if<need::All>(&within.value)) {
    for (const Need& part : all->parts) checkArms(trial, move, part, report);
  }
  const auto* any = std::get_if<need::Any>(&within.value);
  if (any == nullptr) return;
  const Strat& strat = *move.strat;
  for (const Need& arm : any->options) {
    if (trial.isBeyondSkill(arm)) continue;
    const std::vector<Edge> edges = trial.edgesOf(move, forcedThrough(strat.need, arm));
    if (trial.prover().taker(edges)) {
      checkArms(trial, move, arm, report);
      continue;
    }
    const audit::Clause spelt = report.source().clauseOf(strat, arm);
    const std::string claim = fmt::format("The arm {} can never be taken", abridged(spelt.text));
    audit::Finding& finding = reportDead(trial, move, edges, &arm, claim, report);
    finding.subject = spelt.text;
    finding.line = spelt.line;
  }
}

}  // namespace

void findDeadStrats(RoomTrial& trial, RoomReport& report) {
  for (const Move& move : trial.written()) {
    const std::vector<Edge> edges = trial.edgesOf(move);
    if (trial.prover().taker(edges)) {
      checkSparksAreCharged(trial, move, report);
      continue;
    }
    audit::Finding& finding = reportDead(trial, move, edges, nullptr, "It can never run", report);
    if (finding.conflict.empty() && move.strat->entrance)
      finding.conflict = {report.source().keyOf(*move.strat, "entranceCondition")};
  }
}

void findDeadBranches(RoomTrial& trial, RoomReport& report) {
  for (const Move& move : trial.written()) {
    if (holdsAny(move.strat->need, is<need::Any>) && trial.canRun(move)) {
      checkArms(trial, move, move.strat->need, report);
    }
  }
}

}  // namespace smtroid::metroid

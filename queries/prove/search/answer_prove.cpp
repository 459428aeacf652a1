// The search for `prove`. Z3 proposes a case in which a statement could still fail, given the boxes
// known for each goal. If it holds there, the answers that made it hold grow into boxes. If it
// fails, the same loop goes on strictly below that case, so the last counterexample has no other
// under it.
#include <algorithm>
#include <map>
#include <utility>

#include "queries/inventories/search/cases.h"
#include "queries/inventories/search/goal_boxes.h"
#include "queries/prove/claim_ledger.h"
#include "queries/prove/search/monotone.h"
#include "queries/search/answers.h"
#include "queries/search/many_goals.h"

namespace smtroid {
namespace {

/// The boxes that the search has found. None is checked yet.
struct Boxes {
  std::vector<std::pair<std::size_t, ServedBox>> served;
  /// With the goals that each has no route to.
  std::map<Box, std::vector<std::size_t>> barred;

  /// Has those checked that reach down to the point.
  void enter(const Point& point, ClaimLedger& ledger, Effort& effort) const {
    for (const auto& [goal, one] : served) {
      if (liesUnder(one.box.low, point)) ledger.addRoute(goal, one.box, offering(one.route));
    }
    for (const auto& [box, goals] : barred) {
      if (!liesUnder(box.low, point)) continue;
      for (const std::size_t goal : goals)
        ledger.addBarred({goal}, box, searching(effort, kExpectingNo));
    }
  }
};

/// For a statement about one inventory. An answer is whether one of its goals can be met.
class Prover {
 public:
  Prover(const ProveQuestion& asked, const Statement& statement, Effort& effort)
      : asked_(asked),
        statement_(statement),
        effort_(effort),
        cases_(asked.space, effort),
        stated_(asked, statement, cases_),
        known_(statement.goals.size()) {
    for (const std::size_t goal : statement.goals)
      goalBoxes_.emplace_back(asked.space, asked.goals()[goal].targets, effort);
    cases_.ruleOut(stated_.holds(), "the claim fails");
  }

  /// The answer if the statement fails. If it holds, `boxes` gets what shows that.
  std::optional<ProveAnswer> run(Boxes& boxes) {
    std::optional<ProveAnswer> found;
    try {
      Boxes own;
      std::optional<Point> least;
      while (const std::optional<Point> point = cases_.propose(kTrue, cases_.top())) {
        const Evaluation evaluation = evaluate(*point);
        if (evaluation.holds) {
          learn(*point, evaluation.answers, own);
          continue;
        }
        least = pushToward(*point, Point(point->size()),
                           [&](const Point& less) { return !evaluate(less).holds; });
        // It stands if time runs out while smaller ones are being ruled out.
        found = counterexampleAt(*least, ledger_.emplace(asked_, effort_.certifier()));
        cases_.require(cases_.strictlyBelow(*least), "below a counterexample");
      }
      if (least) return minimalAt(*least, own);
      boxes.served.insert(boxes.served.end(), own.served.begin(), own.served.end());
      for (const auto& [box, goals] : own.barred)
        boxes.barred[box].insert(boxes.barred[box].end(), goals.begin(), goals.end());
    } catch (const Interrupted&) {
      if (!found) throw;
    }
    return found;
  }

 private:
  struct Evaluation {
    bool holds;
    /// kTrue or kFalse for the few that settle it, and a variable for the others.
    std::vector<TermId> answers;
  };

  std::size_t goalOf(std::size_t answer) const { return statement_.goals[answer]; }

  static bool isSettled(TermId term) { return term == kTrue || term == kFalse; }

  Evaluation evaluate(const Point& point) {
    std::vector<TermId> counts;
    for (const int count : point) counts.push_back(cases_.terms().number(count));
    std::vector<TermId> answers = stated_.answers();
    const auto value = [&] { return statement_.formula(counts, answers, cases_.terms()); };
    // An answer that is unknown matters only if the others do not settle it.
    std::string doubt;
    for (std::size_t at = 0; at < answers.size() && !isSettled(value()); ++at) {
      const Guess decision = goalBoxes_[at].probe(point);
      if (const auto* unknown = std::get_if<Unknown>(&decision)) {
        doubt = unknown->reason;
      } else {
        answers[at] = Terms::boolean(isYes(decision));
      }
    }
    const TermId settled = value();
    if (!isSettled(settled)) throw Interrupted(doubt);
    for (std::size_t at = 0; at < answers.size(); ++at) {
      const TermId answer = std::exchange(answers[at], stated_.answers()[at]);
      if (isSettled(answer) && value() != settled) answers[at] = answer;
    }
    return {settled == kTrue, std::move(answers)};
  }

  void learn(const Point& point, const std::vector<TermId>& answers, Boxes& boxes) {
    for (std::size_t at = 0; at < answers.size(); ++at) {
      std::vector<Box>& known = known_[at];
      if (!isSettled(answers[at]) ||
          std::ranges::any_of(known, [&](const Box& box) { return box.contains(point); }))
        continue;
      if (answers[at] == kTrue) {
        known.push_back(
            boxes.served.emplace_back(goalOf(at), goalBoxes_[at].boxOfYes(point)).second.box);
      } else {
        boxes.barred[known.emplace_back(goalBoxes_[at].boxOfNo(point, asked_.space.top()))]
            .push_back(goalOf(at));
      }
      stated_.note(goalOf(at), known.back(), answers[at] == kTrue ? Verdict::Yes : Verdict::No);
    }
  }

  ProveAnswer counterexampleAt(const Point& point, ClaimLedger& ledger) {
    const std::vector<TermId> answers = evaluate(point).answers;
    for (std::size_t at = 0; at < answers.size(); ++at) {
      if (isSettled(answers[at])) ledger.show(goalOf(at), point, goalBoxes_[at].shownAt(point));
    }
    return ClaimLedger(ledger).fails({.statement = statement_, .point = point, .minimal = false});
  }

  ProveAnswer minimalAt(const Point& point, const Boxes& boxes) {
    boxes.enter(point, *ledger_, effort_);
    return std::move(*ledger_).fails({.statement = statement_, .point = point, .minimal = true});
  }

  const ProveQuestion& asked_;
  const Statement& statement_;
  Effort& effort_;
  Cases cases_;
  StatementTerms stated_;
  /// One of each for every goal of the statement.
  std::vector<GoalBoxes> goalBoxes_;
  std::vector<std::vector<Box>> known_;
  /// With the evidence of the latest counterexample.
  std::optional<ClaimLedger> ledger_;
};

/// A claim's own boxes need not show that a goal is out of reach in every case, even if it is.
void addBoxesOfImpossibleGoals(const ProveQuestion& asked, Boxes& boxes, Effort& effort) {
  for (std::size_t goal = 0; goal < asked.goals().size(); ++goal) {
    const Box whole{asked.space.bottom(), asked.space.top()};
    const bool known =
        std::ranges::count(boxes.served, goal, [](const auto& one) { return one.first; }) > 0 ||
        (boxes.barred.contains(whole) && std::ranges::count(boxes.barred.at(whole), goal) > 0);
    if (known ||
        isYes(GoalBoxes(asked.space, asked.goals()[goal].targets, effort).probe(whole.high)))
      continue;
    try {
      Prover(asked, ProveQuestion::never(goal), effort).run(boxes);
    } catch (const Interrupted&) {
      // The claim stands without it.
    }
  }
}

ProveAnswer examine(const ProveQuestion& asked, Effort& effort) {
  Boxes boxes;
  for (const Statement& statement : asked.statements()) {
    if (auto no = Prover(asked, statement, effort).run(boxes)) return std::move(*no);
  }
  if (asked.canBeVacuous()) addBoxesOfImpossibleGoals(asked, boxes, effort);
  ClaimLedger ledger(asked, effort.certifier());
  boxes.enter(asked.space.top(), ledger, effort);
  return std::move(ledger).holds();
}

/// Holds hundreds of goals to a property at once, for one inventory.
ProveAnswer survey(const ProveQuestion& asked, Effort& effort) {
  const Property& property = *asked.surveyed();
  const Box only{asked.space.top(), asked.space.top()};
  GoalLedger goals(asked.space.problemOver(only, property.home));
  for (const Goal& goal : property.goals) goals.add(goal.phrase, goal.targets.front());
  Support rest = meetEach(goals, effort);
  if (const auto* unknown = std::get_if<Unknown>(&rest); unknown != nullptr && goals.anyLeft())
    throw Interrupted(unknown->reason);

  ClaimLedger ledger(asked, effort.certifier());
  std::vector<std::size_t> left;
  for (std::size_t goal = 0; goal < property.goals.size(); ++goal) {
    const std::optional<Evidence>& met = goals.met(goal);
    if (!met) {
      left.push_back(goal);
      continue;
    }
    const Route route = met->route()->edges();
    ledger.addRoute(
        goal, only,
        offering(property.subjects[goal].possible ? route
                                                  : shortened(met->problem, route, effort)));
  }
  if (!left.empty()) ledger.addBarred(left, only, offering(std::move(rest)));
  return std::move(ledger).surveyed();
}

}  // namespace

ProveAnswer answerTo(const Question& /*unused*/, const ProveQuestion& asked, Effort& effort) {
  if (asked.isMonotone()) return answerMonotone(asked, effort);
  try {
    return asked.surveyed() != nullptr ? survey(asked, effort) : examine(asked, effort);
  } catch (const Interrupted& stop) {
    ProveAnswer answer(asked);
    answer.stopped = Unknown{stop.what()};
    return answer;
  }
}

}  // namespace smtroid

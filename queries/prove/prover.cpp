#include "queries/prove/prover.h"

#include <fmt/format.h>

#include <algorithm>

#include "queries/inventories/cases.h"

namespace smtroid {
namespace {

/// An answer is whether one goal can be met with one of the inventories. A case is the counts of
/// all the inventories in a row.
class Prover {
 public:
  Prover(const Statement& statement, const Space& space, Effort& effort)
      : statement_(statement),
        space_(space),
        cases_(space, effort, statement.inventories),
        served_(statement.goals.size()) {
    cover_.gaps.resize(statement.goals.size());
    for (const Goal& goal : statement.goals) goalBoxes_.emplace_back(space, goal.targets, effort);
    for (std::size_t at = 0; at < statement.goals.size() * statement.inventories; ++at)
      open_.push_back(cases_.terms().boolVariable(
          fmt::format("answer {}: can {}", at, statement.goals[goalOf(at)].phrase)));
    cases_.ruleOut(statement.formula(cases_.counts(), open_, cases_.terms()), "the claim fails");
  }

  std::variant<Coverage, Counterexample> run() && {
    std::optional<Counterexample> found;
    try {
      while (const std::optional<Point> point = cases_.propose()) {
        const Evaluation evaluation = evaluate(*point);
        if (evaluation.holds) {
          learn(*point, evaluation.answers);
          continue;
        }
        const Point least = pushToward(*point, Point(point->size()),
                                       [&](const Point& less) { return !evaluate(less).holds; });
        found = counterexampleAt(least);
        cases_.require(cases_.strictlyBelow(least), "below a counterexample");
      }
    } catch (const Interrupted&) {
      if (!found) throw;
      found->minimal = false;
    }
    if (found) return std::move(*found);
    cover_.argument = cases_.argument();
    return std::move(cover_);
  }

 private:
  struct Evaluation {
    bool holds;
    /// kTrue or kFalse for the few that settle it, and a variable for the others.
    std::vector<TermId> answers;
  };

  std::size_t goalOf(std::size_t answer) const { return answer % goalBoxes_.size(); }
  std::size_t firstCountOf(std::size_t answer) const {
    return answer / goalBoxes_.size() * space_.top().size();
  }
  Point countsFrom(const Point& point, std::size_t first) const {
    const auto counts = std::span(point).subspan(first, space_.top().size());
    return {counts.begin(), counts.end()};
  }
  static bool isSettled(TermId term) { return term == kTrue || term == kFalse; }

  Evaluation evaluate(const Point& point) {
    std::vector<TermId> counts;
    for (const int count : point) counts.push_back(cases_.terms().number(count));
    std::vector<TermId> answers = open_;
    const auto value = [&] { return statement_.formula(counts, answers, cases_.terms()); };
    // An answer that is unknown matters only if the others do not settle it.
    std::string doubt;
    for (std::size_t at = 0; at < answers.size() && !isSettled(value()); ++at) {
      const Decision decision = goalBoxes_[goalOf(at)].probe(countsFrom(point, firstCountOf(at)));
      if (verdictOf(decision) == Verdict::Unknown) {
        doubt = reasonOf(decision);
      } else {
        answers[at] = Terms::boolean(isYes(decision));
      }
    }
    const TermId settled = value();
    if (!isSettled(settled)) throw Interrupted(doubt);
    for (std::size_t at = 0; at < answers.size(); ++at) {
      const TermId answer = std::exchange(answers[at], open_[at]);
      if (isSettled(answer) && value() != settled) answers[at] = answer;
    }
    return {settled == kTrue, std::move(answers)};
  }

  void learn(const Point& point, const std::vector<TermId>& answers) {
    for (std::size_t at = 0; at < answers.size(); ++at) {
      if (!isSettled(answers[at])) continue;
      const bool yes = answers[at] == kTrue;
      const std::size_t goal = goalOf(at);
      const Point counts = countsFrom(point, firstCountOf(at));
      std::vector<Box>& boxes = yes ? served_[goal] : cover_.gaps[goal];
      if (std::ranges::any_of(boxes, [&](const Box& box) { return box.contains(counts); }))
        continue;
      boxes.push_back(yes ? goalBoxes_[goal].boxOfYes(counts) : goalBoxes_[goal].boxOfNo(counts));
      if (yes) ++cover_.routes;
      Terms& terms = cases_.terms();
      for (std::size_t same = goal; same < open_.size(); same += goalBoxes_.size()) {
        cases_.require(terms.implies(cases_.inside(boxes.back(), firstCountOf(same)),
                                     yes ? open_[same] : terms.negation(open_[same])),
                       yes ? "by a route" : "by an invariant");
      }
    }
  }

  Counterexample counterexampleAt(const Point& point) {
    Counterexample found;
    for (std::size_t copy = 0; copy < statement_.inventories; ++copy)
      found.inventories.push_back(
          space_.inventoryOf(countsFrom(point, copy * space_.top().size())));
    const std::vector<TermId> answers = evaluate(point).answers;
    for (std::size_t at = 0; at < answers.size(); ++at) {
      if (isSettled(answers[at])) {
        found.evidence.push_back(goalBoxes_[goalOf(at)].evidenceAt(
            countsFrom(point, firstCountOf(at)), statement_.goals[goalOf(at)].phrase));
      }
    }
    return found;
  }

  const Statement& statement_;
  const Space& space_;
  Cases cases_;
  std::vector<GoalBoxes> goalBoxes_;
  /// A variable for each answer.
  std::vector<TermId> open_;
  /// For each goal, the boxes with a route.
  std::vector<std::vector<Box>> served_;
  Coverage cover_;
};

}  // namespace

std::variant<Coverage, Counterexample> examine(const Statement& statement, const Space& space,
                                               Effort& effort) {
  return Prover(statement, space, effort).run();
}

}  // namespace smtroid

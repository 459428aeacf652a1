// Where a search for many routes sets out from, with what is known of the way on to the goal.
#pragma once

#include "solver/plan/homeward.h"
#include "solver/plan/planner.h"
#include "solver/plan/portfolio.h"

namespace smtroid {

class Camp {
 public:
  /// The context must outlive it, and its first target must never be met, so that no walk ends
  /// early. If there is a goal, it is the last target.
  Camp(const SearchContext& context, bool hasGoal);

  /// The other calls answer for the latest outset.
  void pitch(const Outset& outset);
  /// At the progress made so far.
  Evaluator& evaluator() { return *evaluator_; }
  /// It has its seeds, and is the caller's to run.
  Search& outward() { return outward_; }
  /// Only if there is a goal.
  Homeward& homeward() { return *homeward_; }
  /// The route to here and then along the path, if that works.
  std::optional<Route> after(const Route& path);

  const HeadStarts& headStarts() const { return gathered_; }

 private:
  Walk walkAlong(const Route& route);
  void gather();
  void learnEnding(Walk from, const Route& ending);

  const SearchContext& context_;
  Walker walker_;
  BorrowedEvaluator evaluator_;
  Search outward_;
  std::optional<Homeward> homeward_;
  /// Made when first needed.
  std::optional<Planner> planner_;
  Walk base_;
  /// The latest and the first.
  HeadStarts gathered_;
};

}  // namespace smtroid

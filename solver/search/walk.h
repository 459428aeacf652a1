// A route in the making, with the exact state that it leads to.
#pragma once

#include <span>

#include "region/check/replay.h"
#include "solver/search/search_context.h"

namespace smtroid {

struct Walk {
  Route route;
  VertexId at{};
  Progress progress;
  /// The best that the route's choices of branch can leave.
  Front front;
  std::size_t targetsMet = 0;
};

/// What is left of the problem after the walk, which must not have met the last target. It starts
/// with the wealthiest of the walk's levels.
Problem restAfter(const SearchContext& context, const Walk& walk);

/// Takes edges exactly. It has an evaluator of its own, which it keeps at the walk's progress.
class Walker {
 public:
  static constexpr std::size_t kNarrow = 12;
  static constexpr std::size_t kWide = 64;
  static constexpr std::size_t kWhole = SIZE_MAX;
  /// With fronts of that width at most it is quicker after fights, but may fail on a tight route
  /// that works.
  explicit Walker(const SearchContext& context, std::size_t width = kWhole)
      : context_(context),
        width_(width),
        borrowed_(context.memory(), context.world(), IfUnmodelled::Fail) {}

  Walk start();
  bool finished(const Walk& walk) const {
    return walk.targetsMet == context_.problem().targets.size();
  }
  /// Takes the edges, but none after the last target is met. One that would only open what is open
  /// already is left out. The facts in `ignored` are not gained. If an edge cannot be taken it
  /// returns false, and the walk ends before that edge.
  bool extend(Walk& walk, std::span<const EdgeId> edges, const IdSet<FactId>& ignored = {});

  std::size_t width() const { return width_; }
  void setWidth(std::size_t width) { width_ = width; }
  Evaluator& evaluator() { return evaluator_; }

 private:
  bool isRedundant(const Walk& walk, const Edge& edge) const;
  void gainFacts(Walk& walk, const Step& step, const IdSet<FactId>& ignored);
  void meetTargetsHere(Walk& walk);

  const SearchContext& context_;
  std::size_t width_;
  BorrowedEvaluator borrowed_;
  Evaluator& evaluator_ = *borrowed_;
};

}  // namespace smtroid

// A quick guess at whether some additions would do, for a search that has to try hundreds of them.
//
// It is the closure with two short cuts: each try goes on from where the plain problem ends, and a
// vertex of a large world keeps only its few richest labels. So it can be wrong either way.
#pragma once

#include <queue>

#include "region/model/explanation.h"
#include "solver/search/search_context.h"

namespace smtroid {

class Probe {
 public:
  /// Searches the problem as it stands. The context must outlive it.
  explicit Probe(const SearchContext& context);

  /// Searches on with the additions granted, as grant() does it.
  void add(const Additions& additions, const IdSet<ResourceId>& unfilled);
  bool reachesGoal() const { return reachesGoal_; }
  /// Roughly the edges that it has tried since it was made.
  std::size_t work() const { return work_; }

 private:
  struct State {
    std::size_t targetsMet;
    VertexId vertex;
    auto operator<=>(const State&) const = default;
  };
  struct Queued {
    int wealth;
    State state;
    Levels levels;
    auto operator<=>(const Queued&) const = default;
  };

  void run();
  /// Returns whether there is anything new to try the edges with.
  bool endRound();
  void retry(ProgressMask changed);
  void meetTargetAt(const State& state, const Levels& levels);
  void follow(std::size_t targetsMet, EdgeId id, Front front);
  void gainFrom(const Step& step, Front& front);
  void offer(const State& state, const Levels& levels);
  int wealthOf(const Levels& levels) const;

  const SearchContext& context_;
  const Problem& problem_;
  const World& world_;
  std::size_t width_;
  Evaluator evaluator_;
  /// All that may be held. The evaluator catches up with it after each round.
  Progress most_;
  /// Each expansion makes the whole search start again, so they wait until nothing else is left.
  IdSet<FactId> expansions_;
  /// By the number of targets met.
  std::vector<IdVector<VertexId, Front>> fronts_;
  std::vector<State> reached_;
  std::priority_queue<Queued> queue_;
  bool reachesGoal_ = false;
  std::size_t work_ = 0;
};

}  // namespace smtroid

// A quick guess at all that a player can get to. It makes any progress that it meets, and supposes
// that none closes a way. In a large world a vertex keeps only its few richest labels. So it can be
// wrong either way, and only says where exact work is worth its time.
//
// A copy can be given more and searched on, and then only what waits for that runs.
#pragma once

#include <map>

#include "region/model/explanation.h"
#include "solver/search/search.h"

namespace smtroid {

class Closure {
 public:
  /// Searches the problem as it stands, until its targets are met. The context must outlive it.
  explicit Closure(const SearchContext& context);

  /// Searches on with the additions granted, as grant() does it. Pickups cannot be among them.
  void add(const Additions& additions, const IdSet<ResourceId>& unfilled);
  /// Searches on as if the edge, once it is come to, could be taken and left these levels. Returns
  /// whether that has led anywhere new.
  bool permit(EdgeId edge, const Levels& after);

  bool reachesGoal() const { return reachesGoal_; }
  /// All that may be held.
  const Progress& held() const { return most_; }
  /// The locations whose item it has taken, or could have.
  const IdSet<LocationId>& touched() const { return touched_; }
  /// Roughly the labels that it has expanded since it was made.
  std::size_t work() const;

 private:
  void run();
  void search(std::size_t targetsMet);
  /// Returns whether there is anything new to try the edges with.
  bool endRound();
  void arrive(std::size_t targetsMet, VertexId vertex, const Levels& levels);
  void meetTargetAt(std::size_t targetsMet, const Label& label);
  void take(std::size_t targetsMet, EdgeId edge, Front front);

  const SearchContext* context_;
  const Problem* problem_;
  std::size_t width_;
  Evaluator evaluator_;
  /// The evaluator catches up with it after each round.
  Progress most_;
  /// At the start, with all that has been added.
  Levels levels_;
  /// Each expansion makes the whole search start again, so they wait until nothing else is left.
  IdSet<FactId> expansions_;
  IdSet<LocationId> touched_;
  /// By the number of targets met.
  std::vector<Search> searches_;
  std::map<EdgeId, Levels> permitted_;
  bool reachesGoal_ = false;
};

}  // namespace smtroid

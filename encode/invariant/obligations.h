// What has to be shown for an invariant to be a proof of no: the start lies inside it, no state
// inside it meets the last target, and no step leads out of it.
#pragma once

#include <string>
#include <vector>

#include "region/model/invariant.h"
#include "region/model/problem.h"
#include "region/support/deadline.h"
#include "solver/smt/terms.h"

namespace smtroid {

/// It holds when `premise` and `violation` cannot be true together.
struct Obligation {
  enum class Kind { Start, Target, Step };
  Kind kind = Kind::Start;
  std::size_t layer = 0;
  VertexId vertex{};
  EdgeId edge = kNo<EdgeId>;
  /// That a state lies in the layer, at the vertex.
  TermId premise = kTrue;
  TermId violation = kFalse;

  /// What is wrong if it does not hold, in the data's own names.
  std::string describeFailure(const World& world) const;
};

struct Obligations {
  Terms terms;
  /// One for the start and, in each layer, one for each edge and target from each vertex in it.
  /// Those of steps that the layer's progress rules out are false already.
  std::vector<Obligation> all;
};

/// The invariant's fronts must be as many as the world's vertices.
std::vector<Obligation> encodeObligations(const Problem& problem, const Invariant& invariant,
                                          Terms& terms, const Deadline& deadline);

}  // namespace smtroid

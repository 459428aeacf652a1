// What has to be shown for an invariant to be a proof of no: the start lies inside it, no state
// inside it meets the last target, and no step leads out of it.
//
// The start's values appear only in `given`. So whatever is simplified as the formulas are built is
// true of every player, and an obligation is left out only where that is all there is to it.
#pragma once

#include <variant>

#include "encode/horn/formula_invariant.h"
#include "region/support/deadline.h"

namespace smtroid {

/// As either engine proposes it.
using AnyInvariant = std::variant<Invariant, FormulaInvariant>;

/// It holds when `premise` and `violation` cannot be true together with what its group assumes.
struct Obligation {
  enum class Kind { Range, Absence, Start, Target, Step };

  Kind kind = Kind::Start;
  VertexId vertex{};
  EdgeId edge = kNo<EdgeId>;
  /// That a state lies in the layer, at the vertex.
  TermId premise = kTrue;
  TermId violation = kFalse;
  /// Both of those.
  TermId failure = kFalse;

  /// What is wrong if it does not hold, in the data's own names.
  std::string describeFailure(const World& world) const;
};

struct Obligations {
  struct Group {
    /// Absent for the group about the start and the ranges of levels.
    std::optional<std::size_t> layer;
    TermId assumed = kTrue;
    /// No two have the same formulas.
    std::vector<Obligation> all{};
  };

  /// An invariant's fronts must be as many as the world's vertices.
  static Obligations of(const Problem& problem, const AnyInvariant& invariant,
                        const Deadline& deadline);
  std::size_t count() const;

  Terms terms;
  std::vector<Given> given;
  /// What the variables for counts and capacities stand for.
  TermId meanings = kTrue;
  std::vector<Group> groups;
};

}  // namespace smtroid

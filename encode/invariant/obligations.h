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
  enum class Kind {
    Range,
    Absence,
    Start,
    Target,
    Step,
    /// No player of the layer meets the guard of a strat, of one of its options, or of a Cap.
    Shut,
    /// Their capacities lie within the range that the layer's costs are checked for.
    Capacity,
  };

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
    /// Absent for the groups about the start, the ranges of levels, and costs.
    std::optional<std::size_t> layer{};
    TermId assumed = kTrue;
    /// If not, it does without the meanings.
    bool readsCounts = true;
    /// No two have the same formulas.
    std::vector<Obligation> all{};
  };

  enum class Form {
    /// One obligation for each step from each layer, with the whole strat in it.
    Whole,
    /// Tests apart from costs. Z3 shows for each layer that some strats and options are shut, and
    /// once for all layers that the costs of the rest stay inside. If these hold then so do the
    /// whole ones, and they take a small part of the time.
    Split,
  };

  /// An invariant's fronts must be as many as the world's vertices. Only fronts can be split.
  static Obligations of(const Problem& problem, const AnyInvariant& invariant, Form form,
                        const Deadline& deadline);
  /// That no step takes a level out of its range. All the others rest on these.
  static Obligations ofRanges(const World& world);
  std::size_t count() const;

  Terms terms;
  std::vector<Given> given;
  /// What the variables for counts and capacities stand for.
  TermId meanings = kTrue;
  std::vector<Group> groups;
};

}  // namespace smtroid

// The explanation of a no. It comes after the proof, and nothing in it can change the verdict.
#pragma once

#include "queries/core/decide.h"
#include "queries/core/question.h"
#include "solver/proposals.h"

namespace smtroid {

struct WhyNot {
  std::vector<Blockage> blocked;
  /// Each is enough by itself, as a replayed route has shown.
  std::vector<Additions> missing;
  /// No addition would do, by a search that Z3 has not checked.
  bool hopeless = false;
  /// The time ran out, so the lists may be shorter than they would be.
  bool cutShort = false;
  /// For `beat` with pickups: the locations that can never be emptied.
  std::vector<LocationId> behind;
  /// The goal is to open a lock that is meant to stay shut.
  bool permanentLock = false;
  /// A route to the first step that is blocked, if one was asked for and found.
  std::optional<ReplayedRoute> approach;
};

WhyNot explainNo(const Question& question, const Problem& problem, const Proof& proof,
                 const Effort& effort);

}  // namespace smtroid

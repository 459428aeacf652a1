// `prove`: whether a claim, or a built-in property, holds for every choice of what is varied.
#pragma once

#include <optional>

#include "queries/prove/claim.h"
#include "queries/prove/prover.h"
#include "queries/prove/subjects.h"

namespace smtroid {

struct ProveQuestion {
  /// The claim as it was given, or the property in words.
  std::string statement;
  std::variant<Claim, Property> subject;
  Space space;
};

struct ProveAnswer {
  /// The claim as it was given, or the property in words.
  std::string statement;
  /// What is varied, with the highest count of each.
  Inventory varied;
  /// Parts of the claim that nothing varied can change, and so may not say what was meant.
  std::vector<std::string> notes;
  std::optional<Unknown> stopped;

  /// For a yes: the invariants that it rests on, and the number of routes.
  std::vector<Evidence> proofs;
  /// In SMT-LIB, that the routes and the proofs settle every case. Empty where nothing is varied.
  std::string coverage;
  std::size_t routes = 0;

  /// For a no.
  std::optional<Counterexample> counterexample;
  /// For a property of one inventory: every goal that ought to be possible and is not, and the
  /// other way round.
  std::vector<std::string> impossible;
  std::vector<std::string> possible;

  /// Fills in the counterexample, or else the proofs. Throws Interrupted if it finds neither.
  void settle(const Statement& claim, const Space& space, Effort& effort);

  Verdict verdict() const;
  std::string reason() const { return stopped ? stopped->reason : ""; }
  std::vector<Refutation> refutations() const {
    return refutationsOf(counterexample ? counterexample->evidence : proofs);
  }
};

ProveAnswer answerTo(const Question& question, const ProveQuestion& asked, Effort& effort);

}  // namespace smtroid

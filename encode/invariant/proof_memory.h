// The obligations that Z3 has shown already. A room whose formulas come out the same as in an
// earlier proof is not proved again. Terms are compared whole, never by a hash.
#pragma once

#include <cstdint>
#include <unordered_set>

#include "solver/smt/terms.h"

namespace smtroid {

/// One proof at a time may use it.
class ProofMemory {
 public:
  /// For the next proof to build its formulas in. Once it has grown large, all is forgotten.
  Terms& startProof() {
    constexpr std::size_t kMostTerms = 400'000;
    if (terms_.size() > kMostTerms) *this = {};
    return terms_;
  }

  bool knows(TermId premise, TermId violation) const {
    return refuted_.contains(keyOf(premise, violation));
  }
  /// Z3 has shown that the two cannot hold together.
  void add(TermId premise, TermId violation) { refuted_.insert(keyOf(premise, violation)); }

 private:
  static std::uint64_t keyOf(TermId premise, TermId violation) {
    return (std::uint64_t{indexOf(premise)} << 32U) | indexOf(violation);
  }

  Terms terms_;
  std::unordered_set<std::uint64_t> refuted_;
};

}  // namespace smtroid

// Spacer's work grows fast with the length of a derivation, and most steps of a game are walks that
// ask and change nothing. Relations that such clauses join both ways hold the same states, so they
// are solved as one.
#pragma once

#include <vector>

#include "solver/spacer/spacer.h"

namespace smtroid {

class MergedSystem {
 public:
  /// `original` must outlive it.
  explicit MergedSystem(const HornSystem& original);

  const HornSystem& system() const { return merged_; }
  /// An answer about system(), as one about the original.
  HornTrace expand(const HornTrace& trace) const;
  HornSolution expand(const HornSolution& solution) const;

 private:
  /// The clauses of a shortest walk between two relations that were merged.
  std::vector<std::size_t> walk(std::size_t from, std::size_t to) const;

  const HornSystem& original_;
  /// For each original relation, the clauses into it that ask and change nothing.
  std::vector<std::vector<std::size_t>> walksInto_;
  std::vector<std::size_t> groupOf_;
  HornSystem merged_;
  /// For each merged clause, an original that it stands for.
  std::vector<std::size_t> sources_;
};

}  // namespace smtroid

// The evidence for a no. Only Z3's check can make a Proof, so holding one shows that it passed.
#pragma once

#include <memory>
#include <string>
#include <variant>

#include "region/model/invariant.h"
#include "region/model/problem.h"
#include "region/support/deadline.h"

namespace smtroid {

/// The first obligation that does not hold, in the data's own names.
struct Rejection {
  std::string cause;
};

struct FormulaInvariant;
class ProofMemory;

class Proof {
 public:
  /// It has no layers if Z3 found the invariant itself: then formulas() has it.
  const Invariant& invariant() const { return invariant_; }
  const FormulaInvariant* formulas() const { return formulas_.get(); }
  std::size_t obligations() const { return obligations_; }
  /// Those that were neither settled by folding constants nor the same formula as another.
  std::size_t distinctObligations() const { return distinct_; }

 private:
  Proof(Invariant invariant, std::size_t obligations, std::size_t distinct)
      : invariant_(std::move(invariant)), obligations_(obligations), distinct_(distinct) {}
  friend std::variant<Proof, Rejection> checkInvariant(const Problem& problem, Invariant invariant,
                                                       const Deadline& deadline, unsigned jobs,
                                                       ProofMemory* memory);
  friend std::variant<Proof, Rejection> checkFormulas(const Problem& problem,
                                                      FormulaInvariant invariant,
                                                      const Deadline& deadline);
  Invariant invariant_;
  std::shared_ptr<const FormulaInvariant> formulas_;
  std::size_t obligations_;
  std::size_t distinct_;
};

/// Throws Interrupted at the deadline. The outcome does not depend on `jobs` or on `memory`.
std::variant<Proof, Rejection> checkInvariant(const Problem& problem, Invariant invariant,
                                              const Deadline& deadline, unsigned jobs,
                                              ProofMemory* memory = nullptr);

}  // namespace smtroid

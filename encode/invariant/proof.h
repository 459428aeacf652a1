// The evidence for a no. Only Z3's check can make a Proof, so holding one shows that it passed.
#pragma once

#include <memory>

#include "encode/invariant/obligations.h"

namespace smtroid {

/// The first obligation that does not hold, in the data's own names.
struct Rejection {
  std::string cause;
};

class Proof {
 public:
  /// Throws Interrupted at the deadline. The outcome does not depend on `jobs`.
  static std::variant<Proof, Rejection> check(const Problem& problem, AnyInvariant invariant,
                                              const Deadline& deadline, unsigned jobs);

  const AnyInvariant& checked() const { return *invariant_; }
  /// It has no layers if Z3 found the invariant itself: then formulas() has it.
  const Invariant& invariant() const;
  const FormulaInvariant* formulas() const {
    return std::get_if<FormulaInvariant>(invariant_.get());
  }
  /// How many Z3 was given.
  std::size_t obligations() const { return obligations_; }

 private:
  Proof(AnyInvariant invariant, std::size_t obligations)
      : invariant_(std::make_shared<const AnyInvariant>(std::move(invariant))),
        obligations_(obligations) {}

  std::shared_ptr<const AnyInvariant> invariant_;
  std::size_t obligations_;
};

}  // namespace smtroid

// What Z3 shows besides invariants: that a route works throughout a range, or that no case is left.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "region/support/deadline.h"
#include "solver/smt/terms.h"

namespace smtroid {

/// That some formulas cannot all hold.
struct Conjecture {
  /// What that shows, in words.
  std::string statement;
  std::shared_ptr<const Terms> terms;
  /// Each with a name for whoever reads the proof.
  std::vector<std::pair<std::string, TermId>> parts{};
};

/// Only Z3's check can make one.
class Theorem {
 public:
  /// Absent if it is false. Throws Interrupted at the deadline.
  static std::optional<Theorem> prove(Conjecture conjecture, const Deadline& deadline);

  /// The very question that Z3 was asked, as SMT-LIB 2.
  std::string script() const;

 private:
  explicit Theorem(Conjecture conjecture) : conjecture_(std::move(conjecture)) {}

  Conjecture conjecture_;
};

}  // namespace smtroid

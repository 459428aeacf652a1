// A Z3 context that understands our terms and obeys a deadline. Only solver/ may include this.
#pragma once

#include <z3++.h>

#include <optional>
#include <thread>
#include <vector>

#include "region/support/deadline.h"
#include "solver/smt/terms.h"

namespace smtroid {

class Z3Session {
 public:
  Z3Session(const Terms& terms, const Deadline& deadline);

  z3::context& context() { return context_; }
  const Deadline& deadline() const { return deadline_; }
  z3::expr translate(TermId id);

 private:
  z3::expr build(const Term& term);

  const Terms& terms_;
  const Deadline& deadline_;
  z3::context context_;
  std::vector<std::optional<z3::expr>> translated_;
  /// Interrupts Z3 once the deadline has passed. It is last, so that it stops first.
  std::jthread watchdog_;
};

}  // namespace smtroid

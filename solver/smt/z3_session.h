// A Z3 context that understands our terms and obeys a deadline. Only solver/ may include this.
#pragma once

#include <z3++.h>

#include <optional>
#include <thread>
#include <unordered_map>
#include <vector>

#include "region/support/deadline.h"
#include "solver/smt/smt_solver.h"

namespace smtroid {

class Z3Session {
 public:
  Z3Session(const Terms& terms, const Deadline& deadline, Z3Context kind = Z3Context::Fresh);
  Z3Session(const Z3Session&) = delete;
  Z3Session& operator=(const Z3Session&) = delete;
  ~Z3Session();

  z3::context& context() { return context_; }
  const Deadline& deadline() const { return deadline_; }
  z3::expr translate(TermId id);
  void define(TermId variable, TermId value) { definitions_.emplace(variable, value); }

 private:
  z3::expr build(const Term& term);

  const Terms& terms_;
  const Deadline& deadline_;
  Z3Context kind_;
  /// Made by the C API, since z3::context would go on with a context that could not be allocated.
  std::unique_ptr<std::remove_pointer_t<Z3_context>, void (*)(Z3_context)> owned_;
  z3::scoped_context wrapper_{owned_.get()};
  z3::context& context_ = wrapper_();
  std::vector<std::optional<z3::expr>> translated_;
  std::unordered_map<TermId, TermId> definitions_;
  /// Interrupts Z3 once the deadline has passed. It is last, so that it stops first.
  std::jthread watchdog_;
};

/// Throws what the failure stands for: std::bad_alloc, or else Interrupted.
[[noreturn]] void rethrowFromZ3(const z3::exception& error, const Deadline& deadline);

}  // namespace smtroid

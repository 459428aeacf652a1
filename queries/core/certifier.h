// The only way to a verdict. Trusted code states a problem, a source offers a route or an invariant
// for it, and the interpreter or Z3 judges that. The source may be a search or a saved result.
#pragma once

#include <chrono>
#include <functional>

#include "queries/core/evidence.h"

namespace smtroid {

struct Timing {
  double load = 0;
  double search = 0;
  double solver = 0;
};

/// Adds the time from its construction to its destruction to a total.
class Stopwatch {
 public:
  explicit Stopwatch(double& seconds) : seconds_(seconds) {}
  Stopwatch(const Stopwatch&) = delete;
  Stopwatch& operator=(const Stopwatch&) = delete;
  ~Stopwatch() {
    seconds_ += std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

 private:
  double& seconds_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

/// What is offered for a problem. It is worth nothing until it has been checked.
using Support = std::variant<Unknown, Route, AnyInvariant>;
using Source = std::function<Support(const Problem&)>;

inline Source offering(Support support) {
  return [support = std::move(support)](const Problem& /*unused*/) { return support; };
}

/// What was offered is wrong. If a search offered it, that is our fault.
class Rejected : public Interrupted {
 public:
  /// `step` is that of a route, from 1.
  explicit Rejected(const std::string& cause, std::optional<std::size_t> step = {})
      : Interrupted(cause + "; this is a fault in smtroid, so please report it"),
        cause_(cause),
        step_(step) {}

  const std::string& cause() const { return cause_; }
  std::optional<std::size_t> step() const { return step_; }

 private:
  std::string cause_;
  std::optional<std::size_t> step_;
};

/// Its calls throw Rejected for what does not hold, and Interrupted for what is not settled.
struct Certifier {
  Deadline deadline;
  unsigned jobs;
  /// If not, an invariant is taken at its word, and the decision says so.
  bool checksInvariants;
  Timing& timing;

  /// A yes or a no.
  Evidence settle(std::string subject, Problem problem, const Source& source) const;
  /// The same, but what would be thrown is the reason of an unknown.
  Evidence settleOrSayWhy(std::string subject, Problem problem, const Source& source) const;
  Evidence confirm(std::string subject, Problem problem, const Source& source) const;
  Evidence refute(std::string subject, Problem problem, const Source& source) const;
  Theorem prove(Conjecture conjecture) const;
};

}  // namespace smtroid

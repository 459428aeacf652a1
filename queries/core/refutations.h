// Several nos, each of which Z3 checks while the caller goes on to look for the next.
#pragma once

#include <deque>
#include <future>

#include "queries/core/certifier.h"

namespace smtroid {

class Refutations {
 public:
  explicit Refutations(const Certifier& certifier) : certifier_(certifier) {}

  /// Begins what Certifier::refute() does. The source is called at once, on this thread, and with
  /// one job so is Z3.
  void add(std::string subject, Problem problem, const Source& source);
  bool empty() const { return pending_.empty(); }
  /// Whether next() would return at once.
  bool isReady() const;
  void clear() { pending_.clear(); }
  /// Ends it for the oldest, and throws what that throws.
  Evidence next();

 private:
  struct Checked {
    Evidence evidence;
    double seconds;
  };

  Certifier certifier_;
  std::deque<std::future<Checked>> pending_;
};

}  // namespace smtroid

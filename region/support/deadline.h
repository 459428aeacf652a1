// When to give up. Running out of time is never an answer: it ends in `unknown`.
#pragma once

#include <atomic>
#include <chrono>
#include <stdexcept>

namespace smtroid {

/// The work was stopped. The message is the reason to give with `unknown`.
class Interrupted : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class Deadline {
 public:
  /// Never.
  Deadline() = default;
  /// `cancelled`, if given, ends it early once set, and must outlive it.
  explicit Deadline(double seconds, const std::atomic<bool>* cancelled = nullptr)
      : end_(Clock::now() +
             std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds))),
        cancelled_(cancelled) {}

  bool passed() const { return wasCancelled() || Clock::now() >= end_; }

  /// For work that would only improve an answer, and must leave time to check it.
  Deadline halfway() const {
    Deadline sooner = *this;
    const Clock::time_point now = Clock::now();
    if (now < end_) sooner.end_ = now + (end_ - now) / 2;
    return sooner;
  }

  /// It also passes once `done` is set. Both must outlive the result.
  Deadline orOnce(const std::atomic<bool>& done) const {
    Deadline sooner = *this;
    sooner.cancelled_ = &done;
    sooner.outer_ = this;
    return sooner;
  }

  void check() const {
    if (passed()) throw Interrupted(wasCancelled() ? "interrupted" : "the time limit was reached");
  }

 private:
  using Clock = std::chrono::steady_clock;
  bool wasCancelled() const {
    return (cancelled_ != nullptr && cancelled_->load()) ||
           (outer_ != nullptr && outer_->wasCancelled());
  }

  Clock::time_point end_ = Clock::time_point::max();
  const std::atomic<bool>* cancelled_ = nullptr;
  const Deadline* outer_ = nullptr;
};

}  // namespace smtroid

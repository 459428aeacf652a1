#include "queries/core/refutations.h"

namespace smtroid {

void Refutations::add(std::string subject, Problem problem, const Source& source) {
  const Source offered = offering(certifier_.checksInvariants ? source(problem) : Unknown());
  const std::size_t jobs = std::max(1U, certifier_.jobs);
  if (pending_.size() >= jobs) pending_[pending_.size() - jobs].wait();
  const auto check = [with = certifier_, offered](std::string about, Problem asked) {
    Timing timing;
    const Certifier own{with.deadline, with.jobs, with.checksInvariants, timing};
    Evidence evidence = own.refute(std::move(about), std::move(asked), offered);
    return Checked{std::move(evidence), timing.solver};
  };
  const auto launch = jobs > 1 ? std::launch::async | std::launch::deferred : std::launch::deferred;
  pending_.push_back(std::async(launch, check, std::move(subject), std::move(problem)));
  std::future<Checked>& newest = pending_.back();
  if (newest.wait_for(std::chrono::seconds(0)) == std::future_status::deferred) newest.wait();
}

bool Refutations::isReady() const {
  return !empty() &&
         pending_.front().wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

Evidence Refutations::next() {
  std::future<Checked> oldest = std::move(pending_.front());
  pending_.pop_front();
  Checked checked = oldest.get();
  certifier_.timing.solver += checked.seconds;
  return std::move(checked.evidence);
}

}  // namespace smtroid

#include "queries/core/refutations.h"

#include <algorithm>

namespace smtroid {
namespace {

/// Such a check keeps every job busy by itself, and each of its Z3s takes tens of megabytes.
bool isHeavy(const Support& support) {
  constexpr std::size_t kManyFronts = 500;
  const auto* invariant = std::get_if<Invariant>(std::get_if<AnyInvariant>(&support));
  return invariant != nullptr && std::ranges::any_of(invariant->layers, [](const Layer& layer) {
           return layer.fronts.positions() >= kManyFronts;
         });
}

}  // namespace

void Refutations::add(std::string subject, Problem problem, const Source& source) {
  Support support = certifier_.checksInvariants ? source(problem) : Unknown();
  if (isHeavy(support)) std::ranges::for_each(pending_, &std::future<Checked>::wait);
  const Source offered = offering(std::move(support));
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

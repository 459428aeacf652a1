#include "encode/invariant/proof.h"

#include <algorithm>

#include "encode/invariant/assumptions.h"
#include "region/support/parallel.h"
#include "solver/smt/smt_solver.h"

namespace smtroid {
namespace {

/// Obligations of one group, which Z3 is asked about together.
struct Batch {
  const Obligations::Group* group;
  std::span<const Obligation> obligations;
};

std::vector<Batch> batchesOf(const Obligations& obligations) {
  constexpr std::size_t kSize = 20;
  std::vector<Batch> batches;
  for (const Obligations::Group& group : obligations.groups) {
    for (std::size_t first = 0; first < group.all.size(); first += kSize) {
      batches.push_back(
          {&group, std::span(group.all).subspan(first, std::min(kSize, group.all.size() - first))});
    }
  }
  return batches;
}

/// Thrown to end the other checks. parallelFor() rethrows the earliest, whatever the timing.
struct Violated {
  const Obligation* obligation;
};

/// One for each thread.
class Inspector {
 public:
  Inspector(const Obligations& obligations, const Assumptions& assumptions,
            const Deadline& deadline)
      : assumptions_(assumptions), solver_(obligations.terms, deadline, Z3Context::Reused) {
    for (const Given& given : assumptions.given()) solver_.add(given);
    assume(obligations.meanings);
  }

  void check(const Batch& batch) {
    if (group_ != batch.group) {
      if (std::exchange(group_, batch.group) != nullptr) solver_.pop();
      solver_.push();
      assume(group_->assumed);
    }
    std::span<const Obligation> suspects = batch.obligations;
    if (!anyFails(suspects)) return;
    while (suspects.size() > 1) {
      const auto half = suspects.first(suspects.size() / 2);
      suspects = anyFails(half) ? half : suspects.subspan(half.size());
    }
    throw Violated{suspects.data()};
  }

 private:
  void assume(TermId formula) {
    for (const TermId part : assumptions_.partsOf(formula)) solver_.add(part);
  }

  bool anyFails(std::span<const Obligation> obligations) {
    std::vector<TermId> failures;
    for (const Obligation& obligation : obligations) failures.push_back(obligation.failure);
    solver_.push();
    solver_.addAny(failures);
    const bool satisfiable = solver_.satisfiable();
    solver_.pop();
    return satisfiable;
  }

  const Assumptions& assumptions_;
  SmtSolver solver_;
  const Obligations::Group* group_ = nullptr;
};

}  // namespace

std::variant<Proof, Rejection> Proof::check(const Problem& problem, AnyInvariant invariant,
                                            const Deadline& deadline, unsigned jobs) {
  // Starting a second Z3 costs more than checking a few batches does.
  constexpr std::size_t kBatchesWorthAThread = 24;
  const Obligations obligations = Obligations::of(problem, invariant, deadline);
  const Assumptions assumptions(obligations);
  const std::vector<Batch> batches = batchesOf(obligations);
  jobs = static_cast<unsigned>(
      std::min<std::size_t>(std::max(1U, jobs), 1 + batches.size() / kBatchesWorthAThread));
  std::vector<std::unique_ptr<Inspector>> inspectors(jobs);
  try {
    parallelFor(batches.size(), jobs, [&](std::size_t index, unsigned worker) {
      if (!inspectors[worker])
        inspectors[worker] = std::make_unique<Inspector>(obligations, assumptions, deadline);
      inspectors[worker]->check(batches[index]);
    });
  } catch (const Violated& violated) {
    return Rejection{violated.obligation->describeFailure(*problem.world)};
  }
  return Proof(std::move(invariant), obligations.count());
}

const Invariant& Proof::invariant() const {
  static const Invariant none;
  return formulas() != nullptr ? none : std::get<Invariant>(*invariant_);
}

}  // namespace smtroid

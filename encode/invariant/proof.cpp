#include "encode/invariant/proof.h"

#include <map>
#include <memory>
#include <set>

#include "encode/invariant/obligations.h"
#include "encode/invariant/proof_memory.h"
#include "region/support/parallel.h"
#include "solver/smt/lift_ite.h"
#include "solver/smt/smt_solver.h"

namespace smtroid {
namespace {

/// Obligations with one premise, which Z3 is asked about together.
struct Batch {
  TermId premise;
  std::vector<TermId> violations;
  std::vector<const Obligation*> sources;
};

/// Less those that folding has settled, and repeats.
std::vector<const Obligation*> distinctOf(const std::vector<Obligation>& obligations) {
  std::vector<const Obligation*> distinct;
  std::set<std::pair<TermId, TermId>> seen;
  for (const Obligation& obligation : obligations) {
    if (obligation.violation != kFalse &&
        seen.emplace(obligation.premise, obligation.violation).second) {
      distinct.push_back(&obligation);
    }
  }
  return distinct;
}

std::vector<Batch> batchesOf(const std::vector<const Obligation*>& obligations,
                             const ProofMemory& memory, std::size_t batchSize) {
  std::vector<Batch> batches;
  std::map<TermId, std::size_t> open;
  for (const Obligation* source : obligations) {
    const Obligation& obligation = *source;
    if (memory.knows(obligation.premise, obligation.violation)) continue;
    const auto [entry, isNew] = open.try_emplace(obligation.premise, batches.size());
    if (isNew || batches[entry->second].violations.size() == batchSize) {
      entry->second = batches.size();
      batches.push_back({obligation.premise, {}, {}});
    }
    batches[entry->second].violations.push_back(obligation.violation);
    batches[entry->second].sources.push_back(&obligation);
  }
  return batches;
}

/// One for each thread.
class Inspector {
 public:
  Inspector(const Terms& terms, const Deadline& deadline)
      : lifter_(terms), solver_(lifter_.terms(), deadline) {}

  bool anyCanHappen(TermId premise, std::span<const TermId> violations) {
    std::vector<TermId> flat;
    flat.reserve(violations.size());
    for (const TermId violation : violations) flat.push_back(lifter_.lift(violation));
    solver_.push();
    solver_.add(lifter_.lift(premise));
    solver_.addAny(flat);
    const bool satisfiable = solver_.satisfiable();
    solver_.pop();
    return satisfiable;
  }

 private:
  IteLifter lifter_;
  SmtSolver solver_;
};

/// Thrown to end the other checks. parallelFor() rethrows the earliest, whatever the timing.
struct Violated {
  const Obligation* obligation;
};

void check(Inspector& inspector, const Batch& batch) {
  if (!inspector.anyCanHappen(batch.premise, batch.violations)) return;
  std::size_t culprit = 0;
  while (culprit + 1 < batch.violations.size() &&
         !inspector.anyCanHappen(batch.premise, std::span(batch.violations).subspan(culprit, 1))) {
    ++culprit;
  }
  throw Violated{batch.sources[culprit]};
}

}  // namespace

std::variant<Proof, Rejection> checkInvariant(const Problem& problem, Invariant invariant,
                                              const Deadline& deadline, unsigned jobs,
                                              ProofMemory* memory) {
  ProofMemory none;
  ProofMemory& known = memory != nullptr ? *memory : none;
  // Starting a second Z3 costs more than checking a few batches does.
  constexpr std::size_t kBatchesWorthAThread = 40;
  Terms& terms = known.startProof();
  const std::vector<Obligation> obligations =
      encodeObligations(problem, invariant, terms, deadline);
  const std::vector<const Obligation*> distinct = distinctOf(obligations);
  // With no levels there is no arithmetic, and stating the premise is most of the work.
  const std::size_t batchSize = problem.world->resources.empty() ? 4096 : 16;
  const std::vector<Batch> batches = batchesOf(distinct, known, batchSize);
  jobs = static_cast<unsigned>(
      std::min<std::size_t>(std::max(1U, jobs), 1 + batches.size() / kBatchesWorthAThread));
  std::vector<std::unique_ptr<Inspector>> inspectors(jobs);
  try {
    parallelFor(batches.size(), jobs, [&](std::size_t index, unsigned worker) {
      if (!inspectors[worker]) inspectors[worker] = std::make_unique<Inspector>(terms, deadline);
      check(*inspectors[worker], batches[index]);
    });
  } catch (const Violated& violated) {
    return Rejection{violated.obligation->describeFailure(*problem.world)};
  }
  for (const Obligation* obligation : distinct)
    known.add(obligation->premise, obligation->violation);
  return Proof(std::move(invariant), obligations.size(), distinct.size());
}

}  // namespace smtroid

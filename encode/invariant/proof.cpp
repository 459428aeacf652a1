#include "encode/invariant/proof.h"

#include <algorithm>

#include "region/support/parallel.h"
#include "solver/smt/smt_solver.h"
#include "solver/smt/term_walk.h"

namespace smtroid {
namespace {

/// Obligations of one group, which Z3 is asked about together.
struct Batch {
  const Obligations::Group* group;
  std::span<const Obligation> obligations;
};

std::vector<Batch> batchesOf(const Obligations& obligations) {
  // Z3 is quickest with a few obligations about levels at a time, and with very many about tests.
  constexpr std::size_t kFull = 2000;
  constexpr std::size_t kAboutLevels = 400;
  std::vector<Batch> batches;
  for (const Obligations::Group& group : obligations.groups) {
    std::size_t weight = kFull;
    for (const Obligation& obligation : group.all) {
      if (weight >= kFull) {
        batches.push_back({&group, {&obligation, 0}});
        weight = 0;
      }
      std::span<const Obligation>& batch = batches.back().obligations;
      batch = {batch.data(), batch.size() + 1};
      weight += obligation.kind == Obligation::Kind::Shut ? 1 : kAboutLevels;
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
  Inspector(const Obligations& obligations, const Deadline& deadline)
      : obligations_(obligations), solver_(obligations.terms, deadline, Z3Context::Reused) {
    for (const Given& given : obligations.given) {
      if (given.value != kNo<TermId>) solver_.define(given.variable, given.value);
    }
    for (const Given& given : obligations.given) {
      if (given.value == kNo<TermId>) solver_.add(given.range);
    }
  }

  void check(const Batch& batch) {
    if (group_ != batch.group) turnTo(*batch.group);
    std::span<const Obligation> suspects = batch.obligations;
    if (!anyFails(suspects)) return;
    while (suspects.size() > 1) {
      const auto half = suspects.first(suspects.size() / 2);
      suspects = anyFails(half) ? half : suspects.subspan(half.size());
    }
    throw Violated{suspects.data()};
  }

 private:
  void turnTo(const Obligations::Group& group) {
    if (std::exchange(group_, &group) != nullptr) solver_.pop();
    solver_.push();
    if (group.readsCounts) solver_.add(obligations_.meanings);
    if (!group.layer) return solver_.add(group.assumed);
    std::vector<TermId> roots = {obligations_.meanings};
    for (const Obligation& obligation : group.all) roots.push_back(obligation.failure);
    IdSet<TermId> mentioned;
    for (const TermId term : subtermsOf(obligations_.terms, roots)) mentioned.insert(term);
    assume(group.assumed, mentioned);
  }

  /// Most of what a layer says is about facts that nothing else mentions, and to tell Z3 of those
  /// takes longer than the proof. To assume less can only make a check fail.
  void assume(TermId formula, const IdSet<TermId>& mentioned) {
    const Terms& terms = obligations_.terms;
    const Term& term = terms[formula];
    if (term.op == Term::Op::And) {
      for (const TermId part : term.arguments) assume(part, mentioned);
      return;
    }
    const TermId atom = term.op == Term::Op::Not ? term.arguments.front() : formula;
    if (!isVariable(terms[atom]) || mentioned.contains(atom)) solver_.add(formula);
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

  const Obligations& obligations_;
  SmtSolver solver_;
  const Obligations::Group* group_ = nullptr;
};

/// The first that does not hold, or null.
const Obligation* firstFailing(const Obligations& obligations, const Deadline& deadline,
                               unsigned jobs) {
  // Starting a second Z3 costs more than checking a few batches does.
  constexpr std::size_t kBatchesWorthAThread = 24;
  const std::vector<Batch> batches = batchesOf(obligations);
  jobs = static_cast<unsigned>(
      std::min<std::size_t>(std::max(1U, jobs), 1 + batches.size() / kBatchesWorthAThread));
  std::vector<std::unique_ptr<Inspector>> inspectors(jobs);
  try {
    parallelFor(batches.size(), jobs, [&](std::size_t index, unsigned worker) {
      if (!inspectors[worker])
        inspectors[worker] = std::make_unique<Inspector>(obligations, deadline);
      inspectors[worker]->check(batches[index]);
    });
  } catch (const Violated& violated) {
    return violated.obligation;
  }
  return nullptr;
}

/// How many obligations there are, or why they do not hold.
using CountOrRejection = std::variant<std::size_t, Rejection>;

CountOrRejection outcomeOf(const World& world, const Obligations& obligations,
                           const Deadline& deadline, unsigned jobs) {
  if (const Obligation* failing = firstFailing(obligations, deadline, jobs))
    return Rejection{failing->describeFailure(world)};
  return obligations.count();
}

}  // namespace

std::variant<Proof, Rejection> Proof::check(const Problem& problem, AnyInvariant invariant,
                                            const Deadline& deadline, unsigned jobs) {
  const World& world = *problem.world;
  const CountOrRejection& ranges = world.derived().get(
      [&] { return outcomeOf(world, Obligations::ofRanges(world), deadline, 1); });
  if (const auto* rejection = std::get_if<Rejection>(&ranges)) return *rejection;

  const auto checkAs = [&](Obligations::Form form) {
    const Obligations obligations = Obligations::of(problem, invariant, form, deadline);
    return outcomeOf(world, obligations, deadline, jobs);
  };
  CountOrRejection outcome = checkAs(Obligations::Form::Split);
  // The split form may fail of a wrong guess, so only the whole can reject an invariant.
  if (std::holds_alternative<Rejection>(outcome) && std::holds_alternative<Invariant>(invariant))
    outcome = checkAs(Obligations::Form::Whole);
  if (const auto* rejection = std::get_if<Rejection>(&outcome)) return *rejection;
  return Proof(std::move(invariant),
               std::get<std::size_t>(ranges) + std::get<std::size_t>(outcome));
}

const Invariant& Proof::invariant() const {
  static const Invariant none;
  return formulas() != nullptr ? none : std::get<Invariant>(*invariant_);
}

}  // namespace smtroid

// What is established of the goals of `prove`, a box at a time, and what follows from that.
#pragma once

#include "queries/core/certifier.h"
#include "queries/inventories/case_terms.h"
#include "queries/prove/prove.h"

namespace smtroid {

/// A statement over the cases, with a variable for whether each of its goals can be met with each
/// of its inventories.
class StatementTerms {
 public:
  /// The statement and the cases must outlive it.
  StatementTerms(const ProveQuestion& asked, const Statement& statement, CaseTerms& cases);

  const std::vector<TermId>& answers() const { return answers_; }
  TermId holds() const { return statement_.formula(cases_.counts(), answers_, cases_.terms()); }
  /// Requires of the cases that the goal has this verdict throughout the box.
  void note(std::size_t goal, const Box& box, Verdict verdict);

 private:
  const Statement& statement_;
  CaseTerms& cases_;
  std::vector<TermId> answers_;
};

/// Its calls throw what the certifier does.
class ClaimLedger {
 public:
  /// The question must outlive it.
  ClaimLedger(const ProveQuestion& asked, Certifier certifier)
      : asked_(asked), certifier_(certifier), answer_(asked) {}

  /// An empty one that relies on what this one does. Each thread can fill a part of its own.
  ClaimLedger part(Certifier certifier) const;
  void add(ClaimLedger&& part);

  /// A route is from the lowest point of the box, and for one goal.
  void addRoute(std::size_t goal, const Box& box, const Source& route);
  /// What that would add.
  BoxClaim confirmRoute(std::size_t goal, const Box& box, const Source& route) const;
  /// Several goals must be those of a property, which differ only in their first targets.
  void addBarred(const std::vector<std::size_t>& goals, const Box& box, const Source& invariant);
  /// Either of those for one point, as a part of the counterexample that is shown.
  void show(std::size_t goal, const Point& point, const Source& source);

  /// For `monotone`, and a ledger with no claims yet. Returns whether more of each thing is
  /// harmless from these counts on. If so it relies on that, in place of what it relied on before.
  bool relyOnHarmless(const Point& from);
  /// Null if it relies on nothing.
  const std::shared_ptr<const Harmless>& harmless() const { return answer_.harmless; }
  /// For `monotone`, if no step is the worse for more. It takes no box.
  std::optional<ProveAnswer> holdsStepByStep() const;
  ProveAnswer holds() &&;
  struct Breach {
    const Statement& statement;
    /// The counts of the statement's inventories, in a row.
    Point point;
    bool minimal;
  };
  ProveAnswer fails(const Breach& breach) &&;
  /// For a property of one inventory, once every goal is settled.
  ProveAnswer surveyed() &&;

 private:
  std::optional<Theorem> proveHarmless(const Point& from) const;
  /// Returns that the statement holds.
  TermId stateClaims(const Statement& statement, CaseTerms& cases) const;
  /// Notes the goals that the claims rule out in every case, if nothing else makes the claim hold.
  void noteVacuity();

  const ProveQuestion& asked_;
  Certifier certifier_;
  ProveAnswer answer_;
  std::vector<Evidence> shown_;
};

}  // namespace smtroid

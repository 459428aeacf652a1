// Z3, for many small questions about the same inputs.
#pragma once

#include "queries/review/audit/request.h"
#include "queries/review/ocarina/inputs.h"

namespace smtroid::ocarina::review {

/// The term's value, given those of its arguments.
int valueFrom(const Terms& terms, TermId id, const Values& values);

/// Its calls throw Interrupted at the deadline.
class RuleProver {
 public:
  /// All three must outlive it.
  RuleProver(Inputs& inputs, const audit::Request& request, const Deadline& deadline)
      : inputs_(inputs), request_(request), solver_(inputs.terms(), deadline) {}

  /// The proof that no case meets the formula, if none does.
  std::optional<audit::Refuted> refute(TermId formula, const std::string& claim);
  /// A case that meets it, if there is one. It holds nothing that it could do without.
  std::optional<Values> caseOf(TermId formula);
  /// A case that meets it, with the fewest items, events and tricks. It has been evaluated without
  /// Z3, and names only the settings that matter. There must be one.
  audit::Witness smallestCase(TermId formula, const std::set<std::string>& events);

  /// For a question that grows between tries.
  void add(TermId formula) { solver_.add(formula); }
  std::optional<Values> find(const std::vector<TermId>& variables);

 private:
  TermId withinDomain(TermId formula);

  Inputs& inputs_;
  const audit::Request& request_;
  SmtSolver solver_;
  std::map<TermId, std::optional<audit::Refuted>> known_;
};

}  // namespace smtroid::ocarina::review

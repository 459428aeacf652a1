#include "queries/review/ocarina/rule_prover.h"

#include <algorithm>

#include "queries/core/certifier.h"
#include "queries/review/audit/any_player.h"
#include "region/support/shrink.h"

namespace smtroid::ocarina::review {
namespace {

/// Takes away all that the formula can do without: of the player first, and then of the rest.
Values paredFor(TermId formula, std::vector<TermId> variables, Values values, Inputs& inputs) {
  const std::vector<TermId> order = subtermsOf(inputs.terms(), std::span(&formula, 1));
  std::ranges::stable_sort(variables, {}, [&](TermId one) { return !inputs[one].isPlayers(); });
  const auto holds = [&](const CountList& counts) {
    for (std::size_t at = 0; at < counts.size(); ++at) values[variables[at]] = counts[at];
    for (const TermId term : order) values[term] = valueFrom(inputs.terms(), term, values);
    return values[formula] != 0;
  };
  const CountList most = mapped(variables, [&](TermId variable) { return values[variable]; });
  if (!holds(pushToward(most, CountList(most.size()), holds))) {
    throw Rejected("a case that Z3 gave fails its evaluation");
  }
  return values;
}

/// The player's variables, and as few of the others as make the formula true by themselves.
std::vector<TermId> tellingOf(TermId formula, const std::vector<TermId>& variables,
                              const Values& values, Inputs& inputs) {
  Terms& terms = inputs.terms();
  auto others = filtered(variables, [&](TermId one) { return !inputs[one].isPlayers(); });
  std::ranges::stable_sort(others, {}, [&](TermId one) { return values[one] == 0; });
  const auto isGiven = [&](const std::vector<TermId>& kept, TermId variable) {
    return inputs[variable].isPlayers() || std::ranges::any_of(kept, [&](TermId one) {
             const bool rulesOut = inputs[one].kind == Input::Kind::Choice && values[one] != 0 &&
                                   inputs[one].name == inputs[variable].name;
             return one == variable || rulesOut;
           });
  };
  const std::vector<TermId> kept = leastSubset(others, [&](const std::vector<TermId>& some) {
    return kTrue == substitute(terms, formula, [&](TermId variable) {
             if (!isGiven(some, variable)) return variable;
             return inputs[variable].isNumber() ? terms.number(values[variable])
                                                : Terms::boolean(values[variable] != 0);
           });
  });
  return filtered(variables, [&](TermId one) { return isGiven(kept, one); });
}

}  // namespace

int valueFrom(const Terms& terms, TermId id, const Values& values) {
  using Op = Term::Op;
  const Term& term = terms[id];
  const auto& parts = term.arguments;
  const auto isTrue = [&](TermId part) { return values[part] != 0; };
  auto value = static_cast<int>(term.value);
  switch (term.op) {
    case Op::BoolVariable:
    case Op::IntVariable: return values[id];
    case Op::Not: return static_cast<int>(!isTrue(parts[0]));
    case Op::And: return static_cast<int>(std::ranges::all_of(parts, isTrue));
    case Op::Or: return static_cast<int>(std::ranges::any_of(parts, isTrue));
    case Op::Ite: return values[parts[isTrue(parts[0]) ? 1 : 2]];
    case Op::AtMost: return static_cast<int>(values[parts[0]] <= values[parts[1]]);
    case Op::Times: return values[parts[0]] * value;
    case Op::Over: return values[parts[0]] / value;
    case Op::Boolean:
    case Op::Number:
    case Op::Sum: break;
  }
  for (const TermId part : parts) value += values[part];
  return value;
}

TermId RuleProver::withinDomain(TermId formula) {
  return inputs_.terms().all({formula, inputs_.domainOf(inputs_.variablesOf({&formula, 1}))});
}

std::optional<audit::Refuted> RuleProver::refute(TermId formula, const std::string& claim) {
  if (formula == kFalse) return audit::Refuted{};
  if (const auto known = known_.find(formula); known != known_.end()) return known->second;
  const TermId whole = withinDomain(formula);
  solver_.push();
  solver_.add(whole);
  const bool possible = solver_.satisfiable();
  solver_.pop();
  if (possible) return known_[formula];
  return known_[formula] = audit::refutationOf(inputs_.terms(), whole, claim, request_);
}

std::optional<Values> RuleProver::find(const std::vector<TermId>& variables) {
  if (!solver_.satisfiable()) return std::nullopt;
  Values values(inputs_.terms().size());
  for (const TermId one : variables) {
    values[one] = static_cast<int>(inputs_[one].isNumber() ? solver_.valueOf(one)
                                                           : std::int64_t{solver_.holds(one)});
  }
  return values;
}

std::optional<Values> RuleProver::caseOf(TermId formula) {
  const TermId whole = withinDomain(formula);
  const std::vector<TermId> variables = inputs_.variablesOf({&whole, 1});
  solver_.push();
  solver_.add(whole);
  const std::optional<Values> values = find(variables);
  solver_.pop();
  return values ? std::optional(paredFor(whole, variables, *values, inputs_)) : std::nullopt;
}

audit::Witness RuleProver::smallestCase(TermId formula, const std::set<std::string>& events) {
  Terms& terms = inputs_.terms();
  const TermId whole = withinDomain(formula);
  const std::vector<TermId> variables = inputs_.variablesOf({&whole, 1});
  const auto owned = filtered(
      variables, [&](TermId one) { return inputs_[one].isPlayers() && !inputs_[one].isNumber(); });
  TermId size = terms.number(0);
  for (const TermId one : owned) {
    size = terms.plus(size, terms.ite(one, terms.number(1), terms.number(0)));
  }
  solver_.push();
  solver_.add(whole);
  Values best;
  while (const auto values = find(variables)) {
    best = paredFor(whole, variables, *values, inputs_);
    const auto held = std::ranges::count_if(owned, [&](TermId one) { return best[one] != 0; });
    solver_.add(held == 0 ? kFalse : terms.atMost(size, held - 1));
  }
  solver_.pop();
  if (best.empty()) throw std::logic_error("a case was wanted of a formula that has none");
  return inputs_.witnessOf(tellingOf(formula, variables, best, inputs_), best, events);
}

}  // namespace smtroid::ocarina::review

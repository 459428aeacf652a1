#include "solver/smt/term_walk.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace smtroid {

using Op = Term::Op;

bool isVariable(const Term& term) {
  return term.op == Op::BoolVariable || term.op == Op::IntVariable;
}

bool isBoolean(const Terms& terms, TermId id) {
  while (terms[id].op == Op::Ite) id = terms[id].arguments[1];
  const Op op = terms[id].op;
  return op == Op::Boolean || op == Op::BoolVariable || op == Op::Not || op == Op::And ||
         op == Op::Or || op == Op::AtMost;
}

const char* operatorName(Op op) {
  switch (op) {
    case Op::Not: return "not";
    case Op::And: return "and";
    case Op::Or: return "or";
    case Op::Ite: return "ite";
    case Op::AtMost: return "<=";
    case Op::Sum: return "+";
    case Op::Times: return "*";
    case Op::Over: return "div";
    case Op::Boolean:
    case Op::Number:
    case Op::BoolVariable:
    case Op::IntVariable: break;
  }
  return "";
}

bool hasConstantOperand(const Term& term) {
  return term.op == Op::Times || term.op == Op::Over || (term.op == Op::Sum && term.value != 0);
}

std::vector<TermId> subtermsOf(const Terms& terms, std::span<const TermId> roots) {
  std::vector<TermId> found;
  std::unordered_set<TermId> seen;
  std::vector<TermId> open(roots.begin(), roots.end());
  while (!open.empty()) {
    const TermId id = open.back();
    open.pop_back();
    if (!seen.insert(id).second) continue;
    found.push_back(id);
    open.insert(open.end(), terms[id].arguments.begin(), terms[id].arguments.end());
  }
  // A term is always made after its arguments.
  std::ranges::sort(found);
  return found;
}

TermId folded(Terms& terms, const Term& term) {
  const std::span arguments(term.arguments.data(), term.arguments.size());
  switch (term.op) {
    case Op::Boolean: return Terms::boolean(term.value != 0);
    case Op::Not: return terms.negation(arguments[0]);
    case Op::And: return terms.all(arguments);
    case Op::Or: return terms.any(arguments);
    case Op::Ite: return terms.ite(arguments[0], arguments[1], arguments[2]);
    case Op::AtMost: return terms.atMost(arguments[0], arguments[1]);
    case Op::Times: return terms.times(arguments[0], term.value);
    case Op::Over: return terms.over(arguments[0], term.value);
    case Op::BoolVariable:
    case Op::IntVariable: return kNo<TermId>;
    case Op::Number:
    case Op::Sum: break;
  }
  TermId sum = terms.number(term.value);
  for (const TermId argument : arguments) sum = terms.plus(sum, argument);
  return sum;
}

TermId copyInto(Terms& terms, const Terms& source, TermId formula,
                const std::function<TermId(TermId)>& valueOf) {
  std::unordered_map<TermId, TermId> rewritten;
  for (const TermId id : subtermsOf(source, std::span(&formula, 1))) {
    Term term = source[id];
    for (TermId& argument : term.arguments) argument = rewritten.at(argument);
    if (term.op == Op::BoolVariable) {
      rewritten[id] = valueOf(terms.boolVariable(source.nameOf(term)));
    } else {
      rewritten[id] = term.op == Op::IntVariable ? valueOf(terms.intVariable(source.nameOf(term)))
                                                 : folded(terms, term);
    }
  }
  return rewritten.at(formula);
}

TermId substitute(Terms& terms, TermId formula, const std::function<TermId(TermId)>& valueOf) {
  return copyInto(terms, terms, formula, valueOf);
}

}  // namespace smtroid

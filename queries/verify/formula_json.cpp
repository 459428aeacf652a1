#include "queries/verify/formula_json.h"

#include <algorithm>
#include <cmath>

#include "region/model/levels.h"
#include "region/support/error.h"
#include "solver/formulas.h"

namespace smtroid {
namespace {

constexpr int kGreatestConstant = 1'000'000'000;

bool applies(const Json& json, const char* name, std::size_t arguments = 0) {
  return json.is_array() && !json.empty() && json[0] == name &&
         (arguments == 0 || json.size() == arguments + 1);
}

struct Integer {
  TermId term;
  /// How large it can get. Folding constants must not overflow.
  double size;
};

Integer readInteger(Terms& terms, const Json& json);

Integer readArithmetic(Terms& terms, const Json& json) {
  if (applies(json, "+")) {
    Integer sum{terms.number(0), 0};
    for (std::size_t at = 1; at < json.size(); ++at) {
      const Integer part = readInteger(terms, json[at]);
      sum = {terms.plus(sum.term, part.term), sum.size + part.size};
    }
    return sum;
  }
  if (applies(json, "*", 2)) {
    const Integer part = readInteger(terms, json[1]);
    const int factor = asInt(json[2], -kGreatestConstant, kGreatestConstant);
    return {terms.times(part.term, factor), part.size * std::abs(factor)};
  }
  if (applies(json, "div", 2)) {
    const Integer part = readInteger(terms, json[1]);
    return {terms.over(part.term, asInt(json[2], 1, kGreatestConstant)), part.size};
  }
  if (!applies(json, "ite", 3)) throw InputError(describe(json) + " is not an integer term");
  const TermId condition = readFormula(terms, json[1]);
  const Integer then = readInteger(terms, json[2]);
  const Integer otherwise = readInteger(terms, json[3]);
  return {terms.ite(condition, then.term, otherwise.term), std::max(then.size, otherwise.size)};
}

Integer readInteger(Terms& terms, const Json& json) {
  constexpr double kGreatestSize = 1e15;
  if (json.is_string()) return {terms.intVariable(asString(json)), kMaxLevel};
  if (json.is_number()) {
    const int value = asInt(json, -kGreatestConstant, kGreatestConstant);
    return {terms.number(value), std::fabs(value)};
  }
  const Integer result = readArithmetic(terms, json);
  if (result.size > kGreatestSize) throw InputError(describe(json) + " is too large");
  return result;
}

}  // namespace

Json formulaToJson(const Terms& terms, TermId formula) {
  const Term& term = terms[formula];
  if (isVariable(term)) return terms.nameOf(term);
  if (term.op == Term::Op::Boolean) return term.value != 0;
  if (term.op == Term::Op::Number) return term.value;
  Json list = Json::array({operatorName(term.op)});
  for (const TermId argument : term.arguments) list.push_back(formulaToJson(terms, argument));
  if (hasConstantOperand(term)) list.push_back(term.value);
  return list;
}

TermId readFormula(Terms& terms, const Json& formula) {
  if (formula.is_boolean()) return Terms::boolean(asBool(formula));
  if (formula.is_string()) return terms.boolVariable(asString(formula));
  if (applies(formula, "<=", 2)) {
    const TermId left = readInteger(terms, formula[1]).term;
    return terms.atMost(left, readInteger(terms, formula[2]).term);
  }
  for (const auto& [op, arguments] : {std::pair{Term::Op::Not, 1U},
                                      {Term::Op::And, 0U},
                                      {Term::Op::Or, 0U},
                                      {Term::Op::Ite, 3U}}) {
    if (!applies(formula, operatorName(op), arguments)) continue;
    Term term{op};
    for (std::size_t at = 1; at < formula.size(); ++at) {
      term.arguments.push_back(readFormula(terms, formula[at]));
    }
    return folded(terms, term);
  }
  throw InputError(describe(formula) + " is not a formula");
}

}  // namespace smtroid

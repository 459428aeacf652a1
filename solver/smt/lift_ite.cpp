#include "solver/smt/lift_ite.h"

#include <algorithm>

#include "solver/smt/term_walk.h"

namespace smtroid {

using Op = Term::Op;

TermId IteLifter::lift(TermId formula) {
  constexpr int kMostSplits = 3000;
  splitsLeft_ = kMostSplits;
  return copy(formula);
}

TermId IteLifter::copy(TermId id) {
  if (copies_[id] == kNo<TermId>) copies_[id] = build(source_[id]);
  return copies_[id];
}

TermId IteLifter::build(const Term& term) {
  if (term.op == Op::AtMost) {
    Factors factors;
    std::int64_t offset = 0;
    accumulate(term.arguments[0], 1, factors, offset);
    accumulate(term.arguments[1], -1, factors, offset);
    return atMost(formOf(std::move(factors)), -offset);
  }
  if (term.op == Op::BoolVariable) return terms_.boolVariable(source_.nameOf(term));
  if (term.op == Op::IntVariable) return terms_.intVariable(source_.nameOf(term));
  Term copied = term;
  for (TermId& argument : copied.arguments) argument = copy(argument);
  return folded(terms_, copied);
}

void IteLifter::accumulate(TermId id, std::int64_t factor, Factors& factors,
                           std::int64_t& offset) const {
  const Term& term = source_[id];
  if (term.op == Op::Number || term.op == Op::Sum) {
    offset += factor * term.value;
    for (const TermId part : term.arguments) accumulate(part, factor, factors, offset);
  } else if (term.op == Op::Times) {
    accumulate(term.arguments[0], factor * term.value, factors, offset);
  } else if ((factors[id] += factor) == 0) {
    factors.erase(id);
  }
}

IteLifter::FormId IteLifter::formOf(Factors factors) {
  const auto [entry, isNew] = formIds_.try_emplace(factors);
  if (!isNew) return entry->second;
  Form form{std::move(factors)};
  // A term comes after its parts, so the last is within no other.
  for (const auto& [id, factor] : form.factors) {
    if (source_[id].op == Op::Ite) form.condition = source_[id].arguments[0];
  }
  return entry->second = forms_.add(std::move(form));
}

IteLifter::Linear IteLifter::branchOf(FormId form, std::size_t argument) {
  Factors factors;
  std::int64_t offset = 0;
  for (const auto& [id, factor] : forms_[form].factors) {
    const Term& term = source_[id];
    const bool decided = term.op == Op::Ite && term.arguments[0] == forms_[form].condition;
    accumulate(decided ? term.arguments[argument] : id, factor, factors, offset);
  }
  return {formOf(std::move(factors)), offset};
}

TermId IteLifter::atMost(FormId form, std::int64_t bound) {
  if (const auto known = forms_[form].comparisons.find(bound);
      known != forms_[form].comparisons.end())
    return known->second;
  if (forms_[form].condition == kNo<TermId>) {
    const TermId plain = plainAtMost(form, bound);
    return forms_[form].comparisons[bound] = plain;
  }
  if (splitsLeft_-- <= 0) return plainAtMost(form, bound);
  if (forms_[form].then.form == kNo<FormId>) {
    const Linear then = branchOf(form, 1);
    const Linear otherwise = branchOf(form, 2);
    forms_[form].then = then;
    forms_[form].otherwise = otherwise;
  }
  const auto within = [&](Linear branch) { return atMost(branch.form, bound - branch.offset); };
  const TermId condition = copy(forms_[form].condition);
  const TermId then = within(forms_[form].then);
  const TermId otherwise = within(forms_[form].otherwise);
  return forms_[form].comparisons[bound] = terms_.ite(condition, then, otherwise);
}

TermId IteLifter::plainAtMost(FormId form, std::int64_t bound) {
  const Factors factors = forms_[form].factors;  // A copy, since forms_ may grow meanwhile.
  // -x <= k is written as not x <= -k - 1, so that Z3 sees one term and not two.
  const bool negated = !factors.empty() && factors.begin()->second < 0;
  TermId sum = terms_.number(0);
  for (const auto& [id, factor] : factors)
    sum = terms_.plus(sum, terms_.times(copy(id), negated ? -factor : factor));
  return negated ? terms_.atLeast(sum, -bound) : terms_.atMost(sum, bound);
}

}  // namespace smtroid

#include "solver/terms.h"

#include <algorithm>
#include <boost/container_hash/hash.hpp>

namespace smtroid {

using Op = Term::Op;

std::size_t Terms::Hash::operator()(const Term& term) const {
  std::size_t hash = indexOf(term.op);
  boost::hash_combine(hash, term.value);
  for (const TermId argument : term.arguments) boost::hash_combine(hash, indexOf(argument));
  return hash;
}

Terms::Terms() {
  intern({Op::Boolean, 0});
  intern({Op::Boolean, 1});
}

TermId Terms::intern(Term term) {
  if (const auto known = ids_.find(term); known != ids_.end()) return known->second;
  const TermId id = terms_.add(term);
  ids_.emplace(std::move(term), id);
  return id;
}

TermId Terms::variable(Op op, const std::string& name) {
  const auto [entry, isNew] = nameIndices_.emplace(name, names_.size());
  if (isNew) names_.push_back(name);
  return intern({op, static_cast<std::int64_t>(entry->second)});
}

std::optional<std::int64_t> Terms::constant(TermId id) const {
  return terms_[id].op == Op::Number ? std::optional(terms_[id].value) : std::nullopt;
}

TermId Terms::negation(TermId term) {
  if (term == kTrue || term == kFalse) return boolean(term == kFalse);
  return terms_[term].op == Op::Not ? terms_[term].arguments[0] : intern({Op::Not, 0, {term}});
}

TermId Terms::connect(Op op, std::span<const TermId> terms) {
  const TermId neutral = boolean(op == Op::And);
  const TermId decisive = boolean(op != Op::And);
  std::vector<TermId> kept;
  for (const TermId term : terms) {
    if (term == decisive) return decisive;
    if (term != neutral) kept.push_back(term);
  }
  std::ranges::sort(kept);
  kept.erase(std::unique(kept.begin(), kept.end()), kept.end());
  for (const TermId term : kept) {
    if (terms_[term].op == Op::Not && std::ranges::binary_search(kept, terms_[term].arguments[0])) {
      return decisive;
    }
  }
  if (kept.empty()) return neutral;
  return kept.size() == 1 ? kept.front() : intern({op, 0, std::move(kept)});
}

TermId Terms::ite(TermId condition, TermId then, TermId otherwise) {
  if (condition == kTrue || then == otherwise) return then;
  if (condition == kFalse) return otherwise;
  return intern({Op::Ite, 0, {condition, then, otherwise}});
}

TermId Terms::atMost(TermId left, TermId right) {
  if (left == right) return kTrue;
  const auto bound = constant(right);
  if (bound && constant(left)) return boolean(*constant(left) <= *bound);
  // x + 3 <= 10 becomes x <= 7, which Z3 treats as a bound on x.
  if (bound && terms_[left].op == Op::Sum && terms_[left].value != 0) {
    const std::int64_t offset = terms_[left].value;
    return atMost(plus(left, -offset), *bound - offset);
  }
  return intern({Op::AtMost, 0, {left, right}});
}

TermId Terms::plus(TermId left, TermId right) {
  Term sum{Op::Sum};
  for (const TermId id : {left, right}) {
    const Term& term = terms_[id];
    if (term.op == Op::Number || term.op == Op::Sum) {
      sum.value += term.value;
      sum.arguments.insert(sum.arguments.end(), term.arguments.begin(), term.arguments.end());
    } else {
      sum.arguments.push_back(id);
    }
  }
  if (sum.arguments.empty()) return number(sum.value);
  if (sum.arguments.size() == 1 && sum.value == 0) return sum.arguments.front();
  std::ranges::sort(sum.arguments);
  return intern(std::move(sum));
}

TermId Terms::times(TermId term, std::int64_t factor) {
  if (const auto value = constant(term)) return number(*value * factor);
  return factor == 1 ? term : intern({Op::Times, factor, {term}});
}

TermId Terms::over(TermId term, std::int64_t divisor) {
  const auto value = constant(term);
  if (value && *value >= 0) return number(*value / divisor);
  return divisor == 1 ? term : intern({Op::Over, divisor, {term}});
}

}  // namespace smtroid

#include "solver/smt/terms.h"

#include <algorithm>
#include <array>
#include <boost/container/small_vector.hpp>
#include <boost/container_hash/hash.hpp>

namespace smtroid {

using Op = Term::Op;

using Arguments = boost::container::small_vector<TermId, 16>;

Terms::Terms() {
  intern(Op::Boolean, 0);
  intern(Op::Boolean, 1);
}

std::size_t Terms::Hash::operator()(const Term& term) const {
  std::size_t hash = indexOf(term.op);
  boost::hash_combine(hash, term.value);
  boost::hash_range(hash, term.arguments.begin(), term.arguments.end());
  return hash;
}

TermId Terms::intern(Op op, std::int64_t value, std::span<const TermId> arguments) {
  return terms_.add({op, value, {arguments.begin(), arguments.end()}});
}

TermId Terms::variable(Op op, const std::string& name) {
  return intern(op, static_cast<std::int64_t>(names_.add(name)));
}

std::optional<std::int64_t> Terms::constant(TermId id) const {
  return terms_[id].op == Op::Number ? std::optional(terms_[id].value) : std::nullopt;
}

TermId Terms::negation(TermId term) {
  if (term == kTrue || term == kFalse) return boolean(term == kFalse);
  return terms_[term].op == Op::Not ? terms_[term].arguments[0]
                                    : intern(Op::Not, 0, std::array{term});
}

TermId Terms::connect(Op op, std::span<const TermId> terms) {
  const TermId neutral = boolean(op == Op::And);
  const TermId decisive = boolean(op != Op::And);
  Arguments kept;
  for (const TermId term : terms) {
    if (term == decisive) return decisive;
    if (term != neutral) kept.push_back(term);
  }
  std::sort(kept.begin(), kept.end());
  kept.erase(std::unique(kept.begin(), kept.end()), kept.end());
  for (const TermId term : kept) {
    if (terms_[term].op == Op::Not &&
        std::binary_search(kept.begin(), kept.end(), terms_[term].arguments[0])) {
      return decisive;
    }
  }
  if (kept.empty()) return neutral;
  return kept.size() == 1 ? kept.front() : intern(op, 0, {kept.data(), kept.size()});
}

TermId Terms::ite(TermId condition, TermId then, TermId otherwise) {
  if (condition == kTrue || then == otherwise) return then;
  if (condition == kFalse) return otherwise;
  return intern(Op::Ite, 0, std::array{condition, then, otherwise});
}

TermId Terms::atMost(TermId left, TermId right) {
  if (left == right) return kTrue;
  const auto bound = constant(right);
  if (bound && constant(left)) return boolean(*constant(left) <= *bound);
  if (constant(left)) return negation(atMost(right, *constant(left) - 1));
  // x + 3 <= 10 becomes x <= 7, which Z3 treats as a bound on x.
  if (bound && terms_[left].op == Op::Sum && terms_[left].value != 0) {
    const std::int64_t offset = terms_[left].value;
    return atMost(plus(left, -offset), *bound - offset);
  }
  return intern(Op::AtMost, 0, std::array{left, right});
}

TermId Terms::plus(TermId left, TermId right) {
  std::int64_t offset = 0;
  Arguments parts;
  for (const TermId id : {left, right}) {
    const Term& term = terms_[id];
    if (term.op == Op::Number || term.op == Op::Sum) {
      offset += term.value;
      for (const TermId part : term.arguments) parts.push_back(part);
    } else {
      parts.push_back(id);
    }
  }
  if (parts.empty()) return number(offset);
  if (parts.size() == 1 && offset == 0) return parts.front();
  std::sort(parts.begin(), parts.end());
  return intern(Op::Sum, offset, {parts.data(), parts.size()});
}

TermId Terms::times(TermId term, std::int64_t factor) {
  if (const auto value = constant(term)) return number(*value * factor);
  return factor == 1 ? term : intern(Op::Times, factor, std::array{term});
}

TermId Terms::over(TermId term, std::int64_t divisor) {
  const auto value = constant(term);
  if (value && *value >= 0) return number(*value / divisor);
  return divisor == 1 ? term : intern(Op::Over, divisor, std::array{term});
}

}  // namespace smtroid

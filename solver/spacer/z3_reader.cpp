#include "solver/spacer/z3_reader.h"

#include "region/support/deadline.h"
#include "solver/smt/term_walk.h"

namespace smtroid {
namespace {

class Reader {
 public:
  Reader(Terms& terms, std::map<unsigned, TermId> known) : t_(terms), known_(std::move(known)) {}

  TermId read(const z3::expr& formula) {
    if (const auto found = known_.find(formula.id()); found != known_.end()) return found->second;
    if (!formula.is_app()) giveUp();
    std::vector<TermId> parts;
    for (unsigned at = 0; at < formula.num_args(); ++at) parts.push_back(read(formula.arg(at)));
    return known_[formula.id()] = apply(formula, parts);
  }

 private:
  [[noreturn]] static void giveUp() {
    throw Interrupted("Z3's invariant goes beyond linear arithmetic, so it cannot be checked");
  }

  TermId apply(const z3::expr& formula, std::vector<TermId>& parts) {
    switch (formula.decl().decl_kind()) {
      case Z3_OP_TRUE: return kTrue;
      case Z3_OP_FALSE: return kFalse;
      case Z3_OP_ANUM: return t_.number(formula.get_numeral_int64());
      case Z3_OP_NOT: return t_.negation(parts[0]);
      case Z3_OP_AND: return t_.all(parts);
      case Z3_OP_OR: return t_.any(parts);
      case Z3_OP_IMPLIES: return t_.implies(parts[0], parts[1]);
      case Z3_OP_ITE: return t_.ite(parts[0], parts[1], parts[2]);
      case Z3_OP_IFF:
      case Z3_OP_EQ: return equal(parts[0], parts[1]);
      case Z3_OP_LE: return t_.atMost(parts[0], parts[1]);
      case Z3_OP_GE: return t_.atMost(parts[1], parts[0]);
      case Z3_OP_LT: return t_.negation(t_.atMost(parts[1], parts[0]));
      case Z3_OP_GT: return t_.negation(t_.atMost(parts[0], parts[1]));
      case Z3_OP_UMINUS: return t_.times(parts[0], -1);
      case Z3_OP_SUB:
        for (std::size_t at = 1; at < parts.size(); ++at) parts[at] = t_.times(parts[at], -1);
        [[fallthrough]];
      case Z3_OP_ADD: return folded(t_, {Term::Op::Sum, 0, {parts.begin(), parts.end()}});
      case Z3_OP_MUL: return product(parts);
      case Z3_OP_IDIV: return t_.over(parts[0], divisor(parts[1]));
      case Z3_OP_MOD: return remainder(parts[0], divisor(parts[1]));
      default: giveUp();
    }
  }

  TermId equal(TermId left, TermId right) {
    return isBoolean(t_, left) ? t_.ite(left, right, t_.negation(right)) : t_.equal(left, right);
  }

  TermId product(const std::vector<TermId>& factors) {
    TermId result = t_.number(1);
    for (TermId factor : factors) {
      if (!t_.constant(factor)) std::swap(factor, result);
      const auto value = t_.constant(factor);
      if (!value) giveUp();
      result = t_.times(result, *value);
    }
    return result;
  }

  std::int64_t divisor(TermId term) const {
    const std::int64_t value = t_.constant(term).value_or(0);
    if (value <= 0) giveUp();
    return value;
  }

  TermId remainder(TermId term, std::int64_t modulus) {
    return t_.minus(term, t_.times(t_.over(term, modulus), modulus));
  }

  Terms& t_;
  std::map<unsigned, TermId> known_;
};

}  // namespace

TermId readZ3Formula(Terms& terms, const z3::expr& formula, std::map<unsigned, TermId> known) {
  return Reader(terms, std::move(known)).read(formula);
}

}  // namespace smtroid

// Z3 checks proofs in their lifted form, so that form must say just what the original does.
#include "solver/smt/lift_ite.h"

#include <gtest/gtest.h>

#include <random>

namespace smtroid {
namespace {

using Op = Term::Op;
using Values = std::map<std::string, std::int64_t>;

class Valuation {
 public:
  Valuation(const Terms& terms, const Values& values) : terms_(terms), values_(values) {}

  std::int64_t of(TermId id) {
    if (!known_.contains(id)) known_[id] = compute(terms_[id]);
    return known_[id];
  }

 private:
  std::int64_t compute(const Term& term) {
    std::vector<std::int64_t> parts;
    std::int64_t sum = term.value;
    for (const TermId part : term.arguments) sum += parts.emplace_back(of(part));
    switch (term.op) {
      case Op::BoolVariable:
      case Op::IntVariable: return values_.at(terms_.nameOf(term));
      case Op::Not: return 1 - sum;
      case Op::And: return sum == std::ssize(parts) ? 1 : 0;
      case Op::Or: return sum > 0 ? 1 : 0;
      case Op::Ite: return parts[0] != 0 ? parts[1] : parts[2];
      case Op::AtMost: return parts[0] <= parts[1] ? 1 : 0;
      case Op::Times: return parts[0] * term.value;
      case Op::Over: return (parts[0] - (parts[0] < 0 ? term.value - 1 : 0)) / term.value;
      default: return sum;
    }
  }

  const Terms& terms_;
  const Values& values_;
  std::map<TermId, std::int64_t> known_;
};

/// Returns the formulas, each made of earlier ones and of earlier numbers.
std::vector<TermId> addRandomTerms(Terms& terms, std::mt19937& random) {
  std::vector<TermId> numbers = {terms.intVariable("x"), terms.intVariable("y"), terms.number(3)};
  std::vector<TermId> formulas = {terms.boolVariable("p")};
  const auto pick = [&](const std::vector<TermId>& from) { return from[random() % from.size()]; };
  for (int round = 0; round < 25; ++round) {
    const TermId a = pick(numbers);
    const TermId b = pick(numbers);
    const auto small = static_cast<std::int64_t>(random() % 9) - 4;
    numbers.push_back(pick({terms.plus(a, b), terms.minus(a, b), terms.plus(a, small),
                            terms.times(a, small), terms.over(a, 4), terms.min(a, b),
                            terms.max(a, b), terms.ite(pick(formulas), a, b)}));
    const TermId test = terms.atMost(numbers.back(), pick({a, terms.number(small)}));
    formulas.push_back(pick({test, terms.negation(test), terms.all({test, formulas.back()}),
                             terms.any({test, formulas.back()})}));
  }
  return formulas;
}

TEST(LiftIte, KeepsTheMeaningOfRandomFormulas) {
  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    std::mt19937 random(seed);
    Terms terms;
    const std::vector<TermId> formulas = addRandomTerms(terms, random);
    IteLifter lifter(terms);
    for (int trial = 0; trial < 30; ++trial) {
      const auto any = [&] { return static_cast<std::int64_t>(random() % 13) - 6; };
      const Values values = {{"x", any()}, {"y", any()}, {"p", trial % 2}};
      Valuation before(terms, values);
      Valuation after(lifter.terms(), values);
      for (const TermId formula : formulas)
        ASSERT_EQ(after.of(lifter.lift(formula)), before.of(formula)) << "seed " << seed;
    }
  }
}

TEST(LiftIte, StaysSmallAndRightWhereChoicesMultiply) {
  Terms terms;
  TermId level = terms.intVariable("x");
  Values values = {{"x", 0}};
  std::int64_t spent = 0;
  for (int at = 0; at < 40; ++at) {
    const std::string name = "choice " + std::to_string(at);
    const std::int64_t cost = std::int64_t{1} << at;
    level = terms.ite(terms.boolVariable(name), terms.plus(level, -cost), level);
    values[name] = at % 3 == 0 ? 1 : 0;
    spent += values[name] * cost;
  }
  const TermId holds = terms.atMost(level, -spent);
  const TermId fails = terms.atMost(level, -spent - 1);
  IteLifter lifter(terms);
  Valuation after(lifter.terms(), values);
  EXPECT_EQ(after.of(lifter.lift(holds)), 1);
  EXPECT_EQ(after.of(lifter.lift(fails)), 0);
  EXPECT_LT(lifter.terms().size(), 50000U);
}

}  // namespace
}  // namespace smtroid

#include "queries/core/refutations.h"

#include <gtest/gtest.h>

#include "queries/checker.h"
#include "queries/typed_query.h"
#include "tests/support/asking.h"

namespace smtroid::testing {
namespace {

TEST(Refutations, GiveEachProofOrRejectionInTheOrderOfTheClaims) {
  const TypedQuery query =
      TypedQuery::read({{{"ask", "reach"}, {"to", "Sinkhole/Item"}, {"return", true}}},
                       checkerFor({std::string(kDemoData)}).game());
  const Problem problem =
      query.question.problemFor(std::get<GoalQuestion>(query.asked).goal.targets);
  for (const unsigned jobs : {1U, 3U}) {
    Effort effort{.jobs = jobs};
    Refutations nos(effort.certifier());
    constexpr int kClaims = 8;
    constexpr int kForged = 5;
    for (int claim = 0; claim < kClaims; ++claim) {
      nos.add(std::to_string(claim), problem,
              claim == kForged ? offering(AnyInvariant(Invariant())) : searching(effort));
    }
    for (int claim = 0; claim < kClaims; ++claim) {
      if (claim == kForged) {
        EXPECT_THROW(nos.next(), Rejected);
        continue;
      }
      const Evidence no = nos.next();
      EXPECT_EQ(no.subject, std::to_string(claim));
      EXPECT_NE(no.proof(), nullptr);
    }
    EXPECT_TRUE(nos.empty());
  }
}

}  // namespace
}  // namespace smtroid::testing

#include "region/model/requirement_pool.h"

#include <gmock/gmock.h>

namespace smtroid::testing {
namespace {

TEST(RequirementPool, ACopyKeepsItsIdsAndOutlivesTheOriginal) {
  auto original = std::make_unique<RequirementPool>();
  const RequirementId item = original->add(HasItem{ItemId{}});
  const RequirementId fact = original->add(HasFact{FactId{}});
  const RequirementId both = original->all({item, fact});
  const RequirementId either = original->any({both, item});
  RequirementPool copy = *original;
  original.reset();

  EXPECT_EQ(copy.all({item, kFree, fact}), both);
  EXPECT_EQ(copy.any({both, kNever, item}), either);
  EXPECT_NE(copy.any({item, fact}), both);
  EXPECT_THAT(childrenOf(copy[either]), ::testing::ElementsAre(both, item));
}

}  // namespace
}  // namespace smtroid::testing

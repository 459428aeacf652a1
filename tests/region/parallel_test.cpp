#include "region/support/parallel.h"

#include <gtest/gtest.h>
#include <sched.h>

#include <atomic>

namespace smtroid::testing {
namespace {

#ifdef __GLIBC__
// A worker with so little to do may have ended by the time that it is moved to another core.
TEST(ParallelFor, RunsEachTaskOnceAndLeavesTheCallerItsCores) {
  cpu_set_t before;
  ASSERT_EQ(sched_getaffinity(0, sizeof before, &before), 0);
  std::atomic<std::size_t> sum = 0;
  for (int round = 0; round < 200; ++round)
    parallelFor(4, 4, [&](std::size_t index, unsigned /*worker*/) { sum += index + 1; });
  EXPECT_EQ(sum, 200U * (1 + 2 + 3 + 4));
  cpu_set_t after;
  ASSERT_EQ(sched_getaffinity(0, sizeof after, &after), 0);
  EXPECT_TRUE(CPU_EQUAL(&before, &after));
}
#endif

}  // namespace
}  // namespace smtroid::testing

// What users saved with release 0.1.0 still verifies and loads.
#include <gtest/gtest.h>

#include "tests/support/asking.h"
#include "tests/support/paths.h"

namespace smtroid::testing {
namespace {

TEST(ReleasedFiles, ResultsVerify) {
  REQUIRE_SHARED();
  const auto verified =
      run({"verify", sharedPath("cases/released/world-002-results.json"), "--data",
           sharedPath("cases/small/base"), "--data", sharedPath("cases/small/world-002")});
  EXPECT_EQ(verified.status, 0) << verified.out << verified.errors;
}

TEST(ReleasedFiles, ForgedResultsFail) {
  REQUIRE_SHARED();
  int files = 0;
  for (const auto& file : std::filesystem::directory_iterator(sharedPath("cases/forged"))) {
    ++files;
    EXPECT_EQ(run({"verify", file.path()}).status, 1) << file;
  }
  EXPECT_GE(files, 3);
}

TEST(ReleasedFiles, BaselinesMakeTheirFindingsKnown) {
  REQUIRE_SHARED();
  const std::string data = sharedPath("cases/audit/the-moat-0de8039/before");
  EXPECT_EQ(run({"audit", "--data", data}).status, 1);
  for (const std::string format : {"json", "sarif"}) {
    const std::string baseline = sharedPath("cases/released/the-moat-0de8039-baseline." + format);
    const auto audited = run({"audit", "--data", data, "--baseline", baseline, "--format", "json"});
    ASSERT_EQ(audited.status, 0) << format << audited.out << audited.errors;
    EXPECT_EQ(Json::parse(audited.out)["results"][0]["counts"]["known"], 2) << format;
  }
}

}  // namespace
}  // namespace smtroid::testing

// Bugs from the history of sm-json-data: each is found before its fix, and gone after it.
#include <gtest/gtest.h>

#include <algorithm>

#include "tests/support/lone_room.h"

namespace smtroid::testing {
namespace {

bool reports(const Json& findings, const Json& bug) {
  return std::ranges::any_of(findings, [&](const Json& finding) {
    const bool sameStrat = bug["kind"] == "diff" || finding["strat"] == bug["strat"];
    return finding["kind"] == bug["kind"] && finding["room"] == bug["room"] && sameStrat &&
           finding["link"] == bug["link"] && finding["severity"] != "note";
  });
}

TEST(AuditHistory, EachBugIsFoundBeforeItsFixAndGoneAfterIt) {
  REQUIRE_SHARED();
  const Json bugs = readUserJson(sharedPath("cases/audit/cases.json"));
  ASSERT_FALSE(bugs.empty());
  for (const Json& bug : bugs) {
    SCOPED_TRACE(asString(bug["case"]));
    const std::string before = sharedPath("cases/audit/" + asString(bug["case"]) + "/before");
    const std::string fix = sharedPath("cases/audit/" + asString(bug["case"]) + "/fix");
    if (bug["kind"] == "diff") {
      EXPECT_TRUE(reports(findingsOf({"diff", before, fix, "--data", before}), bug));
      EXPECT_TRUE(findingsOf({"diff", fix, fix, "--data", before}).empty());
    } else {
      EXPECT_TRUE(reports(findingsOf({"audit", "--data", before}), bug));
      EXPECT_FALSE(reports(findingsOf({"audit", "--data", before, "--data", fix}), bug));
    }
  }
}

}  // namespace
}  // namespace smtroid::testing

// Runs the steps of examples/logic-review.yml that need no network, on a repository of one room.
#include <gmock/gmock.h>

#include <regex>

#include "region/io/text_file.h"
#include "tests/support/lone_room.h"
#include "tests/support/shell.h"

namespace smtroid::testing {
namespace {

/// As GitHub runs them: each in a shell of its own, until one fails.
int runWorkflow(const ScratchFolder& folder, const std::string& base) {
  std::string text = readFile(sourcePath("examples/logic-review.yml"));
  text.erase(0, text.find("actions/checkout"));
  const std::regex step(R"(run: (?:\|\n)?(.*\n(?: {10}.*\n)*))");
  for (std::sregex_iterator match(text.begin(), text.end(), step), end; match != end; ++match) {
    folder.write("step.sh", (*match)[1]);
    const int status =
        shell(folder.path("data"),
              "BASE=" + base + " RUNNER_TEMP=.. GITHUB_STEP_SUMMARY=../summary.md sh -e ../step.sh")
            .status;
    if (status != 0) return status;
  }
  return 0;
}

void commitRoom(const ScratchFolder& folder, const std::string& strats) {
  writeLoneRoom(folder, "data", strats);
  shell(
      folder.path("data"),
      "git init -q && git add . && git -c user.name=t -c user.email=t@example.org commit -qm next");
}

const std::string kOldFault =
    R"({"link": [1, 2], "name": "Old", "requires": ["h_spark", "h_spark"]})";
const std::string kNewFault =
    R"({"link": [2, 1], "name": "New", "requires": ["h_spark", "h_spark"]})";

Json uploadedBy(const ScratchFolder& folder) {
  return readUserJson(folder.path("data/audit.sarif"))["runs"][0]["results"];
}

TEST(Workflow, ShowsTheChangeAndUploadsOnlyWhatIsNew) {
  const ScratchFolder folder;
  commitRoom(folder, kOldFault);
  EXPECT_EQ(runWorkflow(folder, std::string(40, '0')), 0);
  EXPECT_THAT(uploadedBy(folder), ::testing::IsEmpty());
  commitRoom(folder,
             kOldFault + "," + kNewFault + R"(, {"link": [3, 1], "name": "Drop", "requires": []})");
  EXPECT_EQ(runWorkflow(folder, "HEAD^"), 1);
  EXPECT_THAT(readFile(folder.path("summary.md")), ::testing::HasSubstr(R"("Drop": added)"));
  ASSERT_EQ(uploadedBy(folder).size(), 1U);
  EXPECT_THAT(asString(uploadedBy(folder)[0]["message"]["text"]), ::testing::HasSubstr("New"));
}

TEST(Workflow, GoesOnToTheAuditWhenTheBaseCannotBeRead) {
  const ScratchFolder folder;
  folder.write("data/region/broken.json", "{");
  commitRoom(folder, "");
  std::filesystem::remove(folder.path("data/region/broken.json"));
  commitRoom(folder, kNewFault);
  EXPECT_EQ(runWorkflow(folder, "HEAD^"), 1);
  EXPECT_EQ(uploadedBy(folder).size(), 1U);
}

}  // namespace
}  // namespace smtroid::testing

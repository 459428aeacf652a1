#include "src/formats/json/written_json.h"

#include <gtest/gtest.h>

#include <sstream>

#include "queries/checker.h"
#include "queries/result.h"
#include "src/formats/json/result_json.h"
#include "tests/support/every_ask.h"

namespace smtroid::testing {
namespace {

std::string written(const Json& value, int levels, const JsonWriter& writer = {}) {
  std::ostringstream out;
  writer.write(value, levels, out);
  return out.str();
}

TEST(WrittenJson, IsTheSameWithTreesOrWithStandIns) {
  int withText = 0;
  for (const Sample& sample : everyAsk()) {
    const Result result = checkerFor({sample.data}).ask({sample.query});
    for (const Spoilers spoilers : {Spoilers::All, Spoilers::Places}) {
      const Json trees = resultToJson(result, {.spoilers = spoilers});
      JsonWriter writer;
      const Json text = resultToJson(result, {.spoilers = spoilers}, &writer);
      withText += trees == text ? 0 : 1;
      EXPECT_EQ(written(text, 0, writer), toLine(trees));
      EXPECT_EQ(written(text, 2, writer), written(trees, 2));
    }
  }
  EXPECT_GT(withText, 0);
}

TEST(WrittenJson, EscapesDirectionsAllThroughALongText) {
  const Json name = Json::parse(R"("left\u202eright")");
  JsonWriter writer;
  Json names = Json::array();
  std::string expected;
  for (int count = 0; count < 20'000; ++count) {
    names.push_back(count % 2 == 0 ? name : writer.standInFor(name));
    expected += R"(,"left\u202eright")";
  }
  EXPECT_EQ(written(names, 0, writer), '[' + expected.substr(1) + ']');
}

}  // namespace
}  // namespace smtroid::testing

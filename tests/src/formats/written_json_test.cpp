#include "src/formats/json/written_json.h"

#include <gtest/gtest.h>

#include "queries/checker.h"
#include "queries/result.h"
#include "src/formats/json/result_json.h"
#include "tests/support/every_ask.h"

namespace smtroid::testing {
namespace {

TEST(WrittenJson, IsTheSameWhetherPartsAreKeptAsTreesOrAsText) {
  int withText = 0;
  for (const Sample& sample : everyAsk()) {
    const Result result = checkerFor({sample.data}).ask({sample.query});
    for (const Spoilers spoilers : {Spoilers::All, Spoilers::Places}) {
      const Json trees = resultToJson(result, {.spoilers = spoilers});
      const Json text = resultToJson(result, {.spoilers = spoilers, .onlyToWrite = true});
      withText += trees == text ? 0 : 1;
      EXPECT_EQ(writeJson(text), toLine(trees));
      EXPECT_EQ(resultsDocument(Json::array({text})), resultsDocument(Json::array({trees})));
    }
  }
  EXPECT_GT(withText, 0);
}

}  // namespace
}  // namespace smtroid::testing

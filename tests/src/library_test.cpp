// The installed header. scripts/check-install builds against it from outside.
#include <gmock/gmock.h>

#include "include/smtroid/smtroid.h"
#include "tests/support/asking.h"

namespace smtroid::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

const char* const kThereAndBack = R"({"ask": "reach", "to": "Sinkhole/Item", "return": true})";

TEST(Library, AnswersAsTheProgramDoes) {
  Logic logic({"builtin:demo"});
  const Reply reply = logic.ask(kThereAndBack);
  EXPECT_EQ(reply.verdict, Reply::Verdict::No);
  EXPECT_EQ(reply.json + "\n", run({"serve", "--data", "builtin:demo"}, kThereAndBack).out);
  EXPECT_EQ(reply.text, run({"reach", "Sinkhole/Item", "--return", "--data", "builtin:demo"}).out);
  EXPECT_EQ(Logic::version() + "\n", run({"--version"}).out);
}

TEST(Library, ThrowsForBadInputAndCarriesOn) {
  EXPECT_THAT([] { Logic({"no such data"}); },
              ThrowsMessage<std::runtime_error>(HasSubstr("no such folder")));
  Logic logic({"builtin:demo"});
  for (const char* query : {"[", "[]", R"({"ask": "reach", "to": "Nowhere"})"})
    EXPECT_THROW(logic.ask(query), std::runtime_error) << query;
  EXPECT_EQ(logic.ask(R"({"ask": "beat"})").verdict, Reply::Verdict::Yes);
}

TEST(Library, ACancelledQueryIsUnknown) {
  const std::atomic<bool> cancelled = true;
  EXPECT_EQ(Logic({"builtin:demo"}, {60, 1, &cancelled}).ask(kThereAndBack).verdict,
            Reply::Verdict::Unknown);
}

}  // namespace
}  // namespace smtroid::testing

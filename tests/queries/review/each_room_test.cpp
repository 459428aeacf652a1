// How the time of a review is shared between its rooms.
#include "queries/review/audit/each_room.h"

#include <gmock/gmock.h>

namespace smtroid::testing {
namespace {

TEST(EachRoom, KeepsWhatWasSettledAndNamesTheRest) {
  std::atomic<bool> cancelled = false;
  const audit::Request request{
      .timeoutSeconds = 1e6, .cancelled = &cancelled, .start = std::chrono::steady_clock::now()};
  const audit::Report report =
      audit::forEachRoom({"Hall", "Pit", "Loft", "Nook"}, "", request,
                         [&](std::size_t room, const Deadline& deadline, audit::Report& part) {
                           part.findings.emplace_back();
                           cancelled = room == 1;
                           deadline.check();
                         });
  EXPECT_EQ(report.findings.size(), 2U);
  EXPECT_EQ(report.rooms, 2U);
  EXPECT_THAT(report.undecided,
              ::testing::ElementsAre("Pit: interrupted", "Loft, Nook: interrupted"));
}

}  // namespace
}  // namespace smtroid::testing

// Whatever mistake the search makes, an answer is right or unknown.
#include <gtest/gtest.h>

#include "queries/checker.h"
#include "queries/verification.h"
#include "queries/verify/same_answer.h"
#include "solver/planted_fault.h"
#include "src/formats/json/result_json.h"
#include "tests/support/every_ask.h"

namespace smtroid::testing {
namespace {

using Kind = PlantedFault::Kind;

/// Each on a newly loaded world, since a search leaves what it has worked out for the next.
std::vector<Json> answersWith(const PlantedFault& fault, const std::vector<Sample>& samples) {
  std::map<std::string, Checker> checkers;
  std::vector<Json> results;
  PlantedFault::current() = fault;
  for (const auto& [data, query] : samples) {
    Checker& checker = checkers.try_emplace(data, std::vector{data}, Limits{900}).first->second;
    try {
      results.push_back(ask(checker, query));
    } catch (const std::exception& error) {
      ADD_FAILURE() << query << ": " << error.what();
      results.push_back({{"verdict", "unknown"}});
    }
  }
  PlantedFault::current() = {};
  return results;
}

class PlantedFaults : public ::testing::TestWithParam<Kind> {};

TEST_P(PlantedFaults, GiveUnknownOrTheRightAnswerForEveryAsk) {
  const std::vector<Sample> samples = everyAsk();
  const std::vector<Json> truths = answersWith({}, samples);
  const VerifyRequest request{.toJson = [](const Result& one) { return resultToJson(one, {}); }};
  std::set<std::string> caught;
  for (const auto& [divisor, remainder] : {std::pair{2U, 0U}, {2U, 1U}, {7U, 3U}, {13U, 5U}}) {
    const std::vector<Json> results = answersWith({GetParam(), divisor, remainder}, samples);
    for (std::size_t at = 0; at < samples.size(); ++at) {
      SCOPED_TRACE(::testing::Message() << remainder << " of " << divisor << samples[at].query);
      ASSERT_NE(truths[at]["verdict"], "unknown");
      if (results[at]["verdict"] == "unknown") {
        caught.insert(asString(samples[at].query["ask"]));
        continue;
      }
      EXPECT_EQ(differenceOfLists(truths[at], results[at]), "");
      const Verification outcome = verify(checkerFor({samples[at].data}), results[at], request);
      EXPECT_EQ(outcome.holds, Verdict::Yes) << outcome.cause;
    }
  }
  // A fault that changed nothing would show nothing.
  EXPECT_GE(caught.size(), GetParam() == Kind::WrongDominance ? 4U : 7U)
      << ::testing::PrintToString(caught);
}

INSTANTIATE_TEST_SUITE_P(Search, PlantedFaults,
                         ::testing::Values(Kind::DroppedEdge, Kind::WrongDominance,
                                           Kind::FoldedToFalse, Kind::FoldedToTrue));

}  // namespace
}  // namespace smtroid::testing

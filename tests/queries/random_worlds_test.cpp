// Both engines agree with an exhaustive search on seeded random worlds, and never say unknown.
// SMTROID_RANDOM_WORLDS=N tries N worlds, for a longer hunt. A disagreement is printed shrunk, to
// be kept under tests/worlds.
#include <gtest/gtest.h>

#include <cstdlib>

#include "queries/checker.h"
#include "tests/support/exhaustive.h"
#include "tests/support/random_world.h"

namespace smtroid::testing {
namespace {

const Limits kUsualLimits{.timeoutSeconds = 900};

Checker load(const RandomWorld& world, const Limits& limits) {
  return Checker(std::vector{DataFolder::of("random", world.files())}, limits);
}

std::string shrunkReport(const RandomWorld& world, const Json& query, const Limits& limits) {
  const RandomWorld small = world.shrunk([&](const RandomWorld& candidate) {
    Checker checker = load(candidate, limits);
    return !disagreement(checker, query).empty();
  });
  std::string report = query.dump();
  for (const auto& [path, text] : small.files()) report.append("\n" + path).append(": " + text);
  return report;
}

void expectAgreement(const Limits& limits, unsigned long worlds) {
  if (const char* more = std::getenv("SMTROID_RANDOM_WORLDS")) worlds = std::stoul(more);
  for (std::uint32_t seed = 0; seed < worlds; ++seed) {
    const RandomWorld world = RandomWorld::generate(seed);
    Checker checker = load(world, limits);
    ASSERT_EQ(checker.game().warnings(), std::vector<std::string>{}) << "seed " << seed;
    for (const Json& query : world.queries) {
      EXPECT_EQ(disagreement(checker, query), "")
          << "seed " << seed << ": " << shrunkReport(world, query, limits);
    }
  }
}

TEST(RandomWorlds, TheSearchAgreesWithAnExhaustiveOne) { expectAgreement(kUsualLimits, 60); }

TEST(RandomWorlds, TheMethodsForLargeWorldsAgreeToo) {
  expectAgreement({.timeoutSeconds = 900, .largeWorld = {0, 0, 0, 1}}, 60);
}

TEST(RandomWorlds, Z3AloneAgreesWithAnExhaustiveSearch) {
  expectAgreement({.timeoutSeconds = 900, .engine = Engine::Smt}, 10);
}

TEST(RandomWorlds, EveryAskComesOutBothWays) {
  std::map<std::string, std::map<std::string, int>> counts;
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    const RandomWorld world = RandomWorld::generate(seed);
    Checker checker = load(world, kUsualLimits);
    for (const Json& query : world.queries) {
      ++counts[asString(query["ask"])][asString(answerExhaustively(checker, query)["verdict"])];
    }
  }
  for (const char* ask : {"reach", "unlock", "beat", "available"}) {
    EXPECT_GE(counts[ask]["yes"], 5) << ask;
    EXPECT_GE(counts[ask]["no"], 5) << ask;
  }
}

}  // namespace
}  // namespace smtroid::testing

// What the tests of seeds and rules share.
#pragma once

#include <gmock/gmock.h>

#include <set>

#include "queries/checker.h"
#include "region/support/error.h"
#include "tests/support/asking.h"
#include "tests/support/paths.h"

namespace smtroid::testing {

using ::testing::HasSubstr;

inline std::string sample(const std::string& name) { return sharedPath("cases/seeds/" + name); }

inline Game& wholeGame(const std::string& dataSet = "sm-current") {
  return realGame(dataSet).game();
}

inline Checker& planet() { return checkerFor({kPlanet}); }
inline Checker& olderPlanet() { return checkerFor({kPlanet, kOlderPlanet}); }

/// The real game cut down to a few rooms, which is lowered and proved in no time.
inline DataFolder excerpt(const std::set<std::string>& rooms) {
  DataFolder folder = DataFolder::open(gameDataPath());
  std::erase_if(folder.files, [&](const auto& file) {
    return file.first.starts_with("region/") &&
           !rooms.contains(std::filesystem::path(file.first).stem().string());
  });
  return folder;
}

inline Checker fewRooms(const std::set<std::string>& rooms) {
  return Checker(std::vector{excerpt(rooms)}, Limits{900, 1});
}

/// The query is `common` with the JSON text of `own` laid over it.
inline std::string verdict(Checker& checker, Json common, const std::string& own) {
  common.update(parseUserJson(own));
  common.emplace("ask", "reach");
  return ask(checker, common)["verdict"];
}

/// The message of the InputError.
inline std::string refusal(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return error.what();
  }
  return "it was accepted";
}

inline std::string itemAt(const Scenario& scenario, const std::string& location) {
  const ItemId item = scenario.placement[scenario.names->location(location)];
  return item == kNo<ItemId> ? "Nothing" : scenario.world->items[item].name;
}

inline std::vector<ItemId> itemsOf(const Scenario& scenario) {
  return {scenario.placement.begin(), scenario.placement.end()};
}

/// What the caveat that mentions these words doubts; "nothing" if there is none.
inline std::string doubted(const Scenario& scenario, const std::string& words) {
  for (const Caveat& caveat : scenario.caveats) {
    if (caveat.text.find(words) == std::string::npos) continue;
    if (caveat.doubts == Caveat::Doubts::Both) return "both";
    return caveat.doubts == Caveat::Doubts::Yes ? "yes" : "no";
  }
  return "nothing";
}

/// How many more it has than the bare rules of VARIA, which have those of the model's estimates.
inline std::size_t caveatsAdded(Game& game, const Scenario& scenario) {
  return scenario.caveats.size() - game.prepare({{}, "varia", {}, {}}).caveats.size();
}

/// A saved result must mean the same with no file at hand.
inline void expectStandsAlone(Game& game, const Scenario& scenario) {
  smtroid::Setup saved = scenario.resolved;
  saved.folder = "/no/such/folder";
  const Scenario again = game.prepare(saved);
  EXPECT_EQ(again.world, scenario.world);
  EXPECT_EQ(itemsOf(again), itemsOf(scenario));
  EXPECT_TRUE(again.progress == scenario.progress);
  EXPECT_EQ(again.start, scenario.start);
  ASSERT_EQ(again.caveats.size(), scenario.caveats.size());
  for (const Caveat& caveat : scenario.caveats) {
    EXPECT_EQ(doubted(again, caveat.text), doubted(scenario, caveat.text));
  }
  EXPECT_EQ(again.resolved.skill, saved.skill);
  EXPECT_EQ(again.resolved.rules, saved.rules);
  EXPECT_EQ(again.resolved.seed, saved.seed);
}

}  // namespace smtroid::testing

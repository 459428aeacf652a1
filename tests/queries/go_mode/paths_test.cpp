// Hints of paths and of barren regions, and the states of a race, on the invented realm.
#include <array>
#include <random>

#include "tests/region/ocarina/realm.h"
#include "tests/support/shell.h"

namespace smtroid::testing::realm {
namespace {

using ::testing::HasSubstr;

const std::string kMoorPath = R"({"path": true, "in": ["Moor"]})";
const std::string kBarrenLake = R"({"barren": true, "in": ["Lake"]})";

/// The racer starts with the Lantern, and has made these checks of the log.
Json afterChecking(const Words& locations) {
  const Json log = readUserJson(kLog);
  Json query = {{"ask", "go-mode"}, {"collected", locations}};
  query["seed"] = {{":version", kVersion}, {":settings_string", log[":settings_string"]}};
  for (const std::string& location : locations)
    query["seed"]["found"][location] = log["locations"][location];
  return query;
}

Json knowing(const std::string& hints, const Json& query) {
  return answer(R"("knowledge": [)" + hints + "]", query);
}

TEST(GoModePaths, APathMayMeanACopyOfAnItemThatIsHeld) {
  const Json query = afterChecking({"Village Well", "Hut Chest"});
  const Json no = knowing(kMoorPath, query);
  EXPECT_EQ(no["counterexample"]["Lake Island"], "Light Arrows");
  const Json yes = knowing(kMoorPath + "," + kBarrenLake, query);
  EXPECT_EQ(yes["fetch"], parseUserJson(R"([{"path": true, "count": 1,
                                             "in": ["Moor Cairn", "Moor Pit", "Mill Chest"]}])"));
  EXPECT_EQ(verified(no), 0);
  EXPECT_EQ(verified(yes), 0);

  Json forged = yes;
  forged["query"]["knowledge"].erase(1);
  EXPECT_EQ(verified(forged), 1);
  forged = no;
  forged["query"] = yes["query"];
  EXPECT_EQ(verified(forged), 1);
}

TEST(GoModePaths, APathMayMeanWhatWasCollected) {
  const Json query = afterChecking({"Village Well", "Hut Chest"});
  EXPECT_EQ(knowing(R"({"path": true, "in": ["Village"]},)" + kBarrenLake, query)["verdict"], "no");
}

TEST(GoModePaths, APathPromisesNothingWhileItIsNotSaidWhereAnItemWasFound) {
  Json query = afterChecking({"Hut Chest"});
  query["items"] = {"Bow"};
  EXPECT_EQ(knowing(kMoorPath + "," + kBarrenLake, query)["verdict"], "no");
}

TEST(GoModePaths, APathToABossMeansWhatThatBossTakes) {
  Json query = afterChecking({"Hut Chest", "Moor Cairn", "Mill Chest"});
  const Json yes = knowing(R"({"path": "Wight", "in": ["Lake"]})", query);
  EXPECT_EQ(yes["verdict"], "yes");
  // With the Bow in hand, nothing at the lake is on the way to the Wight.
  query = afterChecking({"Village Well", "Crypt Hall Chest"});
  EXPECT_THAT([&] { knowing(R"({"path": "Wight", "in": ["Lake"]})", query); },
              isRefusedFor("contradictory"));
}

TEST(GoModePaths, ABarrenRegionHoldsNoItemThatAnotherHintNames) {
  const Json query = afterChecking({"Village Well"});
  const std::string arrows = R"({"items": ["Light Arrows"], "in": ["Lake", "Village Stall"]})";
  EXPECT_EQ(knowing(arrows, query)["verdict"], "no");
  EXPECT_EQ(knowing(arrows + "," + kBarrenLake, query)["verdict"], "yes");
}

TEST(GoModePaths, WhatLiesBehindAnUnknownEntranceIsNotKnownToBeBarren) {
  Json query = afterChecking({"Village Well"});
  query["seed"]["settings"] = {{"shuffle_interior_entrances", "simple"},
                               {"shuffle_smallkeys", "remove"}};
  const std::string arrows = R"({"items": ["Light Arrows"], "in": ["Hut Chest", "Village Stall"]})";
  EXPECT_EQ(knowing(arrows + "," + kBarrenLake, query)["counterexample"]["Hut Chest"],
            "Light Arrows");
}

TEST(GoModePaths, TheStonesOfALogSayNoMoreThanTheirTexts) {
  const Json result = answer(R"("ask": "go-mode", "hints": true)", {{"seed", kLog}});
  EXPECT_EQ(result["query"]["knowledge"], parseUserJson(R"j([
      {"path": true, "in": ["the Moor"]}, {"barren": true, "in": ["the Lake"]},
      {"path": "Wight", "in": ["the Village"]},
      {"items": ["Progressive Hookshot"], "in": ["the Village"]},
      {"items": ["Rupee (1)"], "in": ["Moor Pit"]}])j"));
  EXPECT_EQ(verified(result), 0);
  EXPECT_THAT([] { answer(R"("ask": "go-mode", "hints": true)"); }, isRefusedFor("gossip_stones"));
}

TEST(GoModePaths, WhatIsMissingIsLeftOutOnlyWhereItIsCostly) {
  const auto missing = [](const std::string& hints, const Words& checks, const Json& more) {
    Json query = afterChecking(checks);
    query["seed"]["settings"] = {{"starting_inventory", Json::array()}};
    query.update(more);
    return knowing(hints, query).at("missing").size();
  };
  const Json plain = Json::object();
  EXPECT_EQ(missing("", {}, plain), 1U);
  EXPECT_EQ(missing("", {}, {{"brief", true}}), 0U);
  EXPECT_EQ(missing("", {}, {{"brief", true}, {"seed", kLog}}), 1U);
  EXPECT_EQ(missing(kMoorPath, {}, plain), 0U);
  EXPECT_EQ(missing(kMoorPath, {"Village Well"}, plain), 1U);
}

TEST(GoModeState, IsDoneGoNormalOrStuck) {
  Json stuck = readUserJson(kLog);
  std::swap(stuck["locations"]["Village Well"], stuck["locations"]["Wight"]);
  Json all = Json::array();
  for (const auto& entry : stuck["locations"].items()) {
    if (entry.key() != "Wight") all.push_back(entry.key());
  }
  const Json held = {{"ask", "go-mode"}, {"definition", "held"}, {"seed", kLog}};
  const std::map<std::string, Json> queries = {{"done", {{"flags", {"Triforce"}}}},
                                               {"go", {{"items", {"Bow", "Light Arrows"}}}},
                                               {"normal", Json::object()},
                                               {"stuck", {{"seed", stuck}, {"collected", all}}}};
  for (const auto& [state, keys] : queries) {
    Json query = held;
    query.update(keys);
    Json result = answer("", query);
    EXPECT_EQ(result["state"], state);
    EXPECT_EQ(verified(result), 0) << state;
    for (const auto& other : queries) {
      result["state"] = other.first;
      EXPECT_EQ(verified(result) == 0, other.first == state) << state << " as " << other.first;
    }
  }
}

/// The realm with no keys and an open bridge, written out by hand. Its sets of locations are bits.
class EverySeed {
 public:
  static constexpr std::size_t kItems = 5;
  /// Where each of kNames lies.
  using Spots = std::array<unsigned, kItems>;
  static constexpr std::array kNames = {"Bow", "Light Arrows", "Lantern", "Hookshot", "Hookshot"};
  static constexpr std::array kLocations = {"Village Well",     "Village Stall",    "Hut Chest",
                                            "Village Roof",     "Moor Cairn",       "Moor Pit",
                                            "Mill Chest",       "Lake Shore",       "Lake Island",
                                            "Crypt Hall Chest", "Crypt Vault Chest"};
  static constexpr std::array<std::pair<const char*, unsigned>, 4> kRegions = {
      {{"Village", 0x00F}, {"Moor", 0x070}, {"Lake", 0x180}, {"Crypt", 0x600}}};
  static constexpr unsigned kAll = 0x7FF;

  struct Seed {
    Spots spots;
    unsigned filled;
    unsigned required = 0;
  };

  EverySeed() { place({}, 0); }

  /// What can be reached by taking only the items within `taken`.
  static unsigned reached(const Spots& spots, unsigned taken) {
    unsigned open = 0;
    for (std::size_t round = 0; round <= kItems; ++round) {
      const auto has = [&](std::size_t item) { return (spots[item] & open & taken) != 0; };
      open = 0x0B7U | (has(3) || has(4) ? 0x048U : 0) | (has(3) && has(4) ? 0x100U : 0) |
             (has(2) ? 0x600U : 0);
    }
    return open;
  }
  static bool beaten(const Spots& spots, unsigned taken) {
    return ((spots[0] | spots[1]) & ~(reached(spots, taken) & taken)) == 0;
  }

  std::vector<Seed> seeds;

 private:
  void place(Seed seed, std::size_t item) {
    if (item == kItems) {
      for (const unsigned spot : seed.spots)
        seed.required |= beaten(seed.spots, kAll & ~spot) ? 0 : spot;
      if (beaten(seed.spots, kAll)) seeds.push_back(seed);
      return;
    }
    for (unsigned spot = item == 4 ? seed.spots[3] : 1; spot < kAll; spot *= 2) {
      if ((seed.filled & spot) != 0) continue;
      Seed next = seed;
      next.spots[item] = spot;
      next.filled |= spot;
      place(next, item + 1);
    }
  }
};

/// A racer partway through a random seed, with some of its true hints.
struct Racer {
  Racer(const EverySeed::Seed& seed, std::mt19937& random) : truth(seed) {
    query = parseUserJson(R"({"ask": "go-mode", "collected": [], "knowledge": [],
        "seed": {"settings": {"shuffle_smallkeys": "remove", "bridge": "open"}}})");
    for (auto tries = random() % 24; tries > 0; --tries) {
      const auto at = random() % EverySeed::kLocations.size();
      if ((EverySeed::reached(seed.spots, checked) & ~checked & 1U << at) == 0) continue;
      checked |= 1U << at;
      query["collected"].push_back(EverySeed::kLocations[at]);
      query["seed"]["found"][EverySeed::kLocations[at]] = itemAt(seed, 1U << at);
    }
    for (const auto& [name, locations] : EverySeed::kRegions) {
      const bool path = (seed.required & locations) != 0;
      if (random() % 4 == 0 || (!path && (seed.filled & locations) != 0)) continue;
      query["knowledge"].push_back({{path ? "path" : "barren", true}, {"in", {name}}});
      (path ? onPaths : barren) |= locations;
    }
  }

  static std::string_view itemAt(const EverySeed::Seed& seed, unsigned spot) {
    const auto* const found = std::ranges::find(seed.spots, spot);
    return found == seed.spots.end()
               ? "Rupee (1)"
               : EverySeed::kNames[static_cast<std::size_t>(found - seed.spots.begin())];
  }

  bool isDefeatedBy(const EverySeed::Seed& seed) const {
    if ((seed.filled & barren) != 0 || ((seed.filled ^ truth.filled) & checked) != 0) return false;
    for (const unsigned spot : seed.spots) {
      if ((spot & checked) != 0 && itemAt(seed, spot) != itemAt(truth, spot)) return false;
    }
    for (const auto& region : EverySeed::kRegions) {
      if ((region.second & onPaths) != 0 && (region.second & seed.required) == 0) return false;
    }
    return !EverySeed::beaten(seed.spots, checked | onPaths);
  }

  EverySeed::Seed truth;
  Json query;
  unsigned checked = 0;
  unsigned onPaths = 0;
  unsigned barren = 0;
};

TEST(GoModePaths, AgreeWithListingEverySeed) {
  const EverySeed all;
  std::mt19937 random(17);
  std::map<std::string, int> met;
  for (int trial = 0; trial < 80; ++trial) {
    const Racer racer(all.seeds[random() % all.seeds.size()], random);
    const bool defeated =
        std::ranges::any_of(all.seeds, [&](const auto& seed) { return racer.isDefeatedBy(seed); });
    const Json result = answer(R"("brief": true)", racer.query);
    EXPECT_EQ(result["verdict"], defeated ? "no" : "yes") << racer.query << result;
    ++met[defeated ? "no" : (result.value("fetch", Json()).empty() ? "held" : "by paths")];
  }
  for (const char* kind : {"no", "held", "by paths"}) EXPECT_GE(met[kind], 5) << kind;
}

TEST(GoModeRace, TheExamplePlaysFromASettingsStringToGoMode) {
  const auto played =
      shell(sourcePath(""), "timeout 300 examples/play-race.py demo/realm demo/realm-log.json");
  EXPECT_EQ(played.status, 0) << played.errors;
  EXPECT_THAT(played.out, HasSubstr("0 hints: normal\n   8 checks,  4 hints: go\n"));
}

}  // namespace
}  // namespace smtroid::testing::realm

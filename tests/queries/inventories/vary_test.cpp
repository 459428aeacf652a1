// Holds `needs` and `prove` to plain enumeration of every inventory, on seeded one-room worlds in
// which an extra item or a larger capacity can do harm.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <set>

#include "queries/checker.h"
#include "queries/inventories/point.h"
#include "queries/prove/claim_ledger.h"
#include "tests/support/asking.h"
#include "tests/support/paths.h"

namespace smtroid::testing {
namespace {

constexpr int kNodes = 6;
constexpr std::array kNames = {"Morph", "HiJump", "Varia", "ETank", "Missile"};
constexpr std::array kHighest = {1, 1, 1, 1, 2};

Json randomRequirement(std::mt19937& random) {
  static const Json pool = parseUserJson(R"([
    "Morph", "HiJump", "Varia", {"not": "Morph"}, {"not": "HiJump"}, {"not": "Missile"},
    {"heatFrames": 200}, {"heatFrames": 440}, {"ammo": {"type": "Missile", "count": 3}},
    {"ammo": {"type": "Missile", "count": 6}}, {"refill": ["Missile"]},
    {"resourceMaxCapacity": [{"type": "Missile", "count": 5}]},
    {"or": ["Morph", {"ammo": {"type": "Missile", "count": 4}}]},
    {"or": [{"heatFrames": 300}, {"ammo": {"type": "Missile", "count": 2}}]}])");
  return pool[random() % pool.size()];
}

Json randomRoom(std::mt19937& random) {
  Json room = {{"id", 900}, {"name", "Lab"}, {"roomEnvironments", {{{"heated", true}}}}};
  for (int id = 1; id <= kNodes; ++id) {
    Json node = {{"id", id}, {"name", fmt::format("N{}", id)}, {"nodeType", "junction"}};
    if (id >= kNodes - 1) node.update({{"nodeType", "item"}, {"nodeItem", "Missile"}});
    room["nodes"].push_back(node);
  }
  for (int id = 0; id < 2 * kNodes; ++id) {
    const auto to = 2 + id % (kNodes - 1);
    Json needs = Json::array({randomRequirement(random)});
    if (random() % 2 == 0) needs.push_back(randomRequirement(random));
    room["strats"].push_back({{"name", fmt::format("S{}", id)},
                              {"link", {1 + random() % static_cast<unsigned>(to - 1), to}},
                              {"requires", needs}});
  }
  return room;
}

Json itemsOf(const Point& point) {
  Json items = Json::object();
  for (std::size_t at = 0; at < point.size(); ++at) {
    if (point[at] > 0) items[kNames.at(at)] = point[at];
  }
  return items;
}

Point pointOf(const Json& items) {
  Point point;
  for (const char* name : kNames) point.push_back(items.value(name, 0));
  return point;
}

template <class Predicate>
std::set<Point> pointsWhere(Predicate holds) {
  std::vector<Point> points = {{}};
  for (const int highest : kHighest) {
    std::vector<Point> longer;
    for (const Point& point : points) {
      for (int count = 0; count <= highest; ++count) longer.emplace_back(point).push_back(count);
    }
    points = std::move(longer);
  }
  std::erase_if(points, [&](const Point& point) { return !holds(point); });
  return {points.begin(), points.end()};
}

std::set<Point> minimalOf(const std::set<Point>& points) {
  return pointsWhere([&](const Point& point) {
    return points.contains(point) && std::ranges::count_if(points, [&](const Point& other) {
                                       return liesUnder(other, point);
                                     }) == 1;
  });
}

class EveryInventory : public ::testing::TestWithParam<unsigned> {
 protected:
  void SetUp() override {
    std::mt19937 random(GetParam());
    std::filesystem::copy(sourcePath("demo/world"), folder_.path(),
                          std::filesystem::copy_options::recursive);
    std::filesystem::remove_all(folder_.path("region"));
    std::filesystem::remove_all(folder_.path("connection"));
    folder_.write("region/lab.json", randomRoom(random).dump());
    checker_.emplace(std::vector{folder_.path()}, Limits{900});
    near_ = reaching("Lab/N5");
    far_ = reaching("Lab/N6");
  }

  Json answer(Json query) {
    query["from"] = "Lab/N1";
    query["pickups"] = GetParam() % 3 == 0;
    if (query["ask"] != "reach") query["vary"] = itemsOf({kHighest.begin(), kHighest.end()});
    Json result = ask(*checker_, query);
    EXPECT_NE(result["verdict"], "unknown") << result["reason"];
    return result;
  }

  /// The other things are not to differ.
  bool isHarmlessFrom(const std::string& thing, int count) {
    const Json query = {{"ask", "prove"},
                        {"property", "monotone"},
                        {"from", "Lab/N1"},
                        {"pickups", GetParam() % 3 == 0},
                        {"vary", itemsOf({kHighest.begin(), kHighest.end()})}};
    const TypedQuery typed = TypedQuery::read({query}, checker_->game());
    const auto& asked = std::get<ProveQuestion>(typed.asked);
    Point from;
    for (const Space::Dimension& one : asked.space.dimensions())
      from.push_back(one.name == thing ? count : one.highest);
    Effort effort;
    return ClaimLedger(asked, effort.certifier()).relyOnHarmless(from);
  }

  void expectClaim(const char* claim, const std::function<bool(const Point&)>& holds) {
    const auto least = minimalOf(pointsWhere([&](const Point& point) { return !holds(point); }));
    const Json result = answer({{"ask", "prove"}, {"claim", claim}});
    ASSERT_EQ(result["verdict"], least.empty() ? "yes" : "no") << claim;
    if (least.empty()) return;
    EXPECT_TRUE(least.contains(pointOf(result["counterexample"]["inventory"]))) << claim;
  }

  const std::set<Point>& near() const { return near_; }
  const std::set<Point>& far() const { return far_; }

 private:
  std::set<Point> reaching(const char* place) {
    return pointsWhere([&](const Point& point) {
      return answer({{"ask", "reach"},
                     {"to", place},
                     {"items", itemsOf(point)},
                     {"certify", false}})["verdict"] == "yes";
    });
  }

  ScratchFolder folder_;
  std::optional<Checker> checker_;
  std::set<Point> near_;
  std::set<Point> far_;
};

TEST_P(EveryInventory, NeedsFindsExactlyTheMinimalSets) {
  const Json result = answer({{"ask", "needs"}, {"to", "Lab/N6"}});
  std::set<Point> found;
  for (const Json& set : result["sets"]) found.insert(pointOf(set));
  EXPECT_EQ(found, minimalOf(far()));
  EXPECT_EQ(result["complete"], true);
  if (far().empty()) return;

  Point shared = *far().begin();
  for (const Point& point : far()) {
    for (std::size_t at = 0; at < point.size(); ++at) shared[at] = std::min(shared[at], point[at]);
  }
  const Json first = answer({{"ask", "needs"}, {"to", "Lab/N6"}, {"limit", 1}});
  ASSERT_EQ(first["sets"].size(), 1U);
  EXPECT_TRUE(found.contains(pointOf(first["sets"][0])));
  EXPECT_EQ(first["complete"], found.size() == 1);
  EXPECT_EQ(pointOf(first["necessary"]), shared);
  EXPECT_EQ(pointOf(result["necessary"]), shared);
}

TEST_P(EveryInventory, ClaimsHoldExactlyWhenNoInventoryBreaksThem) {
  expectClaim(R"(reach("Lab/N6") -> reach("Lab/N5"))",
              [&](const Point& at) { return !far().contains(at) || near().contains(at); });
  expectClaim(R"(Varia and Missile == 1 -> reach("Lab/N5") or Morph)", [&](const Point& at) {
    return at[2] == 0 || at[4] != 1 || near().contains(at) || at[0] > 0;
  });
  // Spelling out where the goal can be met makes a claim that needs every box to be right.
  std::string exactly = R"(reach("Lab/N6") <-> Morph >= 2)";
  for (const Point& point : far()) {
    for (std::size_t at = 0; at < point.size(); ++at)
      exactly += fmt::format(" {} {} == {}", at == 0 ? "or" : "and", kNames.at(at), point[at]);
  }
  expectClaim(exactly.c_str(), [](const Point&) { return true; });
}

TEST_P(EveryInventory, MonotoneFailsExactlyWhenMoreDoesHarm) {
  const auto harms = [&](const Point& less, const Point& more) {
    return liesUnder(less, more) && ((near().contains(less) && !near().contains(more)) ||
                                     (far().contains(less) && !far().contains(more)));
  };
  const auto harmed = pointsWhere([&](const Point& less) {
    return !pointsWhere([&](const Point& more) { return harms(less, more); }).empty();
  });
  const Json result = answer({{"ask", "prove"}, {"property", "monotone"}});
  ASSERT_EQ(result["verdict"], harmed.empty() ? "yes" : "no");
  if (harmed.empty()) return;
  const Json& found = result["counterexample"];
  EXPECT_TRUE(harms(pointOf(found["inventory"]), pointOf(found["larger"])));
}

TEST_P(EveryInventory, WhatIsHarmlessStepByStepNeverLosesALocation) {
  // No strat asks for Varia to be absent.
  EXPECT_TRUE(isHarmlessFrom("Varia", 0));
  for (std::size_t at = 0; at < kNames.size(); ++at) {
    for (int from = 0; from < kHighest.at(at); ++from) {
      if (!isHarmlessFrom(kNames.at(at), from)) continue;
      for (const std::set<Point>& reaching : {near(), far()}) {
        for (Point more : reaching)
          EXPECT_TRUE(more[at] < from || ++more[at] > kHighest.at(at) || reaching.contains(more))
              << kNames.at(at) << " from " << from;
      }
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Seeds, EveryInventory, ::testing::Range(1U, 21U));

}  // namespace
}  // namespace smtroid::testing

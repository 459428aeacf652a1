// Holds the lowering to the manuals, one unit enough and one unit short. Each file under
// boundaries/ is a list of rows as two_rooms.h describes them, with a `name` that gives the
// derivation. The row itself must be a yes, unless its `verdict` says otherwise. It may also have:
//
//   needs             levels that are just enough: one less of any of them is a no
//   leaves            levels that are left at the goal, and no more
//   uses              items and techs, without any one of which it is a no
//   yes, no, unknown  patches of the row that give that verdict
//   also              patches of the row that are tested as rows of their own
//   warns             text that a caveat must hold; any other row must have no caveat
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/paths.h"
#include "tests/support/two_rooms.h"

namespace smtroid::testing {
namespace {

Json take(Json& row, const std::string& key, const Json& ifAbsent) {
  Json value = row.value(key, ifAbsent);
  row.erase(key);
  return value;
}

Json with(Json row, const Json& patch) {
  row.merge_patch(patch);
  return row;
}

bool isTech(const std::string& name) { return name.starts_with("can"); }

void expectVerdict(Json row, const std::string& verdict) {
  const std::string warning = take(row, "warns", "");
  const Json name = take(row, "name", "");
  SCOPED_TRACE(name.dump() + "\n" + row.dump());
  try {
    const Json result = askTwoRooms(row);
    EXPECT_EQ(result["verdict"], verdict) << result.value("reason", "");
    const std::string caveats = result.value("caveats", Json::array()).dump();
    if (warning.empty()) {
      EXPECT_THAT(caveats, ::testing::Not(::testing::HasSubstr("not modelled")));
    } else {
      EXPECT_THAT(caveats, ::testing::ContainsRegex("\\.json:[0-9]+.*" + warning));
    }
  } catch (const std::exception& error) {
    ADD_FAILURE() << error.what();
  }
}

/// Sets the levels, with room to spare in each resource whose capacity the row leaves open.
void startWith(Json& row, const Json& levels) {
  for (const auto& level : levels.items()) {
    row["resources"][level.key()] = level.value();
    if (!row["capacity"].contains(level.key())) {
      row["capacity"][level.key()] = level.key() == "energy" ? 1499 : 200;
    }
  }
}

Json endingWith(Json row, const std::string& resource, int level) {
  const Json place = row.value("to", row.contains("requires") ? "A/Goal" : "B/Goal");
  row["to"] = {{"at", place}, {"resources", {{resource, level}}}};
  return row;
}

Json without(Json row, const std::string& name) {
  if (isTech(name)) {
    row["skill"]["without"].push_back(name);
  } else {
    row["items"].erase(std::find(row["items"].begin(), row["items"].end(), name));
  }
  return row;
}

void expectBoundaries(const Json& row, const Json& needs, const Json& leaves, const Json& uses) {
  for (const auto& level : needs.items()) {
    const int less = level.value().get<int>() - 1;
    expectVerdict(with(row, {{"resources", {{level.key(), less}}}}), "no");
  }
  for (const auto& level : leaves.items()) {
    expectVerdict(endingWith(row, level.key(), level.value()), "yes");
    expectVerdict(endingWith(row, level.key(), level.value().get<int>() + 1), "no");
  }
  for (const Json& name : uses) expectVerdict(without(row, name), "no");
}

void expectRow(Json row) {
  const Json variants = take(row, "also", Json::array());
  std::map<std::string, Json> patches;
  for (const char* verdict : {"yes", "no", "unknown"}) {
    patches[verdict] = take(row, verdict, Json::array());
  }
  for (const Json& variant : variants) expectRow(with(row, variant));

  const std::string verdict = take(row, "verdict", "yes");
  const Json needs = take(row, "needs", Json::object());
  const Json leaves = take(row, "leaves", Json::object());
  const Json uses = take(row, "uses", Json::array());
  startWith(row, needs);
  for (const Json& name : uses) {
    if (!isTech(name)) row["items"].push_back(name);
  }
  expectVerdict(row, verdict);
  expectBoundaries(row, needs, leaves, uses);
  for (const auto& [patchedVerdict, list] : patches) {
    for (const Json& patch : list) expectVerdict(with(row, patch), patchedVerdict);
  }
}

class Boundaries : public ::testing::TestWithParam<std::string> {};

TEST_P(Boundaries, AreWhereTheManualsPutThem) {
  const Json rows =
      readUserJson(sourcePath("tests/region/metroid/lower/boundaries/" + GetParam() + ".json"));
  ASSERT_FALSE(rows.empty());
  for (const Json& row : rows) expectRow(row);
}

INSTANTIATE_TEST_SUITE_P(Metroid, Boundaries,
                         ::testing::Values("requirements", "fights", "running", "blue_speed",
                                           "entrances", "rooms", "settings", "unknowns",
                                           "farm_resets", "effects", "bosses"),
                         [](const auto& file) { return file.param; });

}  // namespace
}  // namespace smtroid::testing

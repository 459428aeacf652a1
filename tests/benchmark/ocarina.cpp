// Ocarina of Time as its users meet it: `beat` as a whole process, and a tracker's updates.
#include <fmt/core.h>

#include "tests/benchmark/benchmark.h"
#include "tests/benchmark/process.h"
#include "tests/region/ocarina/versions.h"
#include "tests/support/shell.h"

namespace smtroid::benchmark {
namespace {

using namespace testing;

const std::string kSeed = "01_default";

std::string figures(const std::vector<double>& seconds) {
  return fmt::format("median {:.3f} s, worst {:.3f} s", Bench::median(seconds),
                     std::ranges::max(seconds));
}

void beat(Bench& bench, const std::string& what, const std::string& data, const std::string& seed) {
  std::vector<double> seconds(static_cast<std::size_t>(bench.sample(21)));
  const std::string command =
      fmt::format("smtroid beat --expect yes --data '{}' --seed '{}'", data, seed);
  for (double& time : seconds) {
    time = Bench::secondsFor([&] {
      if (shell(".", command).status != 0) bench.fail("beat");
    });
  }
  Bench::report(fmt::format("beat on {}, whole process", what), figures(seconds));
}

/// The regions of the next three major items that the playthrough comes to.
Json hintsAfter(const Json& log, const Json& expected, const Json& playthrough, std::size_t done) {
  const std::set<std::string> majors = {"Bow",
                                        "Bomb Bag",
                                        "Boomerang",
                                        "Dins Fire",
                                        "Hover Boots",
                                        "Iron Boots",
                                        "Lens of Truth",
                                        "Light Arrows",
                                        "Magic Meter",
                                        "Megaton Hammer",
                                        "Mirror Shield",
                                        "Nocturne of Shadow",
                                        "Progressive Hookshot",
                                        "Progressive Strength Upgrade"};
  Json hints = Json::array();
  for (std::size_t at = done; at < playthrough.size() && hints.size() < 3; ++at) {
    const std::string location = playthrough[at];
    const std::string item = itemOf(log["locations"].value(location, Json("")));
    if (!majors.contains(item)) continue;
    for (const auto& area : expected["hint_areas"].items()) {
      if (setOf(area.value()).contains(location))
        hints.push_back({{"items", {item}}, {"in", {area.key()}}});
    }
  }
  return hints;
}

enum class Told { TheLog, SettingsAndFinds };

/// One server answers every few checks of a playthrough, for as long as three hints are left.
void trackGoMode(Bench& bench, Told told) {
  const bool withLog = told == Told::TheLog;
  const Json log = logOf(kSeed);
  const Json expected = expectedOf(kSeed);
  const Json& playthrough = expected["states"].back()["checked"];
  Json query = {{"ask", "go-mode"}, {"collected", Json::array()}, {"seed", logPath(kSeed)}};
  if (!withLog) query["seed"] = {{"settings", log["settings"]}};
  std::string lines;
  const auto stride = static_cast<std::size_t>(400 / bench.sample(withLog ? 100 : 25));
  for (std::size_t done = 0; done < playthrough.size(); ++done) {
    if (done % stride == 0) {
      query["knowledge"] = hintsAfter(log, expected, playthrough, done);
      if (query["knowledge"].size() == 3) lines += query.dump() + "\n";
    }
    const std::string location = playthrough[done];
    query["collected"].push_back(location);
    if (!withLog && log["locations"].contains(location))
      query["seed"]["found"][location] = log["locations"][location];
  }

  std::vector<double> seconds;
  int yes = 0;
  for (const Reply& reply : serveLines(gameDataPath("oot-8.2"), lines)) {
    seconds.push_back(reply.seconds);
    if (reply.verdict == "yes") ++yes;
    if (reply.verdict != "yes" && reply.verdict != "no") bench.fail("go-mode: " + reply.verdict);
  }
  if (seconds.empty()) return bench.fail("go-mode: too few replies");
  Bench::report(
      fmt::format("go-mode with three region hints, {}", withLog ? "log" : "settings and finds"),
      fmt::format("{} updates, {} yes: {}", seconds.size(), yes, figures(seconds)));
}

/// Up to five paths and two barren regions of the log's stones, and items for the rest.
Json tenHintsOf(const std::string& data, const std::string& seed) {
  const Json told =
      ask(checkerFor({data}),
          {{"ask", "go-mode"}, {"definition", "held"}, {"seed", seed}, {"hints", true}});
  Json hints = Json::array();
  for (const auto& [kind, upTo] : {std::pair{"path", 5U}, {"barren", 7U}, {"items", 10U}}) {
    for (const Json& hint : told["query"]["knowledge"]) {
      if (hint.contains(kind) && hints.size() < upTo) hints.push_back(hint);
    }
  }
  return hints;
}

/// One server answers every few checks of a whole race, and is never given the log.
void race(Bench& bench, const std::string& data, const std::string& seed, const Json& keys) {
  const std::string path = OcarinaVersion::logPath(seed);
  const Json log = readUserJson(path);
  const Words checks = checksInOrder(ask(checkerFor({data}), {{"ask", "beat"}, {"seed", path}}));
  Json query = {{"ask", "go-mode"}, {"knowledge", tenHintsOf(data, path)}};
  query.update(keys);
  std::string lines;
  const auto updates = static_cast<std::size_t>(bench.sample(25));
  for (std::size_t update = 0; update <= updates; ++update) {
    Words checked = checks;
    checked.resize(checks.size() * update / (updates + 1));
    query.update({{"collected", checked}, {"seed", racersView(log, checked)}});
    lines += query.dump() + "\n";
  }
  std::vector<double> seconds;
  for (const Reply& reply : serveLines(data, lines)) {
    seconds.push_back(reply.seconds);
    if (reply.verdict != "yes" && reply.verdict != "no") bench.fail("go-mode: " + reply.verdict);
  }
  if (seconds.empty()) return bench.fail("go-mode: too few replies");
  Bench::report(fmt::format("go-mode with ten hints, {} {}", seed, keys.dump()),
                fmt::format("{} updates: {}", seconds.size(), figures(seconds)));
}

void checkouts(Bench& bench) {
  const OcarinaVersion older("8.2");
  const OcarinaVersion newer("9.0");
  for (const std::string& repository : {older.repository, newer.repository}) {
    if (repositoryPath(repository).empty())
      return Bench::report("left out", "put " + repository + " under SMTROID_REPOSITORIES");
  }
  beat(bench, "a checkout of 9.0", newer.data(), OcarinaVersion::logPath("90_s9_a"));
  beat(bench, "three worlds", older.data(), OcarinaVersion::logPath("82_mw_a"));
  for (const Json& keys : {Json{{"brief", true}}, Json::object()}) {
    race(bench, older.data(), "82_s8_a", keys);
    race(bench, newer.data(), "90_s9_a", keys);
  }
}

void ocarina(Bench& bench) {
  beat(bench, "a default seed", gameDataPath("oot-8.2"), logPath(kSeed));
  trackGoMode(bench, Told::TheLog);
  trackGoMode(bench, Told::SettingsAndFinds);
}

const bool kOcarinaAdded = addPart("ocarina", ocarina) && addPart("race", checkouts);

}  // namespace
}  // namespace smtroid::benchmark

// Ocarina of Time as its users meet it: `beat` as a whole process, and a tracker's updates.
#include <fmt/core.h>

#include "tests/benchmark/benchmark.h"
#include "tests/benchmark/process.h"
#include "tests/region/ocarina/seeds.h"
#include "tests/support/shell.h"

namespace smtroid::benchmark {
namespace {

using namespace testing;

const std::string kSeed = "01_default";

std::string figures(const std::vector<double>& seconds, double target = 0) {
  const double median = Bench::median(seconds);
  return fmt::format(
      "median {:.3f} s, worst {:.3f} s{}", median, std::ranges::max(seconds),
      target > 0 && median > target ? fmt::format(" (over the target of {} s)", target) : "");
}

void beat(Bench& bench) {
  std::vector<double> seconds(static_cast<std::size_t>(bench.sample(21)));
  const std::string command = fmt::format("smtroid beat --expect yes --data '{}' --seed '{}'",
                                          gameDataPath("oot-8.2"), logPath(kSeed));
  for (double& time : seconds) {
    time = Bench::secondsFor([&] {
      if (shell(".", command).status != 0) bench.fail("beat");
    });
  }
  Bench::report("beat on a default seed, whole process", figures(seconds, 0.2));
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
      fmt::format("{} updates, {} yes: {}", seconds.size(), yes,
                  figures(seconds, withLog ? 0.1 : 0)));
}

void ocarina(Bench& bench) {
  beat(bench);
  trackGoMode(bench, Told::TheLog);
  trackGoMode(bench, Told::SettingsAndFinds);
}

const bool kOcarinaAdded = addPart("ocarina", ocarina);

}  // namespace
}  // namespace smtroid::benchmark

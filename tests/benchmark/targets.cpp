// Common questions, as whole processes. They are in units of what Python takes to parse the rooms,
// so that they carry from one machine to another.
#include <fmt/core.h>

#include <boost/algorithm/string/replace.hpp>

#include "tests/benchmark/benchmark.h"
#include "tests/benchmark/process.h"
#include "tests/support/asking.h"
#include "tests/support/paths.h"
#include "tests/support/shell.h"

namespace smtroid::benchmark {
namespace {

struct Row {
  std::string what;
  std::string arguments;
};

double measureUnit(const Bench& bench) {
  const testing::ScratchFolder folder;
  const std::string script =
      folder.write("unit.py", R"py(import json, pathlib, statistics, sys, timeit
rooms = [p for p in pathlib.Path(sys.argv[1], "region").rglob("*.json") if p.name != "roomDiagrams.json"]
parse = lambda: [json.loads(room.read_bytes()) for room in rooms]
print(statistics.median(timeit.repeat(parse, "import gc; gc.enable()", repeat=7, number=1)))
)py");
  return std::stod(testing::shell(".", fmt::format("python3 '{}' '{}'", script, bench.data())).out);
}

std::string variaSeed() { return testing::sharedPath("cases/seeds/varia-1004.ips"); }

std::vector<Row> rows() {
  const std::string fromShip = " --from 'Landing Site/Ship'";
  const std::string noSuits =
      " --items Morph,Bombs,Charge,HiJump,Spazer,SpeedBooster,Ice,Grapple,Wave,XRayScope,SpaceJump,"
      "SpringBall,Plasma,ScrewAttack,Missile:46,Super:10,PowerBomb:10,ETank:14,ReserveTank:4";
  return {
      {"reach, yes, nearby",
       "reach 'Bomb Torizo Room/Item' --items Morph,Missile --skill basic --expect yes" + fromShip},
      {"reach, yes, past a boss, all tech and items",
       "reach 'Varia Suit Room/Item' --items all --expect yes" + fromShip},
      {"beat on a VARIA seed", fmt::format("beat --expect yes --seed '{}'", variaSeed())},
      {"reach, no, basic, mid-game inventory",
       "reach f_DefeatedRidley --skill basic --expect no --items "
       "Morph,Bombs,Charge,HiJump,Varia,SpeedBooster,Missile:10,Super:2,PowerBomb:2,ETank:4" +
           fromShip},
      {"reach, no, all tech, everything but suits",
       "reach 'Ceres Elevator Room/Bottom Right Door' --expect no" + noSuits + fromShip},
      {"needs over items for Gravity Suit, basic",
       "needs 'Gravity Suit Room/Item' --skill basic --expect yes" + fromShip}};
}

std::string figures(const Usage& usage, double unit) {
  return fmt::format("{:.3f} s = {:.1f} U, {:.0f} MB", usage.seconds, usage.seconds / unit,
                     usage.megabytes);
}

/// A tracker that asks after each pickup of the game, taken sphere by sphere.
void track(Bench& bench, const std::string& skill) {
  const Json beaten = testing::ask(bench.checker(), Json{{"ask", "beat"}, {"skill", "hard"}});
  Json query = {{"ask", "available"},
                {"certify", false},
                {"skill", skill},
                {"from", "Landing Site/Ship"},
                {"collected", Json::array()}};
  std::string lines = query.dump() + "\n";
  for (const Json& sphere : beaten["spheres"]) {
    for (const Json& pickup : sphere) {
      query["collected"].push_back(pickup["location"]);
      lines += query.dump() + "\n";
    }
  }
  std::vector<double> seconds;
  for (const Reply& reply : serveLines(bench.data(), lines)) {
    seconds.push_back(reply.seconds);
    if (reply.verdict != "yes" && reply.verdict != "no") bench.fail("available: " + reply.verdict);
  }
  if (seconds.empty()) return bench.fail("available: too few replies");
  Bench::report(
      "available through serve, not certified, " + skill,
      fmt::format("median {:.1f} ms, worst {:.1f} ms of {}", Bench::median(seconds) * 1000,
                  std::ranges::max(seconds) * 1000, seconds.size()));
}

void lowestTiers(Bench& bench, const std::string& what, const std::string& items) {
  const Usage usage = measureProcess(
      fmt::format("smtroid available --tiers --from 'Landing Site/Ship' --items {} --data '{}'",
                  items, bench.data()),
      bench.sample(9));
  if (usage.status != 0) bench.fail("available --tiers");
  Bench::report("available --tiers, " + what,
                fmt::format("{:.2f} s, {:.0f} MB", usage.seconds, usage.megabytes));
}

void targets(Bench& bench) {
  const double unit = measureUnit(bench);
  Bench::report("U", fmt::format("{:.3f} s", unit));
  for (const Row& row : rows()) {
    const Usage usage = measureProcess(
        fmt::format("smtroid {} --data '{}'", row.arguments, bench.data()), bench.sample(9));
    if (usage.status != 0) bench.fail(row.what);
    Bench::report(row.what, figures(usage, unit));
  }
  lowestTiers(bench, "Morph Ball alone", "Morph");
  lowestTiers(bench, "mid-game", "Morph,Bombs,HiJump,Varia,ETank:3,Missile:5,Super:2,PowerBomb");
  for (const char* skill : {"basic", "hard", "all"}) track(bench, skill);
  if (bench.peer().empty()) return;
  const Usage usage = measureProcess(
      boost::replace_all_copy(bench.peer(), "{}", "'" + variaSeed() + "'"), bench.sample(9));
  if (usage.status != 0) bench.fail("the peer");
  Bench::report("the peer on the VARIA seed", figures(usage, unit));
}

/// The same questions with Z3 alone, which may well give up.
void baseline(Bench& bench) {
  const int patience = bench.sample(20);
  for (const Row& row : rows()) {
    const Usage usage =
        measureProcess(fmt::format("smtroid {} --data '{}' --engine smt --timeout {}",
                                   row.arguments, bench.data(), patience),
                       1);
    if (usage.status != 0 && usage.status != 3) bench.fail(row.what);
    Bench::report(row.what, fmt::format("{} after {:.1f} s, {:.0f} MB",
                                        usage.status == 0 ? "answered" : "unknown", usage.seconds,
                                        usage.megabytes));
  }
}

const bool kTargetsAdded = addPart("targets", targets) && addPart("baseline", baseline);

}  // namespace
}  // namespace smtroid::benchmark

// Load, search and proof times of single questions, each on freshly loaded data.
#include <fmt/core.h>

#include "queries/result.h"
#include "tests/benchmark/benchmark.h"

namespace smtroid::benchmark {
namespace {

struct Case {
  const char* what;
  Verdict expected;
  const char* query;
};

constexpr std::array kCases = {
    Case{
        "reach, yes, all", Verdict::Yes,
        R"({"ask": "reach", "from": "Landing Site/Ship", "to": "Varia Suit Room/Item", "flags": ["f_DefeatedKraid"], "items": "all"})"},
    Case{
        "reach, no, basic, mid-game inventory", Verdict::No,
        R"({"ask": "reach", "from": "Landing Site/Ship", "to": "f_DefeatedRidley", "skill": "basic",
             "items": {"Morph": 1, "Bombs": 1, "Charge": 1, "HiJump": 1, "Varia": 1, "SpeedBooster": 1,
                       "Missile": 10, "Super": 2, "PowerBomb": 2, "ETank": 4}})"},
    Case{
        "reach, no, all tech, everything but suits", Verdict::No,
        R"({"ask": "reach", "from": "Landing Site/Ship", "to": "Ceres Elevator Room/Bottom Right Door",
             "items": {"Morph": 1, "Bombs": 1, "Charge": 1, "HiJump": 1, "Spazer": 1, "SpeedBooster": 1, "Ice": 1,
                       "Grapple": 1, "Wave": 1, "XRayScope": 1, "SpaceJump": 1, "SpringBall": 1, "Plasma": 1,
                       "ScrewAttack": 1, "Missile": 46, "Super": 10, "PowerBomb": 10, "ETank": 14, "ReserveTank": 4}})"},
    Case{"beat, no, basic", Verdict::No, R"({"ask": "beat", "skill": "basic"})"},
    Case{"beat, yes, hard", Verdict::Yes, R"({"ask": "beat", "skill": "hard"})"},
    Case{"beat, yes, all", Verdict::Yes, R"({"ask": "beat"})"},
};

void core(Bench& bench) {
  const int repeats = bench.sample(5);
  for (const Case& one : kCases) {
    std::vector<double> load;
    std::vector<double> search;
    std::vector<double> solver;
    for (int repeat = 0; repeat < repeats; ++repeat) {
      Checker checker({bench.data()}, bench.checker().limits());
      const Result result = checker.ask({parseUserJson(one.query)});
      if (result.verdict() != one.expected)
        bench.fail(fmt::format("{}: {}", one.what, nameOf(result.verdict())));
      load.push_back(result.timing.load);
      search.push_back(result.timing.search);
      solver.push_back(result.timing.solver);
    }
    Bench::report(one.what,
                  fmt::format("load {:.3f} s, search {:.3f} s, proof {:.3f} s", Bench::median(load),
                              Bench::median(search), Bench::median(solver)));
  }
}

const bool kAdded = addPart("core", core);

}  // namespace
}  // namespace smtroid::benchmark

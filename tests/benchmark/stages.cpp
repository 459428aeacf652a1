// Load, search and proof times of single questions, each on freshly loaded data.
#include <fmt/core.h>

#include "queries/result.h"
#include "tests/benchmark/benchmark.h"

namespace smtroid::benchmark {
namespace {

void measureStages(Bench& bench, const std::string& what, Verdict expected, const char* keys) {
  std::vector<double> load;
  std::vector<double> search;
  std::vector<double> proof;
  for (int repeat = 0; repeat < bench.sample(5); ++repeat) {
    Checker checker({bench.data()}, bench.checker().limits());
    const Result result = checker.ask({parseUserJson(keys)});
    if (result.verdict() != expected) bench.fail(what);
    load.push_back(result.timing.load);
    search.push_back(result.timing.search);
    proof.push_back(result.timing.solver);
  }
  Bench::report(what,
                fmt::format("load {:.3f} s, search {:.3f} s, proof {:.3f} s", Bench::median(load),
                            Bench::median(search), Bench::median(proof)));
}

void stages(Bench& bench) {
  measureStages(bench, "reach, yes, basic", Verdict::Yes, R"({"ask": "reach", "skill": "basic",
      "from": "Landing Site/Ship", "to": "Bomb Torizo Room/Item",
      "items": {"Morph": 1, "Missile": 1}})");
  measureStages(bench, "beat, no, basic", Verdict::No, R"({"ask": "beat", "skill": "basic"})");
  measureStages(bench, "beat, yes, hard", Verdict::Yes, R"({"ask": "beat", "skill": "hard"})");
  measureStages(bench, "beat, yes, all", Verdict::Yes, R"({"ask": "beat", "skill": "all"})");
}

const bool kStagesAdded = addPart("stages", stages);

}  // namespace
}  // namespace smtroid::benchmark

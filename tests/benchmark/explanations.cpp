// What the explanation of a no, and the spheres of a yes, add to an answer.
#include <fmt/core.h>

#include "queries/result.h"
#include "queries/search/answers.h"
#include "tests/benchmark/benchmark.h"

namespace smtroid::benchmark {
namespace {

void measureExplanation(Bench& bench, const std::string& what, const char* keys) {
  const Json defaults = {{"ask", "reach"}, {"from", "Landing Site/Ship"}, {"skill", "hard"}};
  const Result result = bench.checker().ask({parseUserJson(keys), defaults});
  const auto& answer = std::get<GoalAnswer>(result.answer);
  if (result.verdict() == Verdict::Unknown) {
    bench.fail(what);
    return;
  }
  std::string found;
  const double seconds = Bench::secondsFor([&] {
    if (const ReplayedRoute* route = answer.evidence.route()) {
      found = fmt::format("{} spheres", findSpheres(answer.evidence.problem, *route, {}).size());
      return;
    }
    Effort effort;
    const WhyNot why =
        explainNo(result.question, std::get<GoalQuestion>(result.asked), answer.evidence,
                  findRemedies(answer.evidence.problem, {}, {}), effort);
    found = fmt::format("{} missing, {} blocked", why.missing.size(), why.blocked.size());
  });
  Bench::report(what, fmt::format("{:.3f} s, {}", seconds, found));
}

void explanations(Bench& bench) {
  measureExplanation(bench, "Spheres of the vanilla game", R"({"ask": "beat"})");
  measureExplanation(bench, "Why not: Varia with nothing", R"({"to": "Varia"})");
  measureExplanation(bench, "Why not: Speed Booster with no suit", R"({"to": "SpeedBooster",
      "items": {"Morph": 1, "Bombs": 1, "Missile": 3, "Super": 1, "HiJump": 1, "ETank": 1}})");
  measureExplanation(bench, "Why not: Ridley with early items", R"({"to": "f_DefeatedRidley",
      "items": {"Morph": 1, "Bombs": 1, "Missile": 3, "Super": 1, "PowerBomb": 1, "ETank": 3}})");
  measureExplanation(bench, "Why not: a seed with Morph Ball behind Ridley",
                     R"({"ask": "beat", "seed": {
      "placement": {"Morph Ball Room/Right Item": "ETank", "Ridley Tank Room/Hidden Item": "Morph"}}})");
}

const bool kExplanationsAdded = addPart("explanations", explanations);

}  // namespace
}  // namespace smtroid::benchmark

// `go-mode` on the real game, with three items each hinted to a whole area: 4,464 placements.
#include <fmt/core.h>

#include "queries/result.h"
#include "tests/benchmark/benchmark.h"

namespace smtroid::benchmark {
namespace {

void measureGoMode(Bench& bench, const std::string& what, Json query, Verdict expected) {
  query.update({{"ask", "go-mode"}, {"from", "Landing Site/Ship"}});
  Checker& checker = bench.checker();
  std::optional<Result> result;
  const double seconds = Bench::secondsFor([&] { result = checker.ask({query}); });
  const auto* yes = std::get_if<InGoMode>(&std::get<GoModeAnswer>(result->answer).outcome);
  Bench::report(
      what, fmt::format("{} in {:.2f} s{}", nameOf(result->verdict()), seconds,
                        yes != nullptr ? fmt::format(", routes: {}",
                                                     yes->plan.tours.size() + yes->plan.legs.size())
                                       : ""));
  if (result->verdict() != expected) bench.fail(what + ": " + result->reason());
}

void goMode(Bench& bench) {
  const Json knowledge = parseUserJson(R"([{"items": ["Gravity"], "in": ["Brinstar"]},
                                           {"items": ["Charge"], "in": ["Maridia"]},
                                           {"items": ["SpeedBooster"], "in": ["Wrecked Ship"]}])");
  Json items = parseUserJson(R"({"Morph": 1, "Bombs": 1, "Varia": 1, "Ice": 1, "Wave": 1,
      "Plasma": 1, "HiJump": 1, "SpaceJump": 1, "Grapple": 1, "SpringBall": 1, "ScrewAttack": 1,
      "ETank": 8, "Missile": 10, "Super": 4, "PowerBomb": 3})");
  measureGoMode(bench, "three items hinted to areas, basic",
                {{"skill", "basic"}, {"items", items}, {"knowledge", knowledge}}, Verdict::Yes);
  Json everythingElse = items;
  everythingElse.update(parseUserJson(R"({"Spazer": 1, "XRayScope": 1, "ETank": 14,
      "ReserveTank": 4, "Missile": 46, "Super": 10, "PowerBomb": 10})"));
  items.erase("PowerBomb");
  measureGoMode(bench, "the same without Power Bombs",
                {{"skill", "basic"}, {"items", items}, {"knowledge", knowledge}}, Verdict::No);
  measureGoMode(bench, "the same with every other item, hard",
                {{"skill", "hard"}, {"items", everythingElse}, {"knowledge", knowledge}},
                Verdict::Yes);
  measureGoMode(bench, "held, with Morph Ball alone, hard",
                {{"skill", "hard"}, {"definition", "held"}, {"items", {"Morph"}}}, Verdict::No);
}

const bool kGoModeAdded = addPart("go-mode", goMode);

}  // namespace
}  // namespace smtroid::benchmark

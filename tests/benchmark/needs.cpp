// `needs` for every boss, over the major items and whether each kind of ammo is held.
#include <fmt/core.h>

#include "queries/result.h"
#include "tests/benchmark/benchmark.h"

namespace smtroid::benchmark {
namespace {

void needs(Bench& bench) {
  const std::vector<std::string> bosses = {"Ridley",     "Kraid",       "Phantoon",     "Draygon",
                                           "Botwoon",    "MotherBrain", "GoldenTorizo", "Crocomire",
                                           "SporeSpawn", "BombTorizo",  "CeresRidley"};
  Json keys = parseUserJson(R"({
    "ask": "needs", "from": "Landing Site/Ship", "items": {"ETank": 14, "ReserveTank": 4},
    "vary": ["Morph", "Bombs", "Charge", "HiJump", "Spazer", "Varia", "SpeedBooster", "Ice",
             "Grapple", "Wave", "XRayScope", "Gravity", "SpaceJump", "SpringBall", "Plasma",
             "ScrewAttack", "Missile", "Super", "PowerBomb"]})");
  const auto count = std::min(
      bosses.size(), static_cast<std::size_t>(bench.sample(static_cast<int>(bosses.size()))));
  for (const char* skill : {"basic", "all"}) {
    keys["skill"] = skill;
    for (std::size_t at = 0; at < count; ++at) {
      keys["to"] = "f_Defeated" + bosses[at];
      const std::string what = fmt::format("{} at {}", bosses[at], skill);
      const Result result = bench.checker().ask({keys});
      const auto& answer = std::get<NeedsAnswer>(result.answer);
      Bench::report(what, fmt::format("search {:.2f} s, solver {:.2f} s; {} sets, {} invariants",
                                      result.timing.search, result.timing.solver,
                                      answer.sets.size(), answer.proofs.size()));
      if (!answer.complete) bench.fail(what + " is not complete: " + answer.reason());
    }
  }
}

const bool kNeedsAdded = addPart("needs", needs);

}  // namespace
}  // namespace smtroid::benchmark

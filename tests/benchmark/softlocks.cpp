// Every softlock of an early inventory, with its routes and proofs.
#include <fmt/core.h>

#include "queries/result.h"
#include "tests/benchmark/benchmark.h"

namespace smtroid::benchmark {
namespace {

void softlocks(Bench& bench) {
  for (const char* skill : {"basic", "hard", "all"}) {
    const Json query = {{"ask", "softlocks"},
                        {"from", "Landing Site/Ship"},
                        {"items", {"Morph", "Bombs", "Missile"}},
                        {"skill", skill}};
    const std::string what = fmt::format("softlocks, Morph, Bombs and a Missile pack, {}", skill);
    std::optional<Result> result;
    const double seconds = Bench::secondsFor([&] { result.emplace(bench.checker().ask({query})); });
    if (result->verdict() == Verdict::Unknown) bench.fail(what + ": " + result->reason());
    const auto& answer = std::get<SoftlockAnswer>(result->answer);
    Bench::report(what, fmt::format("{} places behind {} steps, {:.2f} s", answer.placeCount(),
                                    answer.traps().size(), seconds));
  }
}

const bool kSoftlocksAdded = addPart("softlocks", softlocks);

}  // namespace
}  // namespace smtroid::benchmark

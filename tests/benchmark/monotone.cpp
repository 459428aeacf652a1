// `monotone` on the whole game, as a whole process that writes out its evidence.
#include <fmt/core.h>

#include "tests/benchmark/benchmark.h"
#include "tests/benchmark/process.h"

namespace smtroid::benchmark {
namespace {

void monotone(Bench& bench) {
  for (const auto& [what, varied] :
       {std::pair{"six items, with the others held",
                  "--items all --vary Morph,Bombs,Varia,Gravity,SpeedBooster,HiJump"},
        {"every item, tank and pack", ""}}) {
    const Usage usage = measureProcess(
        fmt::format("smtroid prove --property monotone --from 'Landing Site/Ship' --skill basic {} "
                    "--expect yes --timeout 600 --format json --data '{}'",
                    varied, bench.data()),
        1);
    Bench::report(what, fmt::format("{:.1f} s, {:.0f} MB", usage.seconds, usage.megabytes));
    if (usage.status != 0) bench.fail(fmt::format("{} is not proved", what));
  }
}

const bool kMonotoneAdded = addPart("monotone", monotone);

}  // namespace
}  // namespace smtroid::benchmark

// Many random questions, none of which may end in unknown.
#include "tests/support/samples.h"

#include <fmt/core.h>

#include <algorithm>

#include "queries/result.h"
#include "queries/typed_query.h"
#include "tests/benchmark/benchmark.h"
#include "tests/benchmark/process.h"
#include "tests/support/paths.h"

namespace smtroid::benchmark {
namespace {

class Tally {
 public:
  void add(Bench& bench, unsigned seed, Verdict verdict, const std::string& reason,
           const Timing& timing) {
    ++counts_[indexOf(verdict)];
    search_.push_back(timing.search);
    if (timing.solver > 0) solver_.push_back(timing.solver);
    if (verdict == Verdict::Unknown) bench.fail(fmt::format("seed {}: {}", seed, reason));
  }

  void report(const std::string& what) const {
    Bench::report(what,
                  fmt::format("{} yes, {} no, {} unknown", counts_[0], counts_[1], counts_[2]));
    for (const auto& [part, seconds] : {std::pair{"  search", &search_}, {"  proof", &solver_}}) {
      if (seconds->empty()) continue;
      Bench::report(part, fmt::format("median {:.3f} s, worst {:.3f} s", Bench::median(*seconds),
                                      std::ranges::max(*seconds)));
    }
  }

 private:
  std::array<int, 3> counts_{};
  std::vector<double> search_;
  std::vector<double> solver_;
};

void inventoriesOn(Bench& bench, Checker& checker, const std::string& label) {
  const std::vector<unsigned> seeds = bench.seeds(500, checker.game().tiers().size());
  Tally tally;
  for (const unsigned seed : seeds) {
    const Result result = checker.ask({testing::randomInventoryQuery(checker.game(), seed)});
    tally.add(bench, seed, result.verdict(), result.reason(), result.timing);
  }
  tally.report(fmt::format("available, {} random inventories, {}", seeds.size(), label));
}

void inventories(Bench& bench) {
  inventoriesOn(bench, bench.checker(), "this data");
  if (!testing::hasGameData("sm-v0.10")) return;
  Checker older({testing::gameDataPath("sm-v0.10")}, bench.checker().limits());
  inventoriesOn(bench, older, "v0.10");
}

/// Only the decision: no spheres, no explanation of a no, and no trimming of the route.
void shuffles(Bench& bench) {
  Checker& checker = bench.checker();
  const std::vector<unsigned> seeds = bench.seeds(2000);
  Tally tally;
  for (const unsigned seed : seeds) {
    const Question question =
        TypedQuery::read({testing::randomShuffleQuery(checker.game(), seed)}, checker.game())
            .question;
    Effort effort{Deadline(checker.limits().timeoutSeconds), checker.limits().jobs};
    const Evidence found = effort.certifier().settleOrSayWhy(
        "beat the game", question.problemFor(Goal::beating(question).targets),
        searching(effort, {.trim = false}));
    tally.add(bench, seed, found.verdict(), found.reason(), effort.timing);
  }
  tally.report(fmt::format("beat, {} random shuffles at hard", seeds.size()));
}

/// Whole answers, with their explanations. A slow question is printed, so that it can be asked
/// again.
class WholeAnswers {
 public:
  explicit WholeAnswers(Bench& bench)
      : bench_(bench),
        checker_({bench.data()}, {.timeoutSeconds = 20, .jobs = bench.checker().limits().jobs}) {}

  Game& game() { return checker_.game(); }

  void ask(unsigned seed, const Json& query) {
    constexpr double kSlowSeconds = 1.5;
    seconds_.push_back(Bench::secondsFor([&] {
      const Result result = checker_.ask({query});
      tally_.add(bench_, seed, result.verdict(), result.reason(), result.timing);
    }));
    if (seconds_.back() > kSlowSeconds)
      Bench::report(fmt::format("  seed {}, {:.1f} s", seed, seconds_.back()), query.dump());
  }

  void report(const std::string& what) {
    tally_.report(fmt::format("{} {}", seconds_.size(), what));
    std::ranges::sort(seconds_);
    Bench::report(
        "  whole answer",
        fmt::format(
            "median {:.2f} s, 9 in 10 within {:.2f} s, 99 in 100 within {:.1f} s, worst {:.1f} s",
            Bench::median(seconds_), seconds_[seconds_.size() * 9 / 10],
            seconds_[seconds_.size() * 99 / 100], seconds_.back()));
  }

 private:
  Bench& bench_;
  Checker checker_;
  Tally tally_;
  std::vector<double> seconds_;
};

/// Random starts seldom have nothing at all, and that is where most users begin.
void newGames(Bench& bench) {
  const Json kinds = Json::parse(R"([
    {"ask": "beat"},
    {"ask": "available"},
    {"ask": "available", "from": "Landing Site/Ship", "return": true},
    {"ask": "softlocks", "from": "Landing Site/Ship"},
    {"ask": "softlocks", "to": "f_BeatSuperMetroid"}])");
  WholeAnswers answers(bench);
  const std::vector<std::string> tiers = answers.game().tiers();
  for (const unsigned seed :
       bench.seeds(static_cast<int>(tiers.size() * kinds.size()), tiers.size())) {
    Json query = kinds[seed / tiers.size() % kinds.size()];
    query.update({{"skill", tiers[seed % tiers.size()]}, {"pickups", true}});
    answers.ask(seed, query);
  }
  answers.report("questions about a new game");
}

void oddStarts(Bench& bench) {
  WholeAnswers answers(bench);
  std::string lines;
  for (const unsigned seed : bench.seeds(1000, answers.game().tiers().size())) {
    const Json query = testing::randomOddStartQuery(answers.game(), seed);
    lines += query.dump() + '\n';
    answers.ask(seed, query);
  }
  answers.report("questions from random nodes");

  const testing::ScratchFolder folder;
  folder.write("lines", lines);
  const Usage served = measureProcess(fmt::format("smtroid serve --timeout 20 --data '{}' < '{}'",
                                                  bench.data(), folder.path("lines")),
                                      1);
  Bench::report("  all again, through one serve",
                fmt::format("{:.0f} s, {:.0f} MB", served.seconds, served.megabytes));
  if (served.status != 0) bench.fail("serve ended with an error");
}

const bool kSamplesAdded = addPart("inventories", inventories) && addPart("shuffles", shuffles) &&
                           addPart("starts", oddStarts) && addPart("new-game", newGames);

}  // namespace
}  // namespace smtroid::benchmark

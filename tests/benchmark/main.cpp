// smtroid_benchmark [--data DIR] [--share FRACTION] [--first-seed N] [--peer COMMAND] [PART...]
#include <fmt/core.h>

#include <algorithm>
#include <boost/program_options.hpp>
#include <map>
#include <numeric>
#include <thread>

#include "region/support/error.h"
#include "tests/benchmark/benchmark.h"
#include "tests/support/paths.h"

namespace smtroid::benchmark {
namespace {

std::map<std::string, void (*)(Bench&)>& parts() {
  static std::map<std::string, void (*)(Bench&)> all;
  return all;
}

int runParts(int argc, char** argv) {
  namespace po = boost::program_options;
  Bench::Options given{.data = testing::gameDataPath()};
  std::vector<std::string> chosen;
  po::options_description options;
  options.add_options()("data", po::value(&given.data))("share", po::value(&given.share))(
      "first-seed", po::value(&given.firstSeed))("peer", po::value(&given.peer))(
      "part", po::value(&chosen));
  po::variables_map values;
  po::store(po::command_line_parser(argc, argv)
                .options(options)
                .positional(po::positional_options_description().add("part", -1))
                .run(),
            values);
  po::notify(values);

  std::vector<std::string> names;
  for (const auto& [name, run] : parts()) names.push_back(name);
  Bench bench(given);
  for (const std::string& name : chosen.empty() ? names : chosen) {
    if (!parts().contains(name)) throw InputError(unknownName("part", name, names));
    fmt::print("\n{}\n", name);
    parts().at(name)(bench);
  }
  return bench.failed() ? 1 : 0;
}

}  // namespace

bool addPart(const std::string& name, void (*run)(Bench&)) noexcept {
  return parts().emplace(name, run).second;
}

Checker& Bench::checker() {
  if (!checker_)
    checker_.emplace(std::vector{data()},
                     Limits{.jobs = std::max(1U, std::thread::hardware_concurrency())});
  return *checker_;
}

int Bench::sample(int full) const { return std::max(1, static_cast<int>(full * options_.share)); }

std::vector<unsigned> Bench::seeds(int full, std::size_t tiers) const {
  std::vector<unsigned> all(static_cast<std::size_t>(sample(full)));
  std::iota(all.begin(), all.end(), options_.firstSeed);
  std::ranges::stable_sort(all, {}, [&](unsigned seed) { return seed % tiers; });
  return all;
}

double Bench::secondsFor(const std::function<void()>& action) {
  double seconds = 0;
  {
    const Stopwatch watch(seconds);
    action();
  }
  return seconds;
}

double Bench::median(std::vector<double> values) {
  std::ranges::sort(values);
  return values.empty() ? 0 : values[values.size() / 2];
}

void Bench::report(const std::string& what, const std::string& figures) {
  fmt::print("  {:<58} {}\n", what, figures);
  std::fflush(stdout);
}

void Bench::fail(const std::string& what) {
  report("FAILED", what);
  failed_ = true;
}

}  // namespace smtroid::benchmark

int main(int argc, char** argv) {
  try {
    return smtroid::benchmark::runParts(argc, argv);
  } catch (const std::exception& error) {
    fmt::print(stderr, "smtroid_benchmark: {}\n", error.what());
    return 2;
  }
}

// The benchmark is a set of parts, each in a file of its own, that print rows of one table.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "queries/checker.h"

namespace smtroid::benchmark {

class Bench {
 public:
  struct Options {
    std::string data;
    double share = 1;
    unsigned firstSeed = 0;
    std::string peer{};
  };

  explicit Bench(Options options) : options_(std::move(options)) {}

  /// The folder of sm-json-data to measure on.
  const std::string& data() const { return options_.data; }
  /// The command line of another solver, with {} for a seed's file. Empty for none.
  const std::string& peer() const { return options_.peer; }
  /// That data, loaded once, with the default time limit and every core.
  Checker& checker();
  /// The part of a full sample that --share asks for.
  int sample(int full) const;
  /// So many seeds in a row, from --first-seed on. Those of one tier stand together, so that each
  /// world is lowered once.
  std::vector<unsigned> seeds(int full, std::size_t tiers = 1) const;

  static double secondsFor(const std::function<void()>& action);
  static double median(std::vector<double> values);
  static void report(const std::string& what, const std::string& figures);
  /// For a wrong or unknown answer. The benchmark then exits with status 1.
  void fail(const std::string& what);
  bool failed() const { return failed_; }

 private:
  Options options_;
  std::optional<Checker> checker_;
  bool failed_ = false;
};

/// Adds a part, for use as `const bool kNameAdded = addPart(...)`.
bool addPart(const std::string& name, void (*run)(Bench&)) noexcept;

}  // namespace smtroid::benchmark

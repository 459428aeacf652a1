// The way in for a program: load data once, then ask queries.
#pragma once

#include <atomic>
#include <memory>
#include <string>
#include <vector>

#include "queries/core/query.h"
#include "queries/search/decide.h"
#include "region/game.h"

namespace smtroid {

struct Result;

struct Limits {
  /// For each query.
  double timeoutSeconds = 60;
  unsigned jobs = 1;
  /// Once it is set, the query in hand ends as unknown.
  const std::atomic<bool>* cancelled = nullptr;
  Engine engine = Engine::Auto;
  LargeWorld largeWorld{};

  Effort effort() const {
    return {.deadline = Deadline(timeoutSeconds, cancelled),
            .jobs = jobs,
            .engine = engine,
            .largeWorld = largeWorld};
  }
};

class Checker {
 public:
  /// Each source is a folder, `DIR@REV` or kDemoData; later ones overlay earlier ones. Throws an
  /// InputError for data that cannot be read.
  explicit Checker(const std::vector<std::string>& sources, Limits limits = {});
  explicit Checker(const std::vector<DataFolder>& folders, Limits limits = {});

  /// Throws an InputError that names the query and the key at fault.
  Result ask(const Query& query, const Extras& extras = {});

  Game& game() { return *game_; }
  /// Whoever holds it keeps the data and its worlds from being freed.
  std::shared_ptr<const void> loaded() const { return game_; }
  const std::vector<std::string>& sources() const { return sources_; }
  const Limits& limits() const { return limits_; }

 private:
  Result answer(const Query& query, const Extras& extras);

  std::vector<std::string> sources_;
  Limits limits_;
  /// Counted towards the first query.
  double loadSeconds_ = 0;
  std::shared_ptr<Game> game_;
  std::shared_ptr<Memory> memory_;
};

/// The data to use where none is named: SMTROID_DATA (folders with : between), else the current
/// folder if it is a data set, else the demo world.
std::vector<std::string> defaultData();

}  // namespace smtroid

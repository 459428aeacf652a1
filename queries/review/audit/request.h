// How an audit or a diff is to be run.
#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "region/io/user_json.h"
#include "region/model/invariant.h"
#include "region/model/problem.h"
#include "region/support/deadline.h"

namespace smtroid::audit {

/// The search, as an audit sees it. Bounds count only once Z3 has checked them, and a route only
/// once it has been replayed.
struct RoomSearch {
  std::function<Fronts(const Problem&, const Layer&, const Deadline&)> boundLevels;
  std::function<std::optional<Route>(const Problem&, const Deadline&)> findRoute;
};

struct Request {
  /// Kinds, severities and rooms, as the user typed them.
  std::vector<std::string> only{};
  std::vector<std::string> ignore{};
  /// For the whole review, from `start`.
  double timeoutSeconds = 60;
  unsigned jobs = 1;
  const std::atomic<bool>* cancelled = nullptr;
  /// Ask Z3 even what a concrete state would settle.
  bool z3Only = false;
  /// Keep each proof as SMT-LIB.
  bool scripts = false;
  /// Any thread may call it.
  std::function<void(const std::string& activity, std::size_t done, std::size_t total)> progress =
      [](const std::string&, std::size_t, std::size_t) {};
  /// As the keys of a query, or null. The first is for an audit, and the second for a diff.
  Json skill{};
  Json seed{};
  /// auditData() and diffData() fill these in.
  std::chrono::steady_clock::time_point start{};
  RoomSearch search{};

  double secondsUsed() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  }
  double secondsLeft() const { return timeoutSeconds - secondsUsed(); }
  Deadline deadline() const { return Deadline(secondsLeft(), cancelled); }
};

}  // namespace smtroid::audit

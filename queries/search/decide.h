// Runs the search for a query. What it finds is a guess, until the certifier has judged it.
#pragma once

#include <functional>

#include "queries/core/certifier.h"
#include "solver/proposals.h"

namespace smtroid {

enum class Engine {
  /// The search proposes, and Z3 checks.
  Auto,
  /// Z3 alone.
  Smt,
};

struct Memory;

/// Is told, in a line of text, of each part of a long answer as it is found.
using Listener = std::function<void(const std::string&)>;

/// What only some callers want with an answer.
struct Extras {
  Listener onFound{};
  /// With the explanation of a no, a route to the first step that is blocked.
  bool approach = false;
};

/// What one query may spend, and has spent.
struct Effort {
  Deadline deadline{};
  unsigned jobs = 1;
  bool certify = true;
  Timing timing{};
  Engine engine = Engine::Auto;
  LargeWorld largeWorld{};
  Memory* memory = nullptr;
  Extras extras{};

  SearchEffort search() const;
  Certifier certifier() { return {deadline, jobs, certify, timing}; }
};

/// The engine's route or invariant.
Support search(const Problem& problem, Effort& effort, const ProposeOptions& options = {});
/// The effort must outlive it.
Source searching(Effort& effort, const ProposeOptions& options = {});

/// Nothing may rest on it.
struct LikelyNo {};
/// What steers an inner loop, where a proof would take far longer than the search.
using Guess = std::variant<Unknown, Yes, LikelyNo>;
/// Throws Interrupted at the deadline.
Guess guess(const Problem& problem, Effort& effort, ProposeOptions options);
/// Throws Interrupted, with the reason, if it is unknown.
bool isYes(const Guess& guess);

/// A route that meets the problem, cut down to what that needs.
Route shortened(const Problem& problem, const Route& route, Effort& effort);
/// The same, replayed. Absent with Z3 alone, or if the shorter route fails its replay.
std::optional<ReplayedRoute> shortenedAndReplayed(const Problem& problem, Route route,
                                                  Effort& effort);

}  // namespace smtroid

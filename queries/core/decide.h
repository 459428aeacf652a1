// Where the promise is kept: a yes holds a replayed route, a no a proof that Z3 has checked, and
// everything else is unknown.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>

#include "encode/invariant/proof.h"
#include "region/check/replay.h"
#include "solver/proposals.h"

namespace smtroid {

struct Yes {
  ReplayedRoute route;
};
struct No {
  /// Absent only where the query asked for no certificate.
  std::optional<Proof> proof;
};
struct Unknown {
  std::string reason;
};
using Decision = std::variant<Yes, No, Unknown>;

/// A decision, with what it is about.
struct Evidence {
  /// Such as "reach Landing Site/Ship".
  std::string subject;
  Problem problem;
  Decision decision;
};

/// A checked proof, with what it refutes. It points into the answer that it came from.
struct Refutation {
  /// Such as "reach Landing Site/Ship".
  std::string subject;
  const Problem* problem;
  const Proof* proof;
};

enum class Engine {
  /// The search proposes, and Z3 checks.
  Auto,
  /// Z3 alone.
  Smt,
};

struct Timing {
  double load = 0;
  double search = 0;
  double solver = 0;
};

/// Adds the time from its construction to its destruction to a total.
class Stopwatch {
 public:
  explicit Stopwatch(double& seconds) : seconds_(seconds) {}
  Stopwatch(const Stopwatch&) = delete;
  Stopwatch& operator=(const Stopwatch&) = delete;
  ~Stopwatch() {
    seconds_ += std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

 private:
  double& seconds_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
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
};

Decision decide(const Problem& problem, Effort& effort, const ProposeOptions& options = {});
/// Replays a route or checks an invariant, wherever it came from.
Decision certify(const Problem& problem, Proposal proposal, Effort& effort);

}  // namespace smtroid

// Where the promise is kept: a yes holds a replayed route, a no a proof that Z3 has checked, and
// everything else is unknown.
#pragma once

#include <functional>
#include <memory>
#include <set>
#include <string>
#include <variant>

#include "encode/core/theorem.h"
#include "encode/invariant/proof.h"
#include "region/check/replay.h"

namespace smtroid {

enum class Verdict { Yes, No, Unknown };

constexpr std::string_view nameOf(Verdict verdict) {
  if (verdict == Verdict::Unknown) return "unknown";
  return verdict == Verdict::Yes ? "yes" : "no";
}

/// The entries of an answer that is a list, each spelt in one way.
using Listed = std::set<std::string>;

struct Yes {
  ReplayedRoute route;
};
struct No {
  Proof proof;
};
/// The search found no way, and the query asked that this not be checked.
struct UncheckedNo {};
struct Unknown {
  std::string reason = "nothing has been established";
};
using Decision = std::variant<Unknown, Yes, No, UncheckedNo>;

/// A decision, with what it is about.
struct Evidence {
  /// Such as "reach Landing Site/Ship".
  std::string subject;
  Problem problem;
  Decision decision;
  /// The problem's world, where that is not the question's.
  std::shared_ptr<const World> world{};

  Verdict verdict() const {
    if (std::holds_alternative<Unknown>(decision)) return Verdict::Unknown;
    return route() != nullptr ? Verdict::Yes : Verdict::No;
  }
  /// Empty unless it is unknown.
  std::string reason() const {
    return verdict() == Verdict::Unknown ? std::get<Unknown>(decision).reason : "";
  }
  /// Each is null if there is none.
  const ReplayedRoute* route() const {
    const auto* yes = std::get_if<Yes>(&decision);
    return yes != nullptr ? &yes->route : nullptr;
  }
  const Proof* proof() const {
    const auto* no = std::get_if<No>(&decision);
    return no != nullptr ? &no->proof : nullptr;
  }
};

/// All that an answer rests on. It points into that answer.
struct Argument {
  std::vector<const Evidence*> claims{};
  /// That the claims cover the question.
  std::vector<const Theorem*> theorems{};
  /// Routes of the claims that were replayed from other starts too. Those are too many to keep, so
  /// each call replays some of them again.
  std::vector<std::function<std::vector<Evidence>()>> repeats{};

  void add(const Evidence& claim) { claims.push_back(&claim); }
  void add(const Theorem& theorem) { theorems.push_back(&theorem); }
  template <class Part>
  void add(const std::optional<Part>& part) {
    if (part) add(*part);
  }
  template <class Part>
  void add(const std::vector<Part>& parts) {
    for (const Part& part : parts) add(part);
  }

  /// How many Z3 was given.
  std::size_t obligations() const {
    std::size_t count = theorems.size();
    for (const Evidence* claim : claims)
      count += claim->proof() != nullptr ? claim->proof()->obligations() : 0;
    return count;
  }
};

}  // namespace smtroid

// Does a saved result still hold? Its evidence is checked where it has some; otherwise, and when
// the evidence fails, the question is asked again.
#pragma once

#include <optional>
#include <string>

#include "queries/checker.h"
#include "queries/core/verdict.h"
#include "src/formats/smtlib/proof_file.h"

namespace smtroid {

struct Verification {
  enum class Method { ReplayRoute, CheckInvariant, AskAgain };
  std::string name;
  Verdict saved = Verdict::Unknown;
  Method method = Method::AskAgain;
  /// Yes if the saved result holds.
  Verdict holds = Verdict::Unknown;
  /// What does not hold, or why that is not known.
  std::string cause{};
  /// The step of the route that fails, from 1.
  std::optional<std::size_t> step{};
  /// The verdict on this data, unless the query cannot be asked of it.
  std::optional<Verdict> now{};
  /// The query that it was held to.
  Json query{};
};

/// `changes` are keys that replace those of the saved query. The proofs that Z3 checks go to
/// `proofs`. Throws an InputError if the result is malformed.
Verification verify(Checker& checker, const Json& result, const Json& changes, ProofFile& proofs);

}  // namespace smtroid

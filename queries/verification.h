// Does a saved result still hold? One that has its evidence is checked from that alone. For any
// other, and when the evidence fails, the question is asked again.
#pragma once

#include <functional>
#include <optional>

#include "queries/checker.h"
#include "queries/result.h"

namespace smtroid {

struct Verification {
  enum class Method { ReplayRoute, CheckInvariant, AskAgain, Evidence };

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
  /// The keys of the result that are the search's opinion, and that nothing can bear out.
  std::vector<std::string> unchecked{};
  /// The query that it was held to.
  Json query{};
  /// The answer that was checked, if it got that far.
  std::optional<Result> checked{};
};

struct VerifyRequest {
  /// Keys that replace those of the saved query.
  Json changes = Json::object();
  /// Hold only the verdict and its lists, by asking again.
  bool verdictOnly = false;
  /// Writes a result as it would be saved.
  std::function<Json(const Result&)> toJson{};
};

/// Throws an InputError if the result is malformed.
Verification verify(Checker& checker, const Json& result, const VerifyRequest& request);

}  // namespace smtroid

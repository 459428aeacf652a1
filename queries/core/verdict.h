// The three things that an answer can say.
#pragma once

#include <set>
#include <string_view>

#include "queries/core/decide.h"

namespace smtroid {

enum class Verdict { Yes, No, Unknown };

/// The entries of an answer that is a list, each spelt in one way.
using Listed = std::set<std::string>;

constexpr std::string_view nameOf(Verdict verdict) {
  if (verdict == Verdict::Unknown) return "unknown";
  return verdict == Verdict::Yes ? "yes" : "no";
}

inline Verdict verdictOf(const Decision& decision) {
  if (std::holds_alternative<Unknown>(decision)) return Verdict::Unknown;
  return std::holds_alternative<Yes>(decision) ? Verdict::Yes : Verdict::No;
}

/// Empty unless the decision is unknown.
inline std::string reasonOf(const Decision& decision) {
  const auto* unknown = std::get_if<Unknown>(&decision);
  return unknown != nullptr ? unknown->reason : "";
}

/// The decision's proof, if it has one.
inline std::vector<Refutation> refutationsOf(const std::string& subject, const Problem& problem,
                                             const Decision& decision) {
  const auto* no = std::get_if<No>(&decision);
  if (no == nullptr || !no->proof) return {};
  return {{subject, &problem, &*no->proof}};
}

}  // namespace smtroid

// The routes and invariants inside a saved answer that is a list or a counterexample, each with the
// problem that it claims to answer.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "queries/typed_query.h"

namespace smtroid {

struct SavedEvidence {
  /// Such as "reach Landing Site/Ship".
  std::string subject;
  Problem problem;
  /// Has either `route`, or `proof` with an `invariant`.
  Json evidence;
  /// The problem's world, where it is not the question's.
  std::shared_ptr<const World> world{};
};

/// Leaves out what names something that the data lacks: asking again reports that. Throws an
/// InputError if the result is malformed.
std::vector<SavedEvidence> savedEvidenceOf(const TypedQuery& typed, const Json& result);

}  // namespace smtroid

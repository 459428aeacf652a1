// An invariant as it is saved in a result, in the data's own ids and names.
// docs/reference/evidence.md defines the format, which later releases must go on reading.
#pragma once

#include "encode/invariant/proof.h"
#include "region/io/user_json.h"

namespace smtroid {

enum class Listing {
  Whole,
  /// Only the states that are unlike most, and the facts that cannot be gained. That is far shorter
  /// for an invariant that allows nearly everything.
  Exceptions,
};

Json invariantToJson(const Problem& problem, const Proof& proof, Listing listing = Listing::Whole);

/// What the data no longer has is left out; whether the rest suffices is for Z3 to say. Throws an
/// InputError if it is malformed.
AnyInvariant readInvariant(const Problem& problem, const Json& saved);

}  // namespace smtroid

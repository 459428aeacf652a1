// Routes and proofs as JSON.
#pragma once

#include "queries/core/evidence.h"
#include "queries/verify/route_json.h"

namespace smtroid {

/// Without the invariant, for an answer that has many proofs.
Json proofSummaryToJson(const Proof& proof);
/// Adds `route` or `proof`, if the evidence has one.
void addDecision(Json& result, const Evidence& evidence);
/// The goal and the verdict, with that.
Json claimToJson(const Evidence& evidence);
/// Adds a `proof` that sums up the argument, and says what each of its invariants rules out.
void addArgument(Json& result, const Argument& argument);

}  // namespace smtroid

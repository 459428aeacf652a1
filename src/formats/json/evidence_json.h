// Routes and proofs as JSON.
#pragma once

#include "queries/core/decide.h"
#include "region/io/user_json.h"

namespace smtroid {

Json stepToJson(const Problem& problem, const ReplayedStep& taken);
Json routeToJson(const Problem& problem, const ReplayedRoute& route);
/// Without the invariant, for an answer that has many proofs.
Json proofSummaryToJson(const Proof& proof);
Json proofToJson(const Problem& problem, const Proof& proof);
/// Adds `route` or `proof`, if the decision has one.
void addDecision(Json& result, const Problem& problem, const Decision& decision);

}  // namespace smtroid

// Every sentence about what was replayed, checked or certified. None may claim more than was.
#pragma once

#include "queries/result.h"
#include "src/report/report.h"
#include "src/verify/verification.h"

namespace smtroid::report::checked {

/// "Route: 13 steps, replayed".
std::string route(const std::string& title, const ReplayedRoute& route);
std::string availableLocations();
Section proof(const Problem& problem, const std::optional<Proof>& proof);
/// What the invariants rule out. Absent if the evidence has no no.
std::optional<Section> proofs(const std::vector<Evidence>& evidence);
/// What else a claim that holds rests on. Absent if nothing.
std::optional<Section> cases(const ProveAnswer& answer);
Section plan(const InGoMode& yes);
Section safePlaces(const SoftlockAnswer& answer);
/// What `verify` has found of a saved result.
Entry verification(const Verification& outcome);

}  // namespace smtroid::report::checked

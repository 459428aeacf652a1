// Every sentence about what was replayed, checked or certified. None may claim more than was.
#pragma once

#include "queries/result.h"
#include "queries/verification.h"
#include "src/report/report.h"

namespace smtroid::report::checked {

/// "Route: 13 steps, replayed".
std::string route(const std::string& title, const ReplayedRoute& route);
std::string availableLocations();
/// For a no.
Section proof(const Evidence& evidence);
/// What the invariants among the claims rule out. Absent if they have no no.
std::optional<Section> proofs(const Argument& argument);
/// What else an answer about many inventories rests on. Absent if nothing.
std::optional<Section> cases(const NeedsAnswer& answer);
std::optional<Section> cases(const ProveAnswer& answer);
Section harmless(const Harmless& harmless, const Inventory& varied);
Section plan(const Plan& plan);
std::string missing(const MissingItems& missing);
Section safePlaces(const SoftlockAnswer& answer);
/// What `verify` has found of a saved result.
Entry verification(const Verification& outcome);

}  // namespace smtroid::report::checked

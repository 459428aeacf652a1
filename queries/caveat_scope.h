// The steps that a caveat concerns, set against one route or one invariant.
#pragma once

#include "encode/invariant/proof.h"
#include "region/check/replay.h"
#include "region/model/caveat.h"

namespace smtroid {

class CaveatScope {
 public:
  /// `world` is the one whose steps the caveat names. A problem may be about another of the same
  /// data, such as that of another tier.
  CaveatScope(const Caveat& caveat, const World& world) : caveat_(caveat), world_(world) {}

  bool isTakenBy(const Problem& problem, const ReplayedRoute& route) const;
  bool isReachedBy(const Problem& problem, const Proof& proof) const;

 private:
  IdSet<StepId> stepsIn(const World& world) const;

  const Caveat& caveat_;
  const World& world_;
};

}  // namespace smtroid

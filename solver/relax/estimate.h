// The closure's quick guesses, for queries. They are no evidence of anything: they only say where
// an exact answer is worth its time.
#pragma once

#include <memory>

#include "region/model/explanation.h"
#include "solver/effort.h"

namespace smtroid {

/// The item locations that can be reached.
IdSet<LocationId> estimateLocations(Problem start, const Deadline& deadline);

/// A problem whose goal seems to be out of reach.
class Hopeless {
 public:
  /// Null if the goal seems to be within reach.
  static std::unique_ptr<Hopeless> of(Problem problem, const SearchEffort& effort);
  virtual ~Hopeless() = default;

  /// Whether it stays so with the additions too. If it does, they are kept.
  virtual bool staysWith(const Additions& additions) = 0;
};

}  // namespace smtroid

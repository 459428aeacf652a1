// What stands between players and one goal: the facts whose order matters, and the rooms in which
// levels do. Many inventories fail for the same few reasons, and a closure that is exact about only
// those takes a small part of the time of a search.
#pragma once

#include <memory>
#include <optional>

#include "region/model/invariant.h"
#include "region/model/problem.h"
#include "solver/effort.h"

namespace smtroid {

struct LayerPolicy;

/// Its calls throw Interrupted at the deadline. The absence of an invariant shows nothing.
class Coarsening {
 public:
  /// At first nothing is known to matter but items.
  explicit Coarsening(const World& world);

  /// It is found sooner if it is told of facts that can be gained anyway.
  std::optional<Invariant> invariantFor(const Problem& problem, const SearchEffort& effort,
                                        const IdSet<FactId>& foregone = {}) const;
  /// The same for a problem that the effort's last search found no route for, or a range around it.
  /// It takes in whatever else matters there.
  std::optional<Invariant> learnFrom(const Problem& problem, const SearchEffort& effort);
  /// The same as invariantFor(), but far cheaper to check, since it says next to nothing else.
  std::optional<Invariant> weakestFor(const Problem& problem, const SearchEffort& effort) const;

 private:
  std::shared_ptr<const LayerPolicy> policy_;
};

}  // namespace smtroid

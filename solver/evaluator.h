// The search's own, fast reading of requirements. It is not trusted: the interpreter replays the
// routes that come of it, and Z3 checks the invariants.
#pragma once

#include <boost/container/small_vector.hpp>
#include <span>
#include <vector>

#include "region/progress.h"

namespace smtroid {

using Front = boost::container::small_vector<Levels, 4>;

/// Evaluates for the best case of any progress between two bounds, so it is exact when they are
/// equal. Tests of progress are folded away once, and again only when what they test changes.
class Evaluator {
 public:
  /// With `unmodelledPasses`, what is not modelled passes and fills every resource.
  Evaluator(const World& world, bool unmodelledPasses);

  /// Returns what changed.
  ProgressMask assume(const Progress& least, const Progress& most);
  ProgressMask assume(const Progress& exactly) { return assume(exactly, exactly); }
  /// Takes the facts as true too, until it is called with none.
  void suppose(std::span<const FactId> facts);

  /// Whether there are any levels at all at which the requirement might pass.
  bool mayPass(RequirementId requirement) { return fold(requirement) != kFails; }
  /// Replaces the front by what the requirement can make of it.
  void apply(RequirementId requirement, Front& front);

  const Progress& least() const { return least_; }
  const Progress& most() const { return most_; }

 private:
  /// kFails, kPasses, or kChanges with any of the two bits after it.
  using Fold = std::uint8_t;
  static constexpr Fold kUnfolded = 0;
  static constexpr Fold kFails = 1;
  static constexpr Fold kPasses = 2;
  static constexpr Fold kChanges = 4;
  static constexpr Fold kGains = 8;
  static constexpr Fold kBranches = 16;

  Fold fold(RequirementId id) {
    const Fold known = folds_[id];
    return known != kUnfolded && supposedMask_ == 0 ? known : foldSlowly(id);
  }
  Fold foldSlowly(RequirementId id);
  Fold foldAll(const AllOf& all);
  Fold foldAny(const AnyOf& any);
  Fold foldPrimitive(const Requirement& requirement);
  /// For a requirement that changes levels and does not branch.
  bool applyOnly(RequirementId id, Levels& levels);
  int leastCapacity(ResourceId resource) const;
  int mostCapacity(ResourceId resource) const;

  const World& world_;
  bool unmodelledPasses_;
  Progress least_;
  Progress most_;
  std::span<const FactId> supposed_;
  ProgressMask supposedMask_ = 0;
  IdVector<RequirementId, Fold> folds_;
  std::vector<RequirementId> folded_;
};

}  // namespace smtroid

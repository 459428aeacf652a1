// All the requirements of a world. Equal ones share an id, so work on one serves for all.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <vector>

#include "region/model/requirement.h"
#include "region/support/intern_table.h"

namespace smtroid {

class RequirementPool {
 public:
  /// The most primitives that one requirement may have with all its helpers written out.
  static constexpr std::uint32_t kMaxExpansion = 1'000'000;

  RequirementPool();

  /// Adds a primitive other than AllOf and AnyOf.
  RequirementId add(Requirement primitive);
  RequirementId all(std::span<const RequirementId> parts);
  RequirementId any(std::span<const RequirementId> options);
  RequirementId all(std::initializer_list<RequirementId> parts) {
    return all(std::span(parts.begin(), parts.size()));
  }
  RequirementId any(std::initializer_list<RequirementId> options) {
    return any(std::span(options.begin(), options.size()));
  }
  /// Passes, with no effect, exactly when the condition fails. It is Unmodelled for a condition
  /// that depends on levels, since "has less than" is not monotone.
  RequirementId negate(RequirementId condition);

  const Requirement& operator[](RequirementId id) const { return nodes_[id]; }
  std::size_t size() const { return nodes_.size(); }
  IdRange<RequirementId> ids() const { return nodes_.ids(); }

 private:
  struct Hash {
    std::size_t operator()(const Requirement& requirement) const;
  };

  RequirementId intern(Requirement requirement);

  InternTable<RequirementId, Requirement, Hash> nodes_;
  IdVector<RequirementId, std::uint32_t> expansions_;
};

/// The parts of an AllOf or the options of an AnyOf; nothing for any other primitive.
std::span<const RequirementId> childrenOf(const Requirement& requirement);

}  // namespace smtroid

// All the requirements of a world. Equal ones share an id, so work on one serves for all.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <memory_resource>
#include <span>

#include "region/model/requirement.h"
#include "region/support/intern_table.h"

namespace smtroid {

class RequirementPool {
 public:
  /// The most primitives that one requirement may have with all its helpers written out.
  static constexpr std::uint32_t kMaxExpansion = 1'000'000;

  RequirementPool();
  /// Each requirement keeps its id.
  RequirementPool(const RequirementPool& other);
  RequirementPool(RequirementPool&&) = default;
  RequirementPool& operator=(RequirementPool&&) = default;
  RequirementPool& operator=(const RequirementPool& other) {
    return *this = RequirementPool(other);
  }
  ~RequirementPool() = default;

  void reserve(std::size_t count) { nodes_.reserve(count); }
  /// Adds a primitive other than AllOf and AnyOf.
  RequirementId add(const Requirement& primitive) { return intern(primitive); }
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

  RequirementId intern(const Requirement& requirement);
  std::span<const RequirementId> stored(std::span<const RequirementId> list);

  std::unique_ptr<std::pmr::memory_resource> lists_ =
      std::make_unique<std::pmr::monotonic_buffer_resource>();
  InternTable<RequirementId, Requirement, Hash> nodes_;
  IdVector<RequirementId, std::uint32_t> expansions_;
};

/// The parts of an AllOf or the options of an AnyOf; nothing for any other primitive.
inline std::span<const RequirementId> childrenOf(const Requirement& requirement) {
  if (const auto* all = std::get_if<AllOf>(&requirement)) return all->parts;
  if (const auto* any = std::get_if<AnyOf>(&requirement)) return any->options;
  return {};
}
/// The primitives without parts that the requirements are made of, each once.
std::vector<RequirementId> leavesOf(const RequirementPool& pool,
                                    std::vector<RequirementId> requirements);

}  // namespace smtroid

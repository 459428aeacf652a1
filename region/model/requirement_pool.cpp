#include "region/model/requirement_pool.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <boost/container/small_vector.hpp>
#include <type_traits>

#include "region/support/error.h"
#include "region/support/lists.h"
#include "region/support/overloaded.h"

#include "region/model/id_set.h"

namespace smtroid {
namespace {

using List = boost::container::small_vector<RequirementId, 16>;

template <class Word>
std::size_t hashOf(std::span<const Word> words) {
  constexpr std::size_t kOddMultiplier = 0x517CC1B727220A95;
  std::size_t hash = 0;
  for (const Word word : words) hash = (hash + static_cast<std::size_t>(word)) * kOddMultiplier;
  return hash;
}

template <class Test>
Test flipped(Test test) {
  test.sense = test.sense == Sense::Holds ? Sense::Fails : Sense::Holds;
  return test;
}

}  // namespace

std::size_t RequirementPool::Hash::operator()(const Requirement& requirement) const {
  const Overloaded hashOfKind{[](const AllOf& all) { return hashOf(all.parts); },
                              [](const AnyOf& any) { return hashOf(any.options); },
                              [](const Unmodelled&) { return std::size_t{0}; },
                              []<class Leaf>(const Leaf& leaf) {
                                static_assert(std::has_unique_object_representations_v<Leaf>);
                                using Words =
                                    std::array<std::uint32_t, sizeof leaf / sizeof(std::uint32_t)>;
                                return hashOf<std::uint32_t>(std::bit_cast<Words>(leaf));
                              }};
  return requirement.index() + std::visit(hashOfKind, requirement);
}

RequirementPool::RequirementPool() {
  intern(AllOf{});
  intern(AnyOf{});
}

RequirementPool::RequirementPool(const RequirementPool& other) {
  reserve(other.size());
  for (const RequirementId id : other.ids()) intern(other[id]);
}

RequirementId RequirementPool::all(std::span<const RequirementId> parts) {
  List kept;
  for (const RequirementId part : parts) {
    if (part == kNever) return kNever;
    if (part != kFree) kept.push_back(part);
  }
  if (kept.empty()) return kFree;
  return kept.size() == 1 ? kept.front() : intern(AllOf{{kept.data(), kept.size()}});
}

RequirementId RequirementPool::any(std::span<const RequirementId> options) {
  // A free option does not hide the others: one of them may refill something.
  List kept;
  for (const RequirementId option : options) {
    if (option != kNever && std::ranges::find(kept, option) == kept.end()) kept.push_back(option);
  }
  if (kept.empty()) return kNever;
  return kept.size() == 1 ? kept.front() : intern(AnyOf{{kept.data(), kept.size()}});
}

RequirementId RequirementPool::negate(RequirementId condition) {
  const auto negateEach = [this](std::span<const RequirementId> ids) {
    return mapped(ids, [this](RequirementId id) { return negate(id); });
  };

  const auto alwaysPasses = [](const auto&) { return kNever; };
  return std::visit(
      Overloaded{[&](const AllOf& parts) { return any(negateEach(parts.parts)); },
                 [&](const AnyOf& options) { return all(negateEach(options.options)); },
                 [&](const HasItem& test) { return add(flipped(test)); },
                 [&](const HasFact& test) { return add(flipped(test)); },
                 [&](const HasCapacity& test) { return add(flipped(test)); },
                 [&](const AtLeast&) { return add(Unmodelled{}); },
                 [&](const NearlyFull&) { return add(Unmodelled{}); },
                 [&](const Spend&) { return add(Unmodelled{}); },
                 [&](const Unmodelled&) { return add(Unmodelled{}); }, alwaysPasses},
      nodes_[condition]);
}

RequirementId RequirementPool::intern(const Requirement& requirement) {
  return nodes_.add(requirement, [this](Requirement added) {
    std::uint64_t expansion = 1;
    for (const RequirementId child : childrenOf(added)) expansion += expansions_[child];
    if (expansion > kMaxExpansion)
      throw InputError(fmt::format("a requirement expands to more than {} parts", kMaxExpansion));
    expansions_.add(static_cast<std::uint32_t>(expansion));
    if (auto* all = std::get_if<AllOf>(&added)) all->parts = stored(all->parts);
    if (auto* any = std::get_if<AnyOf>(&added)) any->options = stored(any->options);
    return added;
  });
}

std::span<const RequirementId> RequirementPool::stored(std::span<const RequirementId> list) {
  if (list.empty()) return {};
  RequirementId* first =
      std::pmr::polymorphic_allocator<RequirementId>(lists_.get()).allocate(list.size());
  return {first, std::uninitialized_copy(list.begin(), list.end(), first)};
}

std::vector<RequirementId> leavesOf(const RequirementPool& pool,
                                    std::vector<RequirementId> requirements) {
  std::vector<RequirementId> leaves;
  for (IdSet<RequirementId> seen; !requirements.empty();) {
    const RequirementId id = requirements.back();
    requirements.pop_back();
    if (!seen.insert(id)) continue;
    const auto parts = childrenOf(pool[id]);
    requirements.insert(requirements.end(), parts.begin(), parts.end());
    if (parts.empty()) leaves.push_back(id);
  }
  return leaves;
}

}  // namespace smtroid

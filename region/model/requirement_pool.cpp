#include "region/model/requirement_pool.h"

#include <fmt/core.h>

#include <algorithm>
#include <string_view>
#include <type_traits>

#include "region/support/error.h"
#include "region/support/overloaded.h"

namespace smtroid {
namespace {

std::size_t hashBytes(const void* bytes, std::size_t size) {
  return std::hash<std::string_view>()({static_cast<const char*>(bytes), size});
}

template <class Test>
Test flipped(Test test) {
  test.sense = test.sense == Sense::Holds ? Sense::Fails : Sense::Holds;
  return test;
}

}  // namespace

std::span<const RequirementId> childrenOf(const Requirement& requirement) {
  if (const auto* all = std::get_if<AllOf>(&requirement)) return all->parts;
  if (const auto* any = std::get_if<AnyOf>(&requirement)) return any->options;
  return {};
}

std::size_t RequirementPool::Hash::operator()(const Requirement& requirement) const {
  const auto hashIds = [](const std::vector<RequirementId>& ids) {
    return hashBytes(ids.data(), ids.size() * sizeof(RequirementId));
  };
  return requirement.index() +
         std::visit(Overloaded{[&](const AllOf& all) { return hashIds(all.parts); },
                               [&](const AnyOf& any) { return hashIds(any.options); },
                               [](const Unmodelled&) { return std::size_t{0}; },
                               []<class Leaf>(const Leaf& leaf) {
                                 static_assert(std::has_unique_object_representations_v<Leaf>);
                                 return hashBytes(&leaf, sizeof leaf);
                               }},
                    requirement);
}

RequirementPool::RequirementPool() {
  intern(AllOf{});
  intern(AnyOf{});
}

RequirementId RequirementPool::add(Requirement primitive) { return intern(std::move(primitive)); }

RequirementId RequirementPool::all(std::span<const RequirementId> parts) {
  std::vector<RequirementId> kept;
  kept.reserve(parts.size());
  for (const RequirementId part : parts) {
    if (part == kNever) return kNever;
    if (part != kFree) kept.push_back(part);
  }
  return kept.size() == 1 ? kept.front() : intern(AllOf{std::move(kept)});
}

RequirementId RequirementPool::any(std::span<const RequirementId> options) {
  // A free option does not hide the others: one of them may refill something.
  std::vector<RequirementId> kept;
  kept.reserve(options.size());
  for (const RequirementId option : options) {
    if (option != kNever && std::ranges::find(kept, option) == kept.end()) kept.push_back(option);
  }
  return kept.size() == 1 ? kept.front() : intern(AnyOf{std::move(kept)});
}

RequirementId RequirementPool::negate(RequirementId condition) {
  const auto negateEach = [this](std::vector<RequirementId> ids) {
    for (RequirementId& id : ids) id = negate(id);
    return ids;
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

RequirementId RequirementPool::intern(Requirement requirement) {
  std::uint64_t expansion = 1;
  for (const RequirementId child : childrenOf(requirement)) expansion += expansions_[child];
  if (expansion > kMaxExpansion) {
    throw InputError(fmt::format("a requirement expands to more than {} parts", kMaxExpansion));
  }
  const RequirementId id = nodes_.add(std::move(requirement));
  if (indexOf(id) == expansions_.size()) expansions_.add(static_cast<std::uint32_t>(expansion));
  return id;
}

}  // namespace smtroid

#include "encode/core/footprint.h"

#include "region/support/overloaded.h"

namespace smtroid {

Footprint Footprints::of(RequirementId id) {
  if (const std::optional<Footprint>& known = known_[id]) return *known;
  Footprint footprint;
  const auto join = [&](std::span<const RequirementId> children) {
    for (const RequirementId child : children) {
      const Footprint part = of(child);
      footprint.changes |= part.changes;
      footprint.ceiling = footprint.ceiling.atLeast(part.ceiling);
      footprint.onlyTests = footprint.onlyTests && part.onlyTests;
    }
  };
  const auto lowers = [&](ResourceId resource) {
    footprint.onlyTests = false;
    if (resource != kNo<ResourceId>) footprint.changes |= Footprint::bitOf(resource);
  };
  const auto raises = [&](ResourceId resource, int ceiling, ResourceId source = kNo<ResourceId>) {
    lowers(resource);
    lowers(source);
    footprint.ceiling.set(resource, ceiling);
  };
  const Overloaded note{[&](const AllOf& r) { join(r.parts); },
                        [&](const AnyOf& r) { join(r.options); },
                        [](const HasItem&) {},
                        [](const HasFact&) {},
                        [](const HasCapacity&) {},
                        [&](const AtLeast&) { footprint.onlyTests = false; },
                        [&](const NearlyFull&) { footprint.onlyTests = false; },
                        [&](const Spend& r) {
                          r.backup == kNo<ResourceId> ? lowers(r.resource)
                                                      : raises(r.resource, r.floor, r.backup);
                        },
                        [&](const Drain& r) { lowers(r.resource); },
                        [&](const Cap& r) { lowers(r.resource); },
                        [&](const Refill& r) { raises(r.resource, r.limit); },
                        [&](const Gain& r) { raises(r.resource, kMaxLevel); },
                        [&](const Transfer& r) { raises(r.resource, kMaxLevel, r.source); },
                        [&](const Replace& r) { raises(r.resource, kMaxLevel, r.source); },
                        [&](const Unmodelled&) {
                          footprint.onlyTests = false;
                          for (const ResourceId resource : world_.resources.ids())
                            raises(resource, kMaxLevel);
                        }};
  std::visit(note, world_.requirements[id]);
  return known_[id].emplace(footprint);
}

}  // namespace smtroid

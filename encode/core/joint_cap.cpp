#include "encode/core/joint_cap.h"

#include <algorithm>

namespace smtroid {

std::optional<JointCap> JointCap::of(const RequirementPool& pool, RequirementId id) {
  if (!std::holds_alternative<AllOf>(pool[id])) return std::nullopt;
  std::vector<Cap> caps;
  for (const RequirementId part : childrenOf(pool[id])) {
    if (std::holds_alternative<AtLeast>(pool[part])) continue;
    const auto* cap = std::get_if<Cap>(&pool[part]);
    if (cap == nullptr || cap->plusCapacityOf != kNo<ResourceId> || cap->limit < 0)
      return std::nullopt;
    caps.push_back(*cap);
  }
  if (caps.size() != 2 || caps[0].resource == caps[1].resource) return std::nullopt;
  return JointCap{caps[0].resource, caps[1].resource, caps[0].limit, caps[1].limit,
                  caps[0].limit + caps[1].limit};
}

bool JointCap::widenTo(const JointCap& other) {
  if (other.first != first || other.second != second) return false;
  mostOfFirst = std::max(mostOfFirst, other.mostOfFirst);
  mostOfSecond = std::max(mostOfSecond, other.mostOfSecond);
  mostOfBoth = std::max(mostOfBoth, other.mostOfBoth);
  return true;
}

Transition JointCap::encode(const LevelTerms& before, RequirementEncoder& encoder,
                            Terms& terms) const {
  LevelTerms after = before;
  const auto lower = [&](ResourceId id, int most) {
    // Terms know nothing of a variable's range, and much is simplified where a level is 0.
    if (terms.constant(before[id]) == 0) return kTrue;
    after[id] = encoder.chosenLevel();
    return terms.all({terms.between(after[id], 0, most), terms.atMost(after[id], before[id])});
  };
  const TermId each = terms.all({lower(first, mostOfFirst), lower(second, mostOfSecond)});
  const TermId both = terms.atMost(terms.plus(after[first], after[second]), mostOfBoth);
  return {terms.all({each, both}), after};
}

}  // namespace smtroid

#include "encode/core/primitive_forms.h"

#include <algorithm>
#include <array>
#include <map>

namespace smtroid {
namespace {

std::array<TermId, 2> numberVariables(Terms& terms) {
  return {terms.intVariable("first number"), terms.intVariable("second number")};
}

/// The pool also holds what a lowering made on the way, and no edge has.
std::vector<RequirementId> primitivesInUse(const World& world) {
  IdSet<RequirementId> used;
  for (const Edge& edge : world.edges()) used.insert(edge.requirement);
  std::vector<RequirementId> primitives;
  // A requirement's parts come before it.
  for (std::size_t at = world.requirements.size(); at-- > 0;) {
    const auto id = idAt<RequirementId>(at);
    if (!used.contains(id)) continue;
    const auto parts = childrenOf(world.requirements[id]);
    for (const RequirementId part : parts) used.insert(part);
    if (parts.empty()) primitives.push_back(id);
  }
  return primitives;
}

}  // namespace

Transition PrimitiveForm::encode(RequirementEncoder& encoder, const LevelTerms& before,
                                 Terms& terms) const {
  const std::array variables = numberVariables(terms);
  std::size_t used = 0;
  return encoder.encodeWith([&](int /*unused*/) { return variables.at(used++); },
                            primitives.front(), before);
}

std::vector<PrimitiveForm> primitiveFormsOf(const World& world, RequirementEncoder& encoder,
                                            const LevelTerms& levels, Terms& terms) {
  using Ranges = std::vector<std::pair<int, int>>;
  std::map<std::pair<TermId, LevelTerms>, std::pair<PrimitiveForm, Ranges>> found;
  const std::array variables = numberVariables(terms);
  for (const RequirementId id : primitivesInUse(world)) {
    Ranges own;
    const Transition taken = encoder.encodeWith(
        [&](int value) {
          own.emplace_back(value, value);
          return variables.at(own.size() - 1);
        },
        id, levels);
    auto& [form, ranges] =
        found.try_emplace({taken.passes, taken.after}, PrimitiveForm(), own).first->second;
    form.primitives.push_back(id);
    for (std::size_t at = 0; at < std::min(ranges.size(), own.size()); ++at)
      ranges[at] = {std::min(ranges[at].first, own[at].first),
                    std::max(ranges[at].second, own[at].second)};
  }
  std::vector<PrimitiveForm> forms;
  for (auto& entry : found) {
    auto& [form, ranges] = entry.second;
    for (std::size_t at = 0; at < ranges.size(); ++at)
      form.numbersFit = terms.all(
          {form.numbersFit, terms.between(variables.at(at), ranges[at].first, ranges[at].second)});
    forms.push_back(std::move(form));
  }
  return forms;
}

}  // namespace smtroid

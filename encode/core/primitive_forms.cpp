#include "encode/core/primitive_forms.h"

#include <algorithm>
#include <array>
#include <map>

#include "region/support/lists.h"

namespace smtroid {
namespace {

std::array<TermId, 2> numberVariables(Terms& terms) {
  return {terms.intVariable("first number"), terms.intVariable("second number")};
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
  // The pool also holds what a lowering made on the way, and no edge has.
  for (const RequirementId id :
       leavesOf(world.requirements, mapped(world.edges(), &Edge::requirement))) {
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

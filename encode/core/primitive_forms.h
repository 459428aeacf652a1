// A world has thousands of primitives, but they differ in little more than their numbers. What Z3
// shows of a form, with variables for those, holds for each primitive of that form.
#pragma once

#include <vector>

#include "encode/core/requirement_encoder.h"

namespace smtroid {

struct PrimitiveForm {
  std::vector<RequirementId> primitives;
  /// That each number lies between the least and the greatest that they have in its place.
  TermId numbersFit = kTrue;

  Transition encode(RequirementEncoder& encoder, const LevelTerms& before, Terms& terms) const;
};

/// The primitives without parts that some edge has, grouped by what the encoder makes of them.
std::vector<PrimitiveForm> primitiveFormsOf(const World& world, RequirementEncoder& encoder,
                                            const LevelTerms& levels, Terms& terms);

}  // namespace smtroid

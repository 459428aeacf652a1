// A cap on the total of two resources is lowered to one option for each way to split that total.
// Z3 would try a hundred of those in turn, where one inequality says as much.
#pragma once

#include <optional>

#include "encode/core/requirement_encoder.h"

namespace smtroid {

struct JointCap {
  ResourceId first;
  ResourceId second;
  int mostOfFirst;
  int mostOfSecond;
  int mostOfBoth;

  /// For a requirement that caps two resources, and otherwise only tests levels.
  static std::optional<JointCap> of(const RequirementPool& pool, RequirementId id);
  /// Also allows all that the other does. Returns false if that is about other resources.
  bool widenTo(const JointCap& other);
  /// It may leave any levels within the limits, and so all that its requirements can.
  Transition encode(const LevelTerms& before, RequirementEncoder& encoder, Terms& terms) const;
};

}  // namespace smtroid

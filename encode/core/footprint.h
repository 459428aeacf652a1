// Which levels a requirement can change, whoever meets it and whichever options they take.
#pragma once

#include <cstdint>

#include "region/model/world.h"

namespace smtroid {

struct Footprint {
  using Resources = std::uint8_t;
  static Resources bitOf(ResourceId id) { return static_cast<Resources>(1U << indexOf(id)); }

  Resources changes = 0;
  /// It raises no level beyond these. That no cost is negative follows from the proof of ranges.
  Levels ceiling{};
  /// It only tests items, facts and capacities.
  bool onlyTests = true;
};

static_assert(kMaxResources <= 8);

class Footprints {
 public:
  explicit Footprints(const World& world) : world_(world), known_(world.requirements.size()) {}

  Footprint of(RequirementId id);

 private:
  const World& world_;
  IdVector<RequirementId, std::optional<Footprint>> known_;
};

}  // namespace smtroid

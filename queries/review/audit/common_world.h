// One world for the requirements of several. Items and facts of the same name become the same, and
// so do requirements that are built alike, which can then be compared by id.
#pragma once

#include <map>
#include <string>

#include "region/model/world.h"

namespace smtroid::audit {

class CommonWorld {
 public:
  const World& world() const { return world_; }
  RequirementPool& pool() { return world_.requirements; }

  /// Brings things over from one world, whose requirements may grow meanwhile.
  class Importer {
   public:
    /// The first world to be imported from says what the resources are, and what each item adds.
    Importer(CommonWorld& common, const World& source);

    RequirementId operator()(RequirementId requirement);
    FactId operator()(FactId fact) const { return facts_[fact]; }

   private:
    CommonWorld& common_;
    const World& source_;
    IdVector<ItemId, ItemId> items_;
    IdVector<FactId, FactId> facts_;
    IdVector<RequirementId, RequirementId> requirements_;
  };

 private:
  World world_;
  std::map<std::string, ItemId> items_;
  std::map<std::pair<Fact::Kind, std::string>, FactId> facts_;
};

}  // namespace smtroid::audit

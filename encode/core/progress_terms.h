// Progress, as a formula sees it.
#pragma once

#include <array>

#include "region/model/progress.h"
#include "solver/smt/terms.h"

namespace smtroid {

/// A term for the level of each resource.
class LevelTerms {
 public:
  TermId& operator[](ResourceId resource) { return terms_[indexOf(resource)]; }
  TermId operator[](ResourceId resource) const { return terms_[indexOf(resource)]; }
  auto operator<=>(const LevelTerms&) const = default;

 private:
  std::array<TermId, kMaxResources> terms_{};
};

class ProgressTerms {
 public:
  ProgressTerms() = default;
  ProgressTerms(const ProgressTerms&) = delete;
  ProgressTerms& operator=(const ProgressTerms&) = delete;
  virtual ~ProgressTerms() = default;

  virtual TermId hasItem(ItemId item, int count) = 0;
  virtual TermId hasFact(FactId fact) = 0;
  virtual TermId hasCapacity(ResourceId resource, int amount) = 0;
  virtual TermId capacity(ResourceId resource) = 0;

  LevelTerms capacities(const World& world) {
    LevelTerms all;
    for (const ResourceId resource : world.resources.ids()) all[resource] = capacity(resource);
    return all;
  }
};

}  // namespace smtroid

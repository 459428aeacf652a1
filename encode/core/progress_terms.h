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

/// Any progress between two bounds. What the bounds settle is a constant, and the rest a variable.
/// Counts and capacities vary independently of the facts behind them, which only adds states.
class BoundedProgress : public ProgressTerms {
 public:
  BoundedProgress(const World& world, Terms& terms, Progress least, Progress most)
      : world_(world), terms_(terms), least_(std::move(least)), most_(std::move(most)) {}

  TermId hasItem(ItemId item, int count) override;
  TermId hasFact(FactId fact) override;
  TermId hasCapacity(ResourceId resource, int amount) override;
  TermId capacity(ResourceId resource) override;

  /// That each capacity lies within its bounds.
  TermId withinBounds();
  const Progress& least() const { return least_; }
  const Progress& most() const { return most_; }

 private:
  const World& world_;
  Terms& terms_;
  Progress least_;
  Progress most_;
};

}  // namespace smtroid

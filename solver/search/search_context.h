// What every search for one problem needs to know about its steps and facts, worked out once.
#pragma once

#include "region/model/problem.h"
#include "solver/search/evaluator_pool.h"
#include "solver/search/skill_graph.h"

namespace smtroid {

/// One number for how well off some levels are, with each resource weighed against the most there
/// can be of it. Levels that cover others are wealthier.
class Wealth {
 public:
  Wealth() = default;
  Wealth(const World& world, const Levels& capacity);

  bool operator==(const Wealth&) const = default;
  int operator()(const Levels& levels) const {
    int sum = 0;
    for (std::size_t at = 0; at < kMaxResources; ++at)
      sum += weights_[at] * levels[idAt<ResourceId>(at)];
    return sum;
  }

 private:
  std::array<int, kMaxResources> weights_{};
};

class SearchContext {
 public:
  enum class Kind : std::uint8_t {
    Forbidden,
    Plain,
    /// It may make progress or meet a target, so whoever searches must decide about it.
    Marked,
  };

  /// The problem must outlive it.
  SearchContext(const Problem& problem, const SearchEffort& effort);

  const Problem& problem() const { return problem_; }
  const World& world() const { return *problem_.world; }
  const WorldIndex& index() const { return index_; }
  const SearchEffort& effort() const { return effort_; }
  const Deadline& deadline() const { return effort_.deadline; }
  /// Null unless the effort has one of this world.
  SearchMemory* memory() const { return effort_.memory; }
  /// The highest tier of the tricks that the player may have.
  int skill() const { return skill_; }
  Kind kindOf(StepId step) const { return kinds_[step]; }

  /// Whether gaining the fact could fail some test: it, or the item it gives, is tested negatively.
  bool mayHarm(FactId fact) const { return harmful_.contains(fact); }
  /// Whether the fact empties a location that has a tank or a pack.
  bool expands(FactId fact) const {
    const ItemId item = problem_.itemOf(fact);
    return item != kNo<ItemId> && world().items[item].resource != kNo<ResourceId>;
  }
  /// Whether gaining the fact could pass some test.
  bool mayHelp(FactId fact) const { return helpful_.contains(fact); }

  /// Whether levels at the vertex meet the target there and then.
  static bool meets(const Target& target, VertexId vertex, const Levels& levels,
                    Evaluator& evaluator);

  Wealth wealth;

 private:
  const Problem& problem_;
  const WorldIndex& index_;
  SearchEffort effort_;
  int skill_ = 0;
  IdVector<StepId, Kind> kinds_;
  IdSet<FactId> harmful_;
  IdSet<FactId> helpful_;
};

}  // namespace smtroid

// A world laid out for the search: its requirements as flat arrays, and its edges read backwards.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "region/model/problem.h"

namespace smtroid {

/// For each key, a list of values.
template <class Key, class Value>
class Grouped {
 public:
  Grouped() = default;
  template <class Values, class KeyOf>
  Grouped(std::size_t keys, const Values& values, KeyOf keyOf) : first_(keys + 2) {
    const auto place = [&](const Value& value) { return indexOf(std::invoke(keyOf, value)); };
    for (const Value& value : values) ++first_[place(value) + 2];
    for (std::size_t at = 1; at < first_.size(); ++at) first_[at] += first_[at - 1];
    values_.resize(first_.back());
    for (const Value& value : values) values_[first_[place(value) + 1]++] = value;
  }
  std::span<const Value> operator[](Key key) const {
    return {values_.data() + first_[indexOf(key)], values_.data() + first_[indexOf(key) + 1]};
  }

 private:
  std::vector<std::uint32_t> first_;
  std::vector<Value> values_;
};

struct WorldIndex {
  /// What a route is charged for a step, and for a step that leaves its room.
  static constexpr int kStepCost = 1;
  static constexpr int kDoorCost = 7;

  struct Node {
    enum class Kind : std::uint8_t { All, Any, Leaf };
    Kind kind = Kind::Leaf;
    /// For some player, it could leave more of something than there was.
    bool mayGain = false;
    std::uint32_t firstChild = 0;
    std::uint32_t children = 0;
  };
  /// Sets of facts that share no bit of it share no fact. The doors of a room never share a bit.
  using FactMask = std::uint64_t;
  static FactMask maskOf(const World& world, FactId fact) {
    return FactMask{1} << (world.facts[fact].kind == Fact::Kind::Flag ? 63 : indexOf(fact) % 63);
  }

  explicit WorldIndex(const World& world);
  /// The one that all searches of the world share. The world must not change after the first call.
  static const WorldIndex& of(const World& world);

  std::span<const RequirementId> childrenOf(RequirementId id) const {
    return {children.data() + nodes[id].firstChild, nodes[id].children};
  }
  int costOfComingTo(VertexId to) const { return standing[to] != 0 ? kStepCost : kDoorCost; }

  IdVector<RequirementId, Node> nodes;
  std::vector<RequirementId> children;
  IdVector<RequirementId, FactMask> factsTested;
  /// The leaves that depend on an item, a fact or a capacity.
  IdVector<ItemId, std::vector<RequirementId>> itemTests;
  IdVector<FactId, std::vector<RequirementId>> factTests;
  IdVector<ResourceId, std::vector<RequirementId>> capacityReaders;
  /// The Spends, which are not among those: one changes only as there comes to be room for it.
  struct Spends {
    ResourceId resource;
    ResourceId backup;
    int highestFloor = 0;
    /// By the capacity that each takes.
    std::vector<int> takes{};
    std::vector<RequirementId> ids{};
  };
  std::vector<Spends> spends;
  RequirementId unmodelled = kNo<RequirementId>;
  /// What some requirement wants the player to have, or to lack.
  IdSet<FactId> wantedFacts;
  IdSet<FactId> unwantedFacts;
  IdSet<ItemId> unwantedItems;
  /// With more room for one of these, a refill gives less of something else.
  IdSet<ResourceId> unwantedCapacities;

  Grouped<RequirementId, EdgeId> edgesWith;
  IdVector<VertexId, RoomId> roomOf;
  IdVector<VertexId, std::uint8_t> standing;
  Grouped<StepId, Edge> edgesOf;
  /// With or without pickups.
  IdVector<FactId, std::vector<StepId>> stepsGaining;
  /// The steps that may make progress, or whose effects are not known.
  std::vector<StepId> eventful;
  std::vector<StepId> takes;

 private:
  void addStep(const World& world, StepId id);
  void addSpends(const World& world);
  void addLeaf(const World& world, RequirementId id, Node& node);
};

/// The facts that some of the requirements are the easier for.
IdSet<FactId> factsWantedBy(const World& world, std::vector<RequirementId> requirements);
/// The one list that all searches of the world share.
const Grouped<VertexId, Edge>& edgesInto(const World& world);

}  // namespace smtroid

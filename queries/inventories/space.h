// What a query's `vary` ranges over, and the problem that each choice of it gives.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "encode/routes/route_condition.h"
#include "queries/core/question.h"
#include "queries/inventories/point.h"

namespace smtroid {

/// So many of an item, an ability, a location or a tier.
struct Holding {
  std::string name;
  int count = 1;
  /// For a location, the item that lies there.
  std::string content{};
};
/// It lists nothing that there is none of.
using Inventory = std::vector<Holding>;

/// Such as "Morph" and "Missile x2".
std::vector<std::string> wordsOf(const Inventory& inventory, bool withContents = false);
/// {name: count}.
Json inventoryToJson(const Inventory& inventory);
class Space {
 public:
  struct Dimension {
    std::string name;
    ItemId item;
    int highest = 1;
    /// If set, the item is not held at the start: the count says whether it may be picked up here.
    LocationId location = kNo<LocationId>;
  };

  Space(const Question& question, std::vector<Dimension> dimensions);

  const World& world() const { return *start_.world; }
  const std::vector<Dimension>& dimensions() const { return dimensions_; }
  bool variesLocations() const {
    return !dimensions_.empty() && dimensions_.front().location != kNo<LocationId>;
  }
  const Point& bottom() const { return whole_.low; }
  const Point& top() const { return whole_.high; }
  /// One of several points whose counts are in a row.
  Point pointOf(const Point& row, std::size_t position) const {
    const auto counts = std::span(row).subspan(position * dimensions_.size(), dimensions_.size());
    return {counts.begin(), counts.end()};
  }
  Inventory inventoryOf(const Point& point) const;

  /// Such as " with at least 1 Morph, no Varia, at most 2 ETank".
  std::string wordsFor(const Box& box) const;
  Problem problemAt(const Point& point, const std::vector<Target>& targets) const;
  /// A no to this holds throughout the box.
  Problem problemOver(const Box& box, const std::vector<Target>& targets) const;

  /// How many of the item the player has, or may pick up where locations are varied.
  int countAt(ItemId item, const Point& point) const;
  TermId countOf(ItemId item, std::span<const TermId> counts, Terms& terms) const;
  /// Holds only for counts with which the route, replayed for `problem`, still works.
  TermId conditionFor(const Problem& problem, const ReplayedRoute& route,
                      std::span<const TermId> counts, Terms& terms) const;
  /// The point less the items and locations that the route never calls for.
  Point usedBy(const ReplayedRoute& route, Point point) const;

 private:
  Progress progressAt(const Point& point) const;
  /// The locations whose item the step picks up.
  std::vector<LocationId> takenBy(StepId step) const;

  std::vector<Dimension> dimensions_;
  Box whole_;
  /// The start with none of what is varied.
  Problem start_;
  /// The most of each resource that the player starts with, whatever the capacity.
  Levels levelsAtMost_;
  /// For each dimension, the steps that are ruled out while its count is 0.
  std::vector<std::vector<StepId>> pickups_;
};

}  // namespace smtroid

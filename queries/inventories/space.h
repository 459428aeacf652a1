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
/// A piece of equipment, a tech or "Room/Notable". Throws an InputError that suggests the nearest.
ItemId itemOrAbility(const WorldNames& names, std::string_view name);
/// Whether the value is this word, however it is spelt.
bool isWord(const Json& value, std::string_view word);

class Space {
 public:
  struct Dimension {
    std::string name;
    ItemId item;
    int highest = 1;
    /// If set, the item is not held at the start: the count says whether it may be picked up here.
    LocationId location = kNo<LocationId>;
  };

  /// Throws an InputError that names `vary`.
  Space(const Question& question, const Json& vary);

  const World& world() const { return *start_.world; }
  const std::vector<Dimension>& dimensions() const { return dimensions_; }
  const Point& bottom() const { return whole_.low; }
  const Point& top() const { return whole_.high; }
  Inventory inventoryOf(const Point& point) const;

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
  void read(const Question& question, const Json& vary);
  void addItems(const Question& question, bool everyCount);
  void addLocations();
  void add(ItemId item, const Json& highest);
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

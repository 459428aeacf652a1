// Adds the regions, locations and steps of one player's world.
#pragma once

#include "region/ocarina/lower/lower_world.h"
#include "region/ocarina/lower/outline.h"
#include "region/ocarina/lower/rule_lowering.h"

namespace smtroid::ocarina {

struct Workshop;

/// Each of its steps must be done for all the worlds before the next is for any.
class WorldBuilder {
 public:
  /// Adds the rooms. The player and the workshop must outlive it.
  static std::unique_ptr<WorldBuilder> of(const PlayerWorld& player, Workshop& shop);
  virtual ~WorldBuilder() = default;

  virtual void addContents() = 0;
  virtual const Outline& outline(const std::map<ItemId, int>& copies) = 0;
  /// Of what the seed places it reads only the outline. Returns what it takes to win.
  virtual RequirementId addSteps() = 0;

  virtual ItemId itemOf(const std::string& name, const std::string& side) = 0;
};

/// What the builders of a multiworld's worlds share.
struct Workshop {
  World world;
  Lowered out;
  CommonItems common;
  std::vector<std::unique_ptr<WorldBuilder>> builders;
  VertexId hub{};
  std::vector<Edge> edges;
  std::map<ItemId, Lowered::Origin> origins;
  /// How many of each item are held at the start.
  std::map<ItemId, int> held;

  std::map<ItemId, int> placedItems() const {
    std::map<ItemId, int> items = out.unseen;
    for (const ItemId item : out.placement) ++items[item];
    return items;
  }
};

}  // namespace smtroid::ocarina

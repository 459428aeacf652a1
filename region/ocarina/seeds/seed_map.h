// The regions of one seed, and how they are connected.
//
// A dungeon whose layout is not known is there twice, as two sides. What is done on one side counts
// outside only once it has been done on the other too.
#pragma once

#include "region/ocarina/read/logic.h"
#include "region/ocarina/seeds/entrances.h"

namespace smtroid::ocarina {

class SeedMap {
 public:
  struct Exit {
    /// Null for a save warp.
    const Entry* entry;
    std::size_t to;
    bool oneWay = false;
  };
  struct Node {
    const Region* region;
    /// Unique in the map.
    std::string name;
    /// The names of this side's file and the other's. Empty unless the layout is not known.
    std::string side;
    std::string otherSide;
    std::vector<Exit> exits{};
    /// The exits that the player has yet to go through.
    std::vector<const Entry*> unexplored{};
  };

  /// Throws an InputError for an exit to a region that does not exist.
  explicit SeedMap(const Seed& seed);

  const Tables& tables() const { return tables_; }
  const std::vector<Node>& nodes() const { return nodes_; }
  std::size_t root() const { return root_; }
  const Entrances& entrances() const { return entrances_; }
  /// The region as seen from a side: its own if it has one, else all of that name.
  std::vector<std::size_t> named(std::string_view name, const std::string& side = "") const;
  /// The regions that an entrance which is not known could lead to.
  const std::vector<std::size_t>& openEnds() const { return openEnds_; }

 private:
  void add(const std::vector<Region>& regions, const std::string& side = "",
           const std::string& otherSide = "");
  void connect(Node& node, const Settings& settings) const;
  std::string saveWarpOf(const Region& region, const Settings& settings) const;

  const Tables& tables_;
  Entrances entrances_;
  std::vector<Node> nodes_;
  std::unordered_map<std::string_view, std::vector<std::size_t>> byName_;
  std::size_t root_ = 0;
  std::vector<std::size_t> openEnds_;
};

/// The name of something that exists on one side only.
std::string onSide(std::string_view name, const std::string& side);

}  // namespace smtroid::ocarina

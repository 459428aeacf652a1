// The randomizer keeps one table of counts for items and events, and a pickup may add to several
// of its rows. A world has only plain items and flags, so a test of a count becomes a test of all
// that adds to it.
#pragma once

#include <climits>

#include "region/model/shuffle.h"
#include "region/model/world.h"
#include "region/ocarina/seeds/seed.h"

namespace smtroid::ocarina {

/// The items that all the worlds of a multiworld have in common.
struct CommonItems {
  std::unordered_map<std::string_view, ItemId> tricks;
  ItemId luck = kNo<ItemId>;
};

/// Of one player. A `side` is one of SeedMap's. What is gained on a side counts there alone.
class Counts {
 public:
  /// Adds every item, and every trick that is new, to the world.
  Counts(World& world, const Seed& seed, CommonItems& common);

  // These two add what is new to the world. They must come before any test of it.
  ItemId item(const std::string& name, const std::string& side = "");
  FactId event(std::string_view name, const std::string& side);

  /// A query can hold a reward that it also picks up. No more copies count than the seed has,
  /// and in later versions only one.
  /// It returns those limits.
  std::vector<int> limitRewards(const std::map<ItemId, int>& copies);

  /// Whether some item or event of this seed has the identifier.
  bool has(const std::string& identifier) const { return sources_.contains(identifier); }
  /// The rows are identifiers, or the families of Tables::items.
  RequirementId atLeast(const Words& rows, int count, const std::string& side);
  /// kNo if it is no trick.
  ItemId trick(std::string_view name) const;

  /// What holds at worst, or with luck what holds at best. See Shuffle::luck.
  RequirementId unknown(RequirementId worst, RequirementId best = kFree, Luck luck = Luck::Ways);

 private:
  struct Source {
    std::variant<ItemId, FactId> what;
    int worth;
    std::string side;
    /// That it can add in all.
    int most = INT_MAX;
  };
  class Sum;

  void addSource(const std::string& name, const Source& source);

  World& world_;
  const Seed& seed_;
  CommonItems& common_;
  bool ringsHoldBossKeys_;
  std::unordered_map<std::string, ItemId> items_;
  std::unordered_map<std::string, FactId> events_;
  std::unordered_map<std::string, std::vector<Source>> sources_;
};

/// The row that counts all the items of a family.
inline std::string familyRow(const std::string& family) { return "any " + family; }

}  // namespace smtroid::ocarina

#include "region/metroid/lower/farms.h"

#include <algorithm>
#include <boost/container/flat_map.hpp>
#include <boost/container/small_vector.hpp>
#include <memory_resource>
#include <unordered_map>

#include "region/metroid/lower/supplies.h"
#include "region/support/error.h"
#include "region/support/lists.h"

namespace smtroid::metroid {
namespace {

/// Time within a cycle. lowerFarm() takes every use of it out again, so no edge ever has one.
constexpr ResourceId kCycleTime = idAt<ResourceId>(kMaxResources);
/// The same for the round trips that a cycle makes, with a bit for each.
constexpr ResourceId kCycleTrips = idAt<ResourceId>(kMaxResources + 1);
/// Two door transitions and a turn in the next room.
constexpr int kResetFrames = 400;
constexpr std::size_t kMostWaysToCycle = 20000;

constexpr std::array<Supply, 4> kDropped = {Supply::Energy, Supply::Missile, Supply::Super,
                                            Supply::PowerBomb};
using Yield = std::array<double, kDropped.size()>;

struct CycleCost {
  int frames = 0;
  int trips = 0;
  std::array<int, kDropped.size()> spent{};
  auto operator<=>(const CycleCost&) const = default;
};

/// For each total cost, the ways through a requirement that come to it, with their time taken out.
using Ways = boost::container::small_flat_map<CycleCost, RequirementId, 2>;

class CycleSplitter {
 public:
  /// With WorstOfEachKind, the ways that spend the same resources all cost as much as the dearest.
  enum class Costs { Exact, WorstOfEachKind };

  CycleSplitter(Lowering& lowering, Costs costs) : lowering_(lowering), costs_(costs) {}

  /// The hits and heat of a round trip would multiply the ways of a cycle by thousands.
  void roundUpCostsOf(const RoundTrip& trip) {
    known_[trip.requirement] =
        CycleSplitter(lowering_, Costs::WorstOfEachKind).split(trip.requirement);
  }

  const Ways& split(RequirementId id) {
    if (const auto known = known_.find(id); known != known_.end()) return known->second;
    const Requirement& requirement = lowering_.pool()[id];
    Ways ways = {{{}, id}};
    if (const auto* spend = std::get_if<Spend>(&requirement)) {
      ways = {{costOf(*spend), when(indexOf(spend->resource) < kMaxResources, id)}};
    } else if (hasCost(childrenOf(requirement))) {
      ways = std::holds_alternative<AllOf>(requirement) ? inSequence(childrenOf(requirement))
                                                        : asChoice(childrenOf(requirement));
    }
    return known_[id] = std::move(ways);
  }

 private:
  static CycleCost costOf(const Spend& spend) {
    CycleCost cost;
    if (spend.resource == kCycleTime) cost.frames = spend.amount;
    if (spend.resource == kCycleTrips) cost.trips = spend.amount;
    for (std::size_t at = 0; at < kDropped.size(); ++at) {
      if (resourceOf(kDropped[at]) == spend.resource) cost.spent[at] = spend.amount;
    }
    return cost;
  }

  bool hasCost(std::span<const RequirementId> children) {
    return std::ranges::any_of(children, [&](RequirementId child) {
      const Ways& ways = split(child);
      return ways.size() != 1 || *ways.begin() != Ways::value_type({}, child);
    });
  }

  void addWay(Ways& ways, CycleCost cost, RequirementId way) {
    const auto alike = [&](const Ways::value_type& other) {
      return std::ranges::equal(cost.spent, other.first.spent,
                                [](int one, int two) { return (one > 0) == (two > 0); });
    };
    const auto same = costs_ == Costs::Exact ? ways.end() : std::ranges::find_if(ways, alike);
    if (same != ways.end()) {
      for (std::size_t at = 0; at < kDropped.size(); ++at)
        cost.spent[at] = std::max(cost.spent[at], same->first.spent[at]);
      way = lowering_.any({same->second, way});
      ways.erase(same);
    }
    const auto [entry, isNew] = ways.emplace(cost, way);
    if (!isNew) entry->second = lowering_.any({entry->second, way});
    if (ways.size() > kMostWaysToCycle) throw InputError("its farm cycle has too many variations");
  }

  Ways asChoice(std::span<const RequirementId> options) {
    Ways ways;
    for (const RequirementId option : options) {
      for (const auto& [cost, way] : split(option)) addWay(ways, cost, way);
    }
    return ways;
  }

  Ways inSequence(std::span<const RequirementId> parts) {
    Ways ways = {{{}, kFree}};
    for (const RequirementId part : parts) {
      Ways longer;
      for (const auto& [before, start] : ways) {
        for (const auto& [added, rest] : split(part)) {
          CycleCost sum = before;
          sum.frames = roundUp(sum.frames + added.frames);
          sum.trips |= added.trips;
          for (std::size_t at = 0; at < kDropped.size(); ++at) {
            sum.spent[at] = roundUp(sum.spent[at] + added.spent[at]);
          }
          addWay(longer, sum, lowering_.all({start, rest}));
        }
      }
      ways = std::move(longer);
    }
    return ways;
  }

  Lowering& lowering_;
  Costs costs_;
  std::pmr::monotonic_buffer_resource memory_;
  std::pmr::unordered_map<RequirementId, Ways> known_{&memory_};
};

/// A farm counts the enemies that it kills, and heat and lava the drops that are picked up.
enum class Counting { Enemies, Drops };

Yield yieldOf(const Catalog& catalog, const std::vector<Drops>& drops, Counting counting) {
  Yield yield{};
  for (const Drops& entry : drops) {
    const Enemy& enemy = catalog.enemies[entry.enemy];
    const double count = entry.count * (counting == Counting::Enemies ? enemy.dropCount : 1);
    const DropYield& each = enemy.drops;
    const Yield one = {each.smallEnergy + each.bigEnergy, each.missiles, each.supers,
                       each.powerBombs};
    for (std::size_t at = 0; at < yield.size(); ++at) yield[at] += count * one[at];
  }
  return yield;
}

/// `gain`, where the drops appear and can be reached; otherwise nothing.
RequirementId ifDropsAreHad(Lowering& lowering, const std::vector<Drops>& drops, RequirementId gain,
                            const Site& site) {
  std::vector<RequirementId> conditions = {lowering.helper("h_enemyDrops", kFree)};
  for (const Drops& entry : drops) {
    if (!lowering.catalog().enemies[entry.enemy].understood) return lowering.add(Unmodelled{});
    if (!site.room) continue;
    std::vector<RequirementId> groups;
    for (const EnemyGroup& group : lowering.data().rooms[*site.room]->enemies) {
      if (group.enemy == entry.enemy) groups.push_back(lowering.lower(group.dropRequires, site));
    }
    if (!groups.empty() && std::ranges::count(groups, kFree) == 0) {
      conditions.push_back(lowering.any(groups));
    }
  }
  const RequirementId had = lowering.all(conditions);
  return had == kFree ? gain : lowering.any({lowering.all({had, gain}), kFree});
}

/// The first cycle has been paid for. What a cycle spends beyond what it drops is paid for the
/// rest.
RequirementId harvest(Lowering& lowering, const Yield& yield, const CycleCost& cost, int cycles) {
  std::array<RequirementId, kDropped.size()> payments{};
  std::array<RequirementId, kDropped.size()> refills{};
  static_assert(RequirementId{} == kFree);
  for (std::size_t at = 0; at < kDropped.size(); ++at) {
    const double net = yield[at] - cost.spent[at];
    const int alive = kDropped[at] == Supply::Energy ? 1 : 0;
    const int gained = std::min(roundDown(net * cycles), 2 * kMaxLevel);
    if (net < 0) {
      payments[at] = lowerSupplies(lowering, need::Supplies::Op::Consume, kDropped[at],
                                   roundUp(-net * (cycles - 1)));
    } else if (gained > 0) {
      refills[at] =
          lowerSupplies(lowering, need::Supplies::Op::Refill, kDropped[at], gained + alive);
    }
  }
  return lowering.all({lowering.all(payments), lowering.all(refills)});
}

/// All the cycles that there is time for or, if they run at a loss, also half as many, and so on.
RequirementId farmAtCost(Lowering& lowering, const Yield& yield, const CycleCost& cost) {
  const int cycles = roundDown(lowering.skill().farmSeconds * 60 / std::max(1, cost.frames));
  if (cycles == 0) return kFree;
  bool atALoss = false;
  for (std::size_t at = 0; at < kDropped.size(); ++at)
    atALoss = atALoss || yield[at] < cost.spent[at];
  std::vector<RequirementId> options;
  for (int taken = cycles; taken > 0; taken = atALoss ? taken / 2 : 0) {
    options.push_back(harvest(lowering, yield, cost, taken));
  }
  return lowering.any(options);
}

}  // namespace

RequirementId lowerFarm(Lowering& lowering, RequirementId cycle, const std::vector<Drops>& drops,
                        const Site& site) {
  const Yield yield = yieldOf(lowering.catalog(), drops, Counting::Enemies);
  // In the order of the costs, since that of the ids depends on what was lowered before.
  std::vector<std::pair<RequirementId, std::vector<RequirementId>>> waysByGain;
  CycleSplitter splitter(lowering, CycleSplitter::Costs::Exact);
  for (const RoundTrip& trip : site.roundTrips) splitter.roundUpCostsOf(trip);
  // A way that skips a trip would get a fresh room without paying to reach the door.
  const int allTrips = (1 << site.roundTrips.size()) - 1;
  for (const auto& [cost, way] : splitter.split(cycle)) {
    if (cost.trips != allTrips) continue;
    const RequirementId gain = farmAtCost(lowering, yield, cost);
    auto same = std::ranges::find(waysByGain, gain, [](const auto& one) { return one.first; });
    if (same == waysByGain.end()) same = waysByGain.insert(same, {gain, {}});
    same->second.push_back(way);
  }
  Site outsideCycle = site;
  outsideCycle.farming = false;
  return lowering.any(mapped(waysByGain, [&](const auto& entry) {
    const auto& [gain, ways] = entry;
    return lowering.all({lowering.any(ways), ifDropsAreHad(lowering, drops, gain, outsideCycle)});
  }));
}

RequirementId lowerCycleFrames(Lowering& lowering, const need::CycleFrames& frames,
                               const Site& site) {
  if (!site.farming) return kFree;
  const double scale = frames.simple ? 1 : lowering.skill().resourceMultiplier;
  return lowering.add(Spend{kCycleTime, roundUp(lowering.value(frames.frames) * scale)});
}

RequirementId lowerFarmReset(Lowering& lowering, const need::ResetRoom& reset, const Site& site) {
  const Reset& wanted = lowering.data().rooms[*site.room]->resets[reset.index];
  std::vector<RequirementId> ways;
  for (std::size_t at = 0; at < site.roundTrips.size(); ++at) {
    const RoundTrip& trip = site.roundTrips[at];
    if (std::ranges::count(wanted.entrances, trip.door) == 0) continue;
    ways.push_back(lowering.all({trip.requirement, lowering.add(Spend{kCycleTime, kResetFrames}),
                                 lowering.add(Spend{kCycleTrips, 1 << at})}));
  }
  return lowering.any(ways);
}

RequirementId regainFromDrops(Lowering& lowering, const std::vector<Drops>& drops, int most,
                              const Site& site) {
  const int energy =
      std::min(most, roundDown(yieldOf(lowering.catalog(), drops, Counting::Drops)[0]));
  if (energy == 0) return kFree;
  return ifDropsAreHad(lowering, drops, lowering.add(Gain{kEnergy, energy}), site);
}

}  // namespace smtroid::metroid

#include "queries/review/tier_changes.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <map>
#include <set>

#include "queries/core/question_reader.h"
#include "queries/search/many_goals.h"
#include "region/support/parallel.h"
#include "solver/proposals.h"

namespace smtroid::audit {
namespace {

using Names = std::vector<std::string>;
/// A location's room id and node id, which outlast a change of name.
using Key = std::pair<int, int>;
using Keys = std::set<Key>;

/// What a player lacks, and the finding that suggested it.
struct Inventory {
  Names without;
  std::size_t cause;
  /// In both versions, at some tier, so the tiers above have nothing to add.
  bool reachesAll = false;
};

std::vector<Inventory> inventoriesFor(const Report& report) {
  constexpr std::size_t kMost = 3;
  std::vector<Inventory> inventories;
  const auto add = [&](const Names& without, std::size_t cause) {
    if (inventories.size() < kMost &&
        std::ranges::count(inventories, without, &Inventory::without) == 0) {
      inventories.push_back({without, cause});
    }
  };
  for (std::size_t at = 0; at < report.findings.size(); ++at) {
    if (report.findings[at].severity == Severity::Note) continue;
    add({}, at);
    for (const Witness& witness : report.findings[at].witnesses) add(witness.lacking, at);
  }
  return inventories;
}

/// One version, for a player of one tier with one inventory.
class Side {
 public:
  Side(Game& game, const std::string& tier, const Names& without, const Request& request)
      : tier_(tier), question_(questionFor(game, tier, without)), effort_{request.deadline()} {
    const World& world = question_.world();
    for (const LocationId location : world.locations.ids()) {
      const Place& place = world.places[world.locations[location].place];
      locations_[{world.rooms[place.room].id, place.node}] = location;
    }
    const IdSet<LocationId> likely = estimateLocations(question_.start, effort_.deadline);
    for (const auto& [key, location] : locations_) {
      if (likely.contains(location)) likely_.insert(key);
    }
  }

  const Keys& likely() const { return likely_; }
  bool likelyReachesAll() const { return likely_.size() == locations_.size(); }
  std::string nameOf(const Key& key) const { return question_.world().nameOf(locations_.at(key)); }

  struct Reached {
    /// Those that a replayed route leads to.
    std::map<Key, Evidence> routes;
    /// That none leads to the rest.
    std::optional<Evidence> rest;
  };

  Reached reachableAmong(const Keys& keys, const std::string& version) {
    constexpr int kMostOneByOne = 6;
    const std::string where = fmt::format(" in the {} version at tier {}", version, tier_);
    GoalLedger ledger(question_.start);
    std::vector<Key> asked;
    int likely = 0;
    for (const Key& key : keys) {
      if (!locations_.contains(key)) continue;
      ledger.add("reach " + nameOf(key) + where,
                 Target::touching(question_.world(), locations_.at(key)));
      asked.push_back(key);
      if (likely_.contains(key)) ++likely;
    }
    Support rest = meetEach(
        ledger, effort_, {.few = likely <= kMostOneByOne ? std::optional(likely) : std::nullopt});
    Reached reached;
    Names others;
    for (std::size_t at = 0; at < asked.size(); ++at) {
      if (ledger.met(at)) {
        reached.routes.emplace(asked[at], *ledger.met(at)).first->second.world =
            question_.scenario.world;
      } else {
        others.push_back(nameOf(asked[at]));
      }
    }
    if (auto left = ledger.anyLeft()) {
      reached.rest =
          effort_.certifier().refute(fmt::format("reach {}{}", fmt::join(others, " or "), where),
                                     std::move(*left), offering(std::move(rest)));
      reached.rest->world = question_.scenario.world;
    }
    return reached;
  }

 private:
  static Question questionFor(Game& game, const std::string& tier, const Names& without) {
    const Scenario scenario = game.prepare({tier, {}, {}, {}});
    Json items = Json::object();
    for (const ItemId item : scenario.placement) {
      if (item == kNo<ItemId>) continue;
      const std::string& name = scenario.world->items[item].name;
      if (std::ranges::count(without, name) == 0) items[name] = items.value(name, 0) + 1;
    }
    Json keys = {{"ask", "available"}, {"skill", tier}, {"items", items}};
    return readQuestion(keys, {}, game);
  }

  std::string tier_;
  Question question_;
  Effort effort_;
  std::map<Key, LocationId> locations_;
  Keys likely_;
};

LocationChange compare(const std::array<Game*, 2>& games, const std::string& tier,
                       Inventory& inventory, const Request& request) {
  std::array<std::optional<Side>, 2> sides;
  parallelFor(sides.size(), request.jobs, [&](std::size_t at, unsigned /*worker*/) {
    sides[at].emplace(*games[at], tier, inventory.without, request);
  });
  inventory.reachesAll = sides[0]->likelyReachesAll() && sides[1]->likelyReachesAll();
  Keys suspects;
  std::ranges::set_symmetric_difference(sides[0]->likely(), sides[1]->likely(),
                                        std::inserter(suspects, suspects.end()));
  std::array<Side::Reached, 2> reached;
  parallelFor(sides.size(), request.jobs, [&](std::size_t at, unsigned /*worker*/) {
    reached[at] = sides[at]->reachableAmong(suspects, at == 0 ? "old" : "new");
  });
  LocationChange change{{tier}, inventory.without, {}, {}};
  for (const Key& key : suspects) {
    if (reached[0].routes.contains(key) == reached[1].routes.contains(key)) continue;
    const std::size_t side = reached[0].routes.contains(key) ? 0 : 1;
    (side == 0 ? change.lost : change.gained).push_back(sides[side]->nameOf(key));
    change.evidence.push_back(reached[side].routes.at(key));
    if (auto proof = std::exchange(reached[1 - side].rest, std::nullopt))
      change.evidence.push_back(std::move(*proof));
  }
  return change;
}

/// An inventory that shows just what an earlier one does is left out.
std::vector<LocationChange> compareAt(const std::array<Game*, 2>& games, const std::string& tier,
                                      std::vector<Inventory>& inventories, const Request& request) {
  std::vector<LocationChange> changes;
  for (Inventory& inventory : inventories) {
    if (inventory.reachesAll) continue;
    LocationChange change = compare(games, tier, inventory, request);
    const bool shown = std::ranges::any_of(changes, [&](const LocationChange& earlier) {
      return earlier.gained == change.gained && earlier.lost == change.lost;
    });
    if (!shown && !(change.gained.empty() && change.lost.empty())) {
      changes.push_back(std::move(change));
    }
  }
  return changes;
}

void merge(LocationChange change, std::vector<LocationChange>& changes) {
  const auto alike = std::ranges::find_if(changes, [&](const LocationChange& known) {
    return known.gained == change.gained && known.lost == change.lost &&
           known.without == change.without;
  });
  if (alike == changes.end()) {
    changes.push_back(std::move(change));
  } else {
    alike->tiers.push_back(change.tiers.front());
    std::ranges::move(change.evidence, std::back_inserter(alike->evidence));
  }
}

Finding findingFor(LocationChange change, const Finding& cause) {
  Finding finding{Kind::Locations, Severity::Warning};
  finding.file = cause.file;
  finding.line = cause.line;
  const char* effect = change.lost.empty() ? "more" : change.gained.empty() ? "fewer" : "other";
  finding.message = fmt::format(
      "A player with every item{} now reaches {} locations at {}: {}.",
      change.without.empty() ? "" : fmt::format(" but {}", fmt::join(change.without, ", ")), effect,
      change.tiers.size() == 1 ? "this tier" : "these tiers", fmt::join(change.tiers, ", "));
  finding.subject = fmt::format("{} {} {}", finding.message, fmt::join(change.gained, ","),
                                fmt::join(change.lost, ","));
  finding.locations = std::move(change);
  return finding;
}

}  // namespace

void addTierChanges(Game& before, Game& after, const Request& request, Report& report) {
  std::vector<Inventory> inventories = inventoriesFor(report);
  const Names tiers = after.tiers();
  const auto hasStart = [&](Game& game) {
    return game.prepare({tiers.front(), {}, {}, {}}).start.has_value();
  };
  if (inventories.empty()) return;
  std::vector<LocationChange> changes;
  for (std::size_t at = 0; at < tiers.size(); ++at) {
    request.progress("Comparing tiers", at, tiers.size());
    try {
      // Lowering the two worlds takes a while, and cannot be stopped.
      request.deadline().check();
      if (at == 0 && !(hasStart(before) && hasStart(after))) return;
      for (LocationChange& change : compareAt({&before, &after}, tiers[at], inventories, request)) {
        merge(std::move(change), changes);
      }
    } catch (const Interrupted& stop) {
      report.undecided.push_back(
          fmt::format("the locations at tier {}: {}", tiers[at], stop.what()));
    }
  }
  for (LocationChange& change : changes) {
    const std::size_t cause =
        std::ranges::find(inventories, change.without, &Inventory::without)->cause;
    report.findings.push_back(findingFor(std::move(change), report.findings[cause]));
  }
}

}  // namespace smtroid::audit

// `dominated-strat`. Many strats are beaten by another and do no harm, so only two cases are
// reported: a copy, and a strat whose notable or tech turns out to gate nothing.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "queries/review/metroid/link_ways.h"
#include "queries/review/metroid/room_rules.h"
#include "queries/review/metroid/variables.h"
#include "region/names/names.h"

namespace smtroid::metroid {
namespace {

using audit::Kind;
using audit::Severity;

struct Suspect {
  LinkIds link;
  /// The strats' pointers.
  std::string beaten;
  std::string rival;
  /// The notables, or else the techs, that only the beaten strat asks for. None for a copy.
  std::vector<ItemId> gates{};
  audit::Refuted proof{};
};

std::vector<Way> waysOf(const std::vector<Way>& all, const std::string& pointer) {
  std::vector<Way> own;
  for (const Way& way : all) {
    if (way.strat != nullptr && way.strat->pointer == pointer) own.push_back(way);
  }
  return own;
}

class DominanceFinder {
 public:
  DominanceFinder(const LoneRoom& room, const audit::Request& request, const Deadline& deadline)
      : room_(room),
        readings_(allReadings(room.data.catalog)),
        comparison_({&room.room()}),
        plain_(room, readings_.front(), comparison_),
        referee_(comparison_.world(), request, deadline) {}

  std::vector<Suspect> find() {
    std::map<LinkIds, std::vector<const Strat*>> byLink;
    for (const Strat& strat : room_.room().strats) {
      if (!strat.unknown) byLink[linkOf(room_.room(), strat)].push_back(&strat);
    }
    std::vector<Suspect> suspects;
    for (const auto& [link, strats] : byLink) {
      if (strats.size() > 1) addSuspects(link, strats, suspects);
    }
    for (std::size_t at = 1; at < readings_.size() && !suspects.empty(); ++at) {
      RoomWays ways(room_, readings_[at], comparison_);
      std::erase_if(suspects, [&](const Suspect& suspect) {
        return !proveBeaten(tableOf(ways, suspect.link), suspect.beaten, suspect.rival);
      });
    }
    return suspects;
  }

  const World& world() const { return comparison_.world(); }

 private:
  /// The link's ways, for each situation.
  using Table = std::vector<std::vector<Way>>;

  static Table tableOf(RoomWays& ways, LinkIds link) {
    Table table;
    for (const Situation& situation : situationsOn(link, {&ways})) {
      table.push_back(ways.on(link, situation));
    }
    return table;
  }

  /// `before` and `after` are put around the beaten strat's requirement.
  std::optional<audit::Refuted> proveBeaten(const Table& table, const std::string& beaten,
                                            const std::string& rival, RequirementId before = kFree,
                                            RequirementId after = kFree) {
    std::set<audit::Contest> contests;
    for (const std::vector<Way>& ways : table) {
      const std::vector<Way> rivals = waysOf(ways, rival);
      for (Way& way : waysOf(ways, beaten)) {
        way.requirement = comparison_.pool().all({before, way.requirement, after});
        const audit::Contest contest = comparison_.contestOf(way, rivals);
        if (contest.rivals.empty()) return std::nullopt;
        contests.insert(contest);
      }
    }
    audit::Refuted proof;
    for (const audit::Contest& contest : contests) {
      const auto* refuted = std::get_if<audit::Refuted>(&referee_.judge(contest));
      if (refuted == nullptr) return std::nullopt;
      proof += *refuted;
    }
    return proof;
  }

  /// The techs and notables that every way of the strat asks for. Absent if it has no way, or one
  /// that is not modelled.
  std::optional<IdSet<ItemId>> abilitiesOf(const Table& table, const std::string& pointer) {
    std::vector<RequirementId> requirements;
    for (const std::vector<Way>& ways : table) {
      for (const Way& way : waysOf(ways, pointer)) requirements.push_back(way.requirement);
    }
    if (requirements.empty() || audit::Mentions(world(), requirements).unmodelled) {
      return std::nullopt;
    }
    IdSet<ItemId> abilities = audit::necessaryItems(world(), comparison_.pool().any(requirements));
    for (const ItemId item : abilities.members()) {
      const Item& info = world().items[item];
      if (info.kind == Item::Kind::Equipment || standsForARunway(info.name)) abilities.erase(item);
    }
    return abilities;
  }

  /// Whether the rival has nothing over the beaten strat but the gates, and the suits it keeps.
  bool otherwiseAlike(const Table& table, const Suspect& suspect) {
    RequirementPool& pool = comparison_.pool();
    std::vector<RequirementId> tests;
    tests.reserve(suspect.gates.size());
    for (const ItemId gate : suspect.gates) tests.push_back(pool.add(HasItem{gate}));
    const RequirementId noSuits =
        pool.all({pool.add(Cap{kFlashSuit, 0}), pool.add(Cap{kBlueSuit, 0})});
    return proveBeaten(table, suspect.rival, suspect.beaten, pool.all(tests),
                       suspect.gates.empty() ? kFree : noSuits)
        .has_value();
  }

  /// Fills in the gates and the proof.
  bool suggestsASlip(const Table& table, Suspect& suspect, std::vector<ItemId> extra) {
    const auto proof = proveBeaten(table, suspect.beaten, suspect.rival);
    if (!proof) return false;
    suspect.proof = *proof;
    suspect.gates = extra;
    std::erase_if(extra,
                  [&](ItemId item) { return world().items[item].kind != Item::Kind::Notable; });
    if (extra.empty()) return otherwiseAlike(table, suspect);
    suspect.gates = std::move(extra);
    return true;
  }

  void addSuspects(LinkIds link, const std::vector<const Strat*>& strats,
                   std::vector<Suspect>& suspects) {
    const Table table = tableOf(plain_, link);
    std::vector<std::optional<IdSet<ItemId>>> abilities;
    abilities.reserve(strats.size());
    for (const Strat* strat : strats) abilities.push_back(abilitiesOf(table, strat->pointer));
    for (std::size_t beaten = 0; beaten < strats.size(); ++beaten) {
      for (std::size_t rival = 0; rival < strats.size() && abilities[beaten]; ++rival) {
        if (rival == beaten || !abilities[rival]) continue;
        const std::vector<ItemId> extra = abilities[beaten]->without(*abilities[rival]);
        // Of two copies, the later is the one to change.
        if (extra.empty() && rival > beaten) continue;
        Suspect suspect{link, strats[beaten]->pointer, strats[rival]->pointer};
        if (!suggestsASlip(table, suspect, extra)) continue;
        suspects.push_back(std::move(suspect));
      }
    }
  }

  const LoneRoom& room_;
  std::vector<Reading> readings_;
  Comparison comparison_;
  RoomWays plain_;
  audit::Referee referee_;
};

std::string describeGates(const World& world, const Room& room, const std::vector<ItemId>& gates) {
  std::vector<std::string> names;
  for (const ItemId gate : gates) {
    const Item& item = world.items[gate];
    names.push_back(item.kind == Item::Kind::Notable
                        ? "the notable " + quote(item.name.substr(room.name.size() + 1))
                        : item.name);
  }
  return fmt::format("{}", fmt::join(names, ", "));
}

}  // namespace

void findDominatedStrats(const LoneRoom& lone, const audit::Request& request,
                         const Deadline& deadline, RoomReport& report) {
  const Room& room = lone.room();
  DominanceFinder finder(lone, request, deadline);
  std::set<std::string> reported;
  for (const Suspect& suspect : finder.find()) {
    const Strat& beaten = *std::ranges::find(room.strats, suspect.beaten, &Strat::pointer);
    const Strat& rival = *std::ranges::find(room.strats, suspect.rival, &Strat::pointer);
    const auto add = [&](Severity severity, const Strat& strat, const Strat& other,
                         std::string message) {
      report.add(Kind::DominatedStrat, severity, strat, std::move(message), other.name).proof =
          suspect.proof;
    };
    const bool first = reported.insert(suspect.beaten).second;
    if (suspect.gates.empty()) {
      if (!first) continue;
      add(Severity::Warning, beaten, rival,
          fmt::format("It does just what {} does, for just the same. Change what was meant to "
                      "differ, or remove one.",
                      quote(rival.name)));
      continue;
    }
    // More often the easier strat lacks something than the harder one is needless.
    const std::string gates = describeGates(finder.world(), room, suspect.gates);
    add(Severity::Warning, rival, beaten,
        fmt::format("It always does as well as {}, so {} gates nothing there. Add what this strat "
                    "lacks, or ease the other.",
                    quote(beaten.name), gates));
    if (!first) continue;
    add(Severity::Note, beaten, rival,
        fmt::format("{} always does as well, without {}.", quote(rival.name), gates));
  }
}

}  // namespace smtroid::metroid

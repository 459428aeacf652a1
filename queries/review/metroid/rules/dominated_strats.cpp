// `dominated-strat`. Many strats are beaten by another and do no harm, so only two cases are
// reported: a copy, and a strat whose notable or tech turns out to gate nothing.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

#include "queries/review/metroid/link_ways.h"
#include "queries/review/metroid/room_rules.h"
#include "queries/review/metroid/variables.h"
#include "region/names/names.h"

namespace smtroid::metroid {
namespace {

struct Suspect {
  LinkIds link;
  /// The strats' pointers.
  std::string beaten;
  std::string rival;
  /// The notables, or else the techs, that only the beaten strat asks for. None for a copy.
  std::vector<ItemId> gates{};
  audit::Refuted proof{};
};

/// The ways of a link in one situation, by the pointers of their strats.
using WaysByStrat = std::unordered_map<std::string, std::vector<Way>>;

const std::vector<Way>& waysOf(const WaysByStrat& all, const std::string& pointer) {
  static const std::vector<Way> none;
  const auto found = all.find(pointer);
  return found == all.end() ? none : found->second;
}

class DominanceFinder {
 public:
  DominanceFinder(const LoneRoom& room, const audit::Request& request, const Deadline& deadline)
      : room_(room),
        readings_(allReadings(room.data.catalog)),
        comparison_({&room.room()}),
        plain_(room, readings_.front(), comparison_),
        referee_(comparison_, request, deadline) {}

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
      std::map<LinkIds, Table> tables;
      std::erase_if(suspects, [&](const Suspect& suspect) {
        const auto [table, isNew] = tables.try_emplace(suspect.link);
        if (isNew) table->second = tableOf(ways, suspect.link);
        return !areAllLost(contestsOf(table->second, suspect.beaten, suspect.rival));
      });
    }
    return suspects;
  }

  const World& world() const { return comparison_.world(); }

 private:
  /// The link's ways, for each situation.
  using Table = std::vector<WaysByStrat>;

  static Table tableOf(RoomWays& ways, LinkIds link) {
    Table table;
    for (const Situation& situation : situationsOn(link, {&ways})) {
      WaysByStrat& row = table.emplace_back();
      for (Way& way : ways.on(link, situation)) {
        if (way.strat != nullptr) row[way.strat->pointer].push_back(std::move(way));
      }
    }
    return table;
  }

  using Contests = std::set<audit::Contest>;

  /// `before` and `after` are put around the beaten strat's requirement. Absent if a glance shows
  /// that it is not beaten.
  std::optional<Contests> contestsOf(const Table& table, const std::string& beaten,
                                     const std::string& rival, RequirementId before = kFree,
                                     RequirementId after = kFree) {
    Contests contests;
    for (const WaysByStrat& ways : table) {
      for (Way way : waysOf(ways, beaten)) {
        way.requirement = comparison_.pool().all({before, way.requirement, after});
        const audit::Contest contest = comparison_.contestOf(way, waysOf(ways, rival));
        if (contest.rivals.empty() || (!contest.settled() && referee_.likelyWinner(contest)))
          return std::nullopt;
        contests.insert(contest);
      }
    }
    return contests;
  }

  bool areAllLost(const std::optional<Contests>& contests) {
    return contests && std::ranges::none_of(*contests, [&](const audit::Contest& contest) {
             return referee_.winner(contest).has_value();
           });
  }

  /// The techs and notables that every way of the strat asks for. Absent if it has no way, or one
  /// that is not modelled.
  std::optional<IdSet<ItemId>> abilitiesOf(const Table& table, const std::string& pointer) {
    std::vector<RequirementId> requirements;
    for (const WaysByStrat& ways : table) {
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

  /// Those that show that the rival has nothing over the beaten strat but the gates, and the suits
  /// that it keeps.
  std::optional<Contests> contestsOfLikeness(const Table& table, const Suspect& suspect) {
    RequirementPool& pool = comparison_.pool();
    const auto tests = mapped(suspect.gates, [&](ItemId gate) { return pool.add(HasItem{gate}); });
    const RequirementId noSuits =
        pool.all({pool.add(Cap{kFlashSuit, 0}), pool.add(Cap{kBlueSuit, 0})});
    return contestsOf(table, suspect.rival, suspect.beaten, pool.all(tests),
                      suspect.gates.empty() ? kFree : noSuits);
  }

  /// Fills in the gates and the proof. Z3 is asked only once no glance has ruled the pair out.
  bool suggestsASlip(const Table& table, Suspect& suspect, const std::vector<ItemId>& extra) {
    const auto beaten = contestsOf(table, suspect.beaten, suspect.rival);
    if (!beaten) return false;
    suspect.gates = filtered(
        extra, [&](ItemId item) { return world().items[item].kind == Item::Kind::Notable; });
    if (suspect.gates.empty()) {
      suspect.gates = extra;
      if (!areAllLost(contestsOfLikeness(table, suspect))) return false;
    }
    if (!areAllLost(beaten)) return false;
    suspect.proof = referee_.proofOf(*beaten);
    return true;
  }

  void addSuspects(LinkIds link, const std::vector<const Strat*>& strats,
                   std::vector<Suspect>& suspects) {
    const Table table = tableOf(plain_, link);
    const auto abilities =
        mapped(strats, [&](const Strat* strat) { return abilitiesOf(table, strat->pointer); });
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
      audit::Finding& finding =
          report.add(Kind::DominatedStrat, severity, strat, std::move(message), other.name);
      finding.subjectId = other.id;
      finding.proof = suspect.proof;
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

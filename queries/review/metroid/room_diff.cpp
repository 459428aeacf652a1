#include "queries/review/metroid/room_diff.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "queries/review/diff/link_change.h"
#include "queries/review/metroid/link_ways.h"
#include "queries/review/metroid/need_walks.h"
#include "queries/review/metroid/renaming.h"
#include "queries/review/metroid/room_source.h"
#include "queries/review/metroid/variables.h"
#include "queries/review/metroid/witness_words.h"

namespace smtroid::metroid {
namespace {

using audit::Change;

std::pair<LoneRoom, LoneRoom> openBoth(const RoomVersions& versions) {
  Room oldRoom = versions.oldRoom;
  Room newRoom = versions.newRoom;
  Catalog oldCatalog = versions.before.data.catalog;
  Catalog newCatalog = versions.after.data.catalog;
  Variables variables(versions.helpers);
  variables.note(oldCatalog, oldRoom);
  variables.note(newCatalog, newRoom);
  LoneRoom before = variables.open(versions.before.data, std::move(oldRoom), std::move(oldCatalog));
  LoneRoom after = variables.open(versions.after.data, std::move(newRoom), std::move(newCatalog));
  adoptNames(before.data, after.data);
  return {std::move(before), std::move(after)};
}

bool areOneStrat(const Strat& first, const Strat& second) {
  return first.name == second.name || (first.id && first.id == second.id);
}

/// The other version of a link.
struct Rivals {
  const Room& room;
  LinkIds link;
  const std::vector<Way>& ways;
};

class RoomDiffer {
 public:
  RoomDiffer(const RoomVersions& versions, const audit::Request& request, const Deadline& deadline)
      : versions_(versions),
        request_(request),
        deadline_(deadline),
        rooms_(openBoth(versions)),
        comparison_({&rooms_.second.room(), &rooms_.first.room()}) {}

  void compare(audit::Report& report) {
    const std::vector<Reading> readings = allReadings(versions_.after.data.catalog);
    try {
      for (std::size_t at = 0; at < readings.size(); ++at) {
        if (at == kBroadReadings && changes_.empty() && !versions_.fileChanged) return;
        deadline_.check();
        compareUnder(readings[at]);
      }
    } catch (const Interrupted& stop) {
      // What has been found so far stands, but nothing is proved for the readings that are left.
      for (auto& [link, change] : changes_) change.giveUp(stop.what());
      report.undecided.push_back(versions_.newRoom.name + ": " + stop.what());
    }
  }

  void report(audit::Report& report) {
    if (changes_.empty()) return;
    const RoomSource before(versions_.before.folders, versions_.oldRoom);
    const RoomSource after(versions_.after.folders, versions_.newRoom);
    for (auto& [link, change] : changes_) {
      const std::vector<StratPair> edits = editsOn(link, before, after, versions_.catalog);
      audit::Finding finding = placeOf(link, change.strat(), edits, before, after);
      for (const StratPair& pair : edits) finding.strats.push_back(pair.edit);
      for (audit::Witness& witness : change.witnesses()) {
        putInTheDatasTerms(witness, versions_.after.data.catalog);
      }
      change.describe(finding, *referee_);
      if (!change.reason().empty()) {
        report.undecided.push_back(fmt::format("{}, link {} to {}: {}", finding.room, link.first,
                                               link.second, change.reason()));
      }
      report.findings.push_back(std::move(finding));
    }
  }

 private:
  void compareUnder(const Reading& reading) {
    RoomWays after(rooms_.second, reading, comparison_);
    RoomWays before(rooms_.first, reading, comparison_);
    if (!referee_) referee_.emplace(comparison_, request_, deadline_);
    const RequirementId asWritten = noHelperOverridden();
    std::set<LinkIds> links = before.links();
    links.merge(after.links());
    for (const LinkIds& link : links) {
      std::vector<audit::Challenge> easier;
      std::vector<audit::Challenge> harder;
      for (const Situation& situation : situationsOn(link, {&before, &after})) {
        deadline_.check();
        const std::vector<Way> oldWays = before.on(link, situation);
        const std::vector<Way> newWays = after.on(link, situation);
        addChallenges(newWays, {before.room(), link, oldWays}, situation, reading, easier);
        addChallenges(oldWays, {after.room(), link, newWays}, situation, reading, harder);
      }
      if (easier.empty() && harder.empty()) continue;
      changes_[link].settle(Change::Easier, easier, {comparison_, *referee_, asWritten});
      changes_[link].settle(Change::Harder, harder, {comparison_, *referee_, asWritten});
    }
  }

  RequirementId noHelperOverridden() {
    std::vector<RequirementId> tests;
    for (const FactId fact : comparison_.world().facts.ids()) {
      if (!helperOverriddenBy(comparison_.world().facts[fact].name)) continue;
      tests.push_back(comparison_.pool().add(HasFact{fact, Sense::Fails}));
    }
    return comparison_.pool().all(tests);
  }

  void addChallenges(const std::vector<Way>& ways, const Rivals& rivals, const Situation& situation,
                     const Reading& reading, std::vector<audit::Challenge>& challenges) {
    for (const Way& way : ways) {
      if (way.strat == nullptr) continue;
      audit::Contest contest = comparison_.contestOf(way, rivals.ways);
      if (contest.settled()) continue;
      std::vector<std::string> where = comparison_.describe(situation);
      where.insert(where.end(), reading.labels.begin(), reading.labels.end());
      challenges.push_back({std::move(contest), way.strat->name, std::move(where)});
      audit::Challenge& challenge = challenges.back();
      for (const Way& rival : rivals.ways) {
        if (rival.strat != nullptr && areOneStrat(*rival.strat, *way.strat))
          challenge.counterparts.push_back(rival.requirement);
      }
      challenge.inBoth =
          !challenge.counterparts.empty() ||
          std::ranges::any_of(rivals.room.strats, [&](const Strat& strat) {
            return linkOf(rivals.room, strat) == rivals.link && areOneStrat(strat, *way.strat);
          });
    }
  }

  /// At the strat that shows the change if that was edited, and else at one that was. A strat that
  /// is gone is in the old version's file.
  static audit::Finding placeOf(LinkIds link, const std::string& shown,
                                const std::vector<StratPair>& edits, const RoomSource& before,
                                const RoomSource& after) {
    auto edit = std::ranges::find_if(edits, [&](const StratPair& pair) {
      return pair.edit.strat == shown || (pair.before != nullptr && pair.before->name == shown);
    });
    if (edit == edits.end()) edit = edits.begin();
    audit::Finding finding = after.findingAt("");
    if (edit != edits.end()) {
      finding =
          edit->after != nullptr ? after.findingOn(*edit->after) : before.findingOn(*edit->before);
      finding.room = after.room().name;
    } else if (const auto node = after.room().nodeWithId(link.first)) {
      finding = after.findingAt(fmt::format("/nodes/{}", *node));
      forEachStrat(after.room(), [&](const Strat& strat) {
        if (linkOf(after.room(), strat) == link && strat.name == shown)
          finding = after.findingOn(strat);
      });
    }
    if (finding.strat != shown) finding.stratId.reset();
    finding.link = link;
    return finding;
  }

  const RoomVersions& versions_;
  const audit::Request& request_;
  const Deadline& deadline_;
  std::pair<LoneRoom, LoneRoom> rooms_;
  Comparison comparison_;
  std::optional<audit::Referee> referee_;
  std::map<LinkIds, audit::LinkChange> changes_;
};

}  // namespace

void diffRoom(const RoomVersions& versions, const audit::Request& request, const Deadline& deadline,
              audit::Report& report) {
  RoomDiffer differ(versions, request, deadline);
  differ.compare(report);
  differ.report(report);
}

}  // namespace smtroid::metroid

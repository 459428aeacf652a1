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

class RoomDiffer {
 public:
  RoomDiffer(const RoomVersions& versions, const audit::Request& request, const Deadline& deadline)
      : versions_(versions),
        request_(request),
        deadline_(deadline),
        rooms_(openBoth(versions)),
        comparison_({&rooms_.second.room(), &rooms_.first.room()}) {}

  void compare() {
    const std::vector<Reading> readings = allReadings(versions_.after.data.catalog);
    for (std::size_t at = 0; at < readings.size(); ++at) {
      if (at == kBroadReadings && changes_.empty() && !versions_.fileChanged) return;
      deadline_.check();
      compareUnder(readings[at]);
    }
  }

  void report(audit::Report& report) const {
    if (changes_.empty()) return;
    const RoomSource source(versions_.after.folders, versions_.newRoom);
    for (const auto& [link, change] : changes_) {
      const Strat* strat = stratFor(link, change.strat());
      audit::Finding finding = strat != nullptr ? source.findingOn(*strat) : source.findingAt("");
      if (finding.strat != change.strat()) finding.stratId.reset();
      finding.link = link;
      change.describe(finding);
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
    if (!referee_) referee_.emplace(comparison_.world(), request_, deadline_);
    std::set<LinkIds> links = before.links();
    links.merge(after.links());
    for (const LinkIds& link : links) {
      std::vector<audit::Challenge> easier;
      std::vector<audit::Challenge> harder;
      for (const Situation& situation : situationsOn(link, {&before, &after})) {
        const std::vector<Way> oldWays = before.on(link, situation);
        const std::vector<Way> newWays = after.on(link, situation);
        addChallenges(newWays, oldWays, situation, reading, easier);
        addChallenges(oldWays, newWays, situation, reading, harder);
      }
      if (easier.empty() && harder.empty()) continue;
      changes_[link].settle(Change::Easier, easier, comparison_.world(), *referee_);
      changes_[link].settle(Change::Harder, harder, comparison_.world(), *referee_);
    }
  }

  void addChallenges(const std::vector<Way>& ways, const std::vector<Way>& rivals,
                     const Situation& situation, const Reading& reading,
                     std::vector<audit::Challenge>& challenges) {
    for (const Way& way : ways) {
      if (way.strat == nullptr) continue;
      audit::Contest contest = comparison_.contestOf(way, rivals);
      if (contest.settled()) continue;
      std::vector<std::string> where = comparison_.describe(situation);
      where.insert(where.end(), reading.labels.begin(), reading.labels.end());
      challenges.push_back({std::move(contest), way.strat->name, std::move(where)});
    }
  }

  /// The new version's strat of that name on the link, or else its first there.
  const Strat* stratFor(LinkIds link, const std::string& name) const {
    const Strat* found = nullptr;
    forEachStrat(versions_.newRoom, [&](const Strat& strat) {
      if (linkOf(versions_.newRoom, strat) != link) return;
      if (found == nullptr || (strat.name == name && found->name != name)) found = &strat;
    });
    return found;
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
  differ.compare();
  differ.report(report);
}

}  // namespace smtroid::metroid

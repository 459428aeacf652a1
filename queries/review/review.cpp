#include "queries/review/review.h"

#include <fmt/core.h>

#include "queries/checker.h"
#include "queries/review/metroid/audit_rooms.h"
#include "queries/review/metroid/diff_rooms.h"
#include "queries/review/ocarina/audit_rules.h"
#include "queries/review/ocarina/diff_rules.h"
#include "queries/review/ocarina/rule_book.h"
#include "queries/review/tier_changes.h"
#include "region/io/data_sources.h"
#include "region/metroid/metroid_game.h"
#include "region/support/error.h"
#include "solver/proposals.h"

namespace smtroid {
namespace {

using Folders = std::vector<DataFolder>;

using ocarina::review::RuleBook;

audit::Request begun(audit::Request request) {
  request.start = std::chrono::steady_clock::now();
  request.search.boundLevels = boundLevels;
  request.search.findRoute = [](const Problem& problem, const Deadline& deadline) {
    const Proposal proposal = propose(problem, {deadline}, {.simplify = false});
    const auto* route = std::get_if<Route>(&proposal);
    return route != nullptr ? std::optional(*route) : std::nullopt;
  };
  return request;
}

bool isDataSet(const Folders& folders) {
  return findOverlaid(folders, "items.json") != nullptr || RuleBook::isWhollyIn(folders);
}

/// Also throws unless the folders hold one game's logic, and all of it.
bool isOcarina(const Folders& folders, std::string_view command) {
  const bool ocarina = RuleBook::isPartlyIn(folders);
  if (ocarina && findOverlaid(folders, "items.json") != nullptr) {
    throw InputError(fmt::format("{}: {} reads one game's logic, and this is of two",
                                 folders.back().name, command));
  }
  if (ocarina || isDataSet(folders)) return ocarina;
  throw InputError(
      fmt::format("{}: {} needs a whole data set, and this has no items.json or LogicHelpers.json. "
                  "To use it as an overlay, give the data that it lies over with --data",
                  folders.front().name, command));
}

Folders overlaid(Folders base, const Folders& own, const Folders& other) {
  if (base.empty() && !isDataSet(own)) {
    base = isDataSet(other) ? other : openAll(defaultData());
    // The demo world is no help to logic of another game.
    if (!isDataSet(other) && RuleBook::isPartlyIn(own) && !RuleBook::isWhollyIn(base)) base.clear();
  }
  base.push_back(own.front());
  return base;
}

const metroid::Data& dataOf(Checker& checker) {
  return dynamic_cast<metroid::MetroidGame&>(checker.game()).data();
}

void diffRegionData(const Folders& before, const Folders& after, const audit::Request& request,
                    audit::Report& report) {
  if (!request.seed.is_null())
    throw InputError("--seed: a diff of sm-json-data holds for every seed, and takes none");
  const Limits limits{request.timeoutSeconds, request.jobs, request.cancelled};
  Checker oldChecker(before, limits);
  Checker newChecker(after, limits);
  std::set<std::string> rooms;
  for (Checker* checker : {&oldChecker, &newChecker}) {
    for (const auto& room : dataOf(*checker).rooms) rooms.insert(room->name);
    for (const std::string& warning : checker->game().warnings()) {
      if (std::ranges::count(report.warnings, warning) == 0) report.warnings.push_back(warning);
    }
  }
  const audit::Selection selection(request, rooms);
  report.add(metroid::diffRooms({before, dataOf(oldChecker)}, {after, dataOf(newChecker)}, request,
                                selection));
  report.sort();
  if (selection.wants(audit::Kind::Locations) && selection.wantsRoom("")) {
    audit::addTierChanges(oldChecker.game(), newChecker.game(), request, report);
  }
  selection.applyTo(report);
}

}  // namespace

audit::Report auditData(const std::vector<std::string>& sources, const audit::Request& given) {
  const audit::Request request = begun(given);
  audit::Report report;
  const Folders folders = openAll(sources);
  if (isOcarina(folders, "audit")) {
    if (!request.skill.is_null())
      throw InputError("--skill: an audit of this game holds for all tricks, and takes none");
    report = ocarina::review::auditRules(folders, request);
    report.roomNoun = "region";
  } else {
    report = metroid::auditRooms(folders, request);
  }
  report.ask = "audit";
  report.data = sources;
  report.seconds = request.secondsUsed();
  report.sort();
  return report;
}

audit::Report diffData(const std::vector<std::string>& base, const std::string& before,
                       const std::string& after, const audit::Request& given) {
  const audit::Request request = begun(given);
  audit::Report report{"diff"};
  const Folders common = openAll(base);
  const Folders oldOwn = openAll({before});
  const Folders newOwn = openAll({after});
  const Folders oldFolders = overlaid(common, oldOwn, newOwn);
  const Folders newFolders = overlaid(common, newOwn, oldOwn);
  report.oldData = mapped(oldFolders, &DataFolder::name);
  report.data = mapped(newFolders, &DataFolder::name);
  const bool ocarina = isOcarina(oldFolders, "diff");
  if (ocarina != isOcarina(newFolders, "diff"))
    throw InputError(fmt::format("{}: it is another game's logic than {}", after, before));
  if (ocarina) {
    report.roomNoun = "region";
    ocarina::review::diffRules(oldFolders, newFolders, request, report);
  } else {
    diffRegionData(oldFolders, newFolders, request, report);
  }
  report.seconds = request.secondsUsed();
  return report;
}

}  // namespace smtroid

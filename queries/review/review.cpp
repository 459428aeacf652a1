#include "queries/review/review.h"

#include <fmt/core.h>

#include "queries/checker.h"
#include "queries/review/diff/tier_changes.h"
#include "queries/review/metroid/audit_rooms.h"
#include "queries/review/metroid/diff_rooms.h"
#include "region/io/data_sources.h"
#include "region/metroid/metroid_game.h"
#include "region/ocarina/read/logic.h"
#include "region/support/error.h"

namespace smtroid {
namespace {

using Folders = std::vector<DataFolder>;

bool isRegionData(const Folders& folders) { return findOverlaid(folders, "items.json") != nullptr; }

void requireRegionData(const Folders& folders, std::string_view command) {
  if (isRegionData(folders)) return;
  throw InputError(
      fmt::format("{}: {} reads data in the format of sm-json-data, and this has no items.json. To "
                  "use it as an "
                  "overlay, give the data that it lies over with --data",
                  folders.front().name, command));
}

Folders openFor(std::string_view command, const std::vector<std::string>& sources) {
  Folders folders = openAll(sources);
  for (const DataFolder& folder : folders) {
    if (!ocarina::Logic::isIn({folder})) continue;
    throw InputError(fmt::format(
        "{}: {} reads only data in the format of sm-json-data, and this is another game's logic",
        folder.name, command));
  }
  return folders;
}

Folders overlaid(Folders base, const Folders& own, const Folders& other) {
  if (base.empty() && !isRegionData(own))
    base = isRegionData(other) ? other : openAll(defaultData());
  base.push_back(own.front());
  requireRegionData(base, "diff");
  return base;
}

const metroid::Data& dataOf(Checker& checker) {
  return dynamic_cast<metroid::MetroidGame&>(checker.game()).data();
}

}  // namespace

audit::Report auditData(const std::vector<std::string>& sources, const audit::Request& request) {
  audit::Report report{"audit", sources};
  {
    const Stopwatch watch(report.seconds);
    const Folders folders = openFor("audit", sources);
    requireRegionData(folders, "audit");
    report.add(metroid::auditRooms(folders, request));
  }
  report.sort();
  return report;
}

audit::Report diffData(const std::vector<std::string>& base, const std::string& before,
                       const std::string& after, const audit::Request& request) {
  audit::Report report{"diff"};
  {
    const Stopwatch watch(report.seconds);
    const Folders common = openFor("diff", base);
    const Folders oldOwn = openFor("diff", {before});
    const Folders newOwn = openFor("diff", {after});
    const Folders oldFolders = overlaid(common, oldOwn, newOwn);
    const Folders newFolders = overlaid(common, newOwn, oldOwn);
    const Limits limits{request.timeoutSeconds, request.jobs, request.cancelled};
    Checker oldChecker(oldFolders, limits);
    Checker newChecker(newFolders, limits);
    report.oldData = oldChecker.sources();
    report.data = newChecker.sources();

    std::vector<std::string> rooms;
    for (Checker* checker : {&oldChecker, &newChecker}) {
      for (const auto& room : dataOf(*checker).rooms) rooms.push_back(room->name);
      for (const std::string& warning : checker->game().warnings()) {
        if (std::ranges::count(report.warnings, warning) == 0) report.warnings.push_back(warning);
      }
    }
    const audit::Selection selection(request, rooms);
    report.add(metroid::diffRooms({oldFolders, dataOf(oldChecker)},
                                  {newFolders, dataOf(newChecker)}, request, selection));
    report.sort();
    if (selection.wants(audit::Kind::Locations) && selection.wantsRoom("")) {
      audit::addTierChanges(oldChecker.game(), newChecker.game(), request, report);
    }
    selection.applyTo(report);
  }
  return report;
}

}  // namespace smtroid

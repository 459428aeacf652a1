#include "queries/review/metroid/audit_rooms.h"

#include <algorithm>

#include "queries/review/audit/each_room.h"
#include "queries/review/audit/selection.h"
#include "queries/review/metroid/data_rules.h"
#include "queries/review/metroid/need_walks.h"
#include "queries/review/metroid/room_rules.h"
#include "queries/review/metroid/variables.h"
#include "region/metroid/read/data_reader.h"

namespace smtroid::metroid {
namespace {

using audit::Kind;

struct TrialRule {
  Kind kind;
  void (*run)(RoomTrial&, RoomReport&);
};
constexpr std::array<TrialRule, 8> kTrialRules = {{
    {Kind::DeadStrat, findDeadStrats},
    {Kind::DeadBranch, findDeadBranches},
    {Kind::ObstacleNeverCleared, findUnclearedObstacles},
    {Kind::LockNeverOpened, findUnopenedLocks},
    {Kind::NoEffect, findIdleLoops},
    {Kind::FreeRefill, findFreeRefills},
    {Kind::AbsentEnemy, findAbsentEnemies},
    {Kind::MissingHeat, findMissingHeat},
}};

/// A helper that is just "never" is only of use if some rule set turns it on.
std::set<std::string> overridableHelpers(const std::vector<DataFolder>& folders,
                                         const Catalog& catalog) {
  std::set<std::string> names = randomizerHelpers(folders);
  for (const Helper& helper : catalog.helpers) {
    if (isConstant(catalog, helper.name) && holdsAny(helper.need, is<need::Any>)) {
      names.insert(helper.name);
    }
  }
  return names;
}

/// The files with something unread that no room answers for.
std::set<std::string> unreadOutsideRooms(const Data& data, const FaultLog& log) {
  std::set<std::string> files;
  for (const Fault& fault : log) files.insert(fault.file);
  for (const auto& room : data.rooms) files.erase(room->file);
  files.insert(data.filesWithLostRooms.begin(), data.filesWithLostRooms.end());
  return files;
}

class Auditor {
 public:
  Auditor(const std::vector<DataFolder>& folders, const Data& data, const audit::Request& request,
          const audit::Selection& selection)
      : folders_(folders),
        data_(data),
        request_(request),
        selection_(selection),
        helpers_(overridableHelpers(folders, data.catalog)) {}

  void auditRoom(const Room& room, const Deadline& deadline, audit::Report& findings) const {
    const RoomSource source(folders_, room);
    RoomReport report(source, findings);
    checkStructure(room, report);
    checkDoorReferences(room, report);
    checkDoorOrientations(room, report);
    if (room.nodes.empty()) return;

    const LoneRoom lone = opened(room);
    std::optional<RoomTrial> trial;
    for (const TrialRule& rule : kTrialRules) {
      if (!selection_.wants(rule.kind)) continue;
      if (!trial) trial.emplace(lone, data_.catalog.flags.size(), request_, deadline);
      rule.run(*trial, report);
    }
    if (selection_.wants(Kind::DominatedStrat))
      findDominatedStrats(lone, request_, deadline, report);
  }

 private:
  LoneRoom opened(Room room) const {
    Catalog catalog = data_.catalog;
    Variables variables(helpers_);
    variables.note(catalog, room);
    return variables.open(data_, std::move(room), std::move(catalog));
  }

  const std::vector<DataFolder>& folders_;
  const Data& data_;
  const audit::Request& request_;
  const audit::Selection& selection_;
  std::set<std::string> helpers_;
};

}  // namespace

audit::Report auditRooms(const std::vector<DataFolder>& folders, const audit::Request& request) {
  audit::Report report;
  FaultLog log;
  Data data;
  try {
    data = readData(folders, request.jobs, &log);
  } catch (const DataFault& error) {
    log.push_back(error.fault());
    reportFaults(folders, data, log, report);
    report.undecided.push_back("every room: reading stopped at a fault in " + error.fault().file);
    return report;
  }
  std::vector<std::string> names;
  for (const auto& room : data.rooms) names.push_back(room->name);
  const audit::Selection selection(request, names);
  std::vector<const Room*> rooms;
  names.clear();
  for (const auto& room : data.rooms) {
    if (!selection.wantsRoom(room->name)) continue;
    if (room->hasWarnings)
      report.undecided.push_back(room->name + ": what could not be read was not audited");
    if (room->unreadable) continue;
    rooms.push_back(room.get());
    names.push_back(room->name);
  }

  for (const std::string& file : unreadOutsideRooms(data, log)) {
    report.undecided.push_back(file + ": what could not be read was not audited");
  }
  reportFaults(folders, data, log, report);
  reportFaults(folders, data, faultsAcrossRooms(folders, data), report);
  findUnsetFlags(folders, data, report);
  const Auditor auditor(folders, data, request, selection);
  report.add(audit::forEachRoom(names, "Auditing rooms", request,
                                [&](std::size_t at, const Deadline& deadline, audit::Report& part) {
                                  auditor.auditRoom(*rooms[at], deadline, part);
                                }));
  selection.applyTo(report);
  return report;
}

}  // namespace smtroid::metroid

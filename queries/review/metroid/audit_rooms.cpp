#include "queries/review/metroid/audit_rooms.h"

#include <algorithm>

#include "queries/review/audit/each_room.h"
#include "queries/review/audit/selection.h"
#include "queries/review/metroid/data_rules.h"
#include "queries/review/metroid/need_walks.h"
#include "queries/review/metroid/room_rules.h"
#include "queries/review/metroid/skill_limit.h"
#include "queries/review/metroid/variables.h"
#include "region/metroid/read/data_reader.h"

namespace smtroid::metroid {
namespace {

struct TrialRule {
  Kind kind;
  void (*run)(RoomTrial&, RoomReport&);
};
constexpr std::array<TrialRule, 14> kTrialRules = {{
    {Kind::DeadStrat, findDeadStrats},
    {Kind::DeadBranch, findDeadBranches},
    {Kind::DeadBranch, findIdleArms},
    {Kind::ObstacleNeverCleared, findUnclearedObstacles},
    {Kind::LockNeverOpened, findUnopenedLocks},
    {Kind::NoEffect, findIdleLoops},
    {Kind::FreeRefill, findFreeRefills},
    {Kind::AbsentEnemy, findAbsentEnemies},
    {Kind::MissingHeat, findMissingHeat},
    {Kind::UnpaidSpark, findUnpaidSparks},
    {Kind::FreeSuit, findFreeSuits},
    {Kind::StaleObstacle, findStaleObstacles},
    {Kind::MissingItem, findMissingItems},
    {Kind::SiblingRequirement, findOddSiblings},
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
        helpers_(overridableHelpers(folders, data.catalog)) {
    if (!request.skill.is_null()) skill_.emplace(folders, request);
  }

  std::string skillLabel() const { return skill_ ? skill_->label() : ""; }

  void auditRoom(const Room& room, const Deadline& deadline, audit::Report& findings) const {
    const RoomSource source(folders_, room);
    RoomReport report(source, findings);
    checkStructure(room, report);
    checkDoorReferences(room, report);
    checkDoorOrientations(room, report);
    checkExitsUnlock(room, report);
    checkToiletIsStated(room, report);
    if (room.nodes.empty()) return;
    if (!skill_) return tryStrats(opened(room, data_.catalog), deadline, report);

    audit::Report forAnyone;
    RoomReport unlimited(source, forAnyone);
    tryStrats(opened(room, data_.catalog), deadline, unlimited);
    Room limitedRoom = room;
    Catalog catalog = data_.catalog;
    skill_->applyTo(catalog, limitedRoom);
    audit::Report forSkill;
    RoomReport limited(source, forSkill);
    tryStrats(opened(std::move(limitedRoom), std::move(catalog)), deadline, limited);
    for (audit::Finding& finding : forSkill.findings) {
      const bool general =
          !finding.proof || std::ranges::count(forAnyone.findings, finding.fingerprint(),
                                               &audit::Finding::fingerprint) > 0;
      // It asks for something, such as a blue suit, that takes a tech beyond the skill.
      if (!general && !finding.conflict.empty()) continue;
      // What is wrong only for want of a tech is no fault in the data.
      if (!general) {
        finding.severity = Severity::Note;
        finding.message += " This is so only with the techs of this skill.";
      }
      findings.findings.push_back(std::move(finding));
    }
  }

 private:
  void tryStrats(const LoneRoom& lone, const Deadline& deadline, RoomReport& report) const {
    std::optional<RoomTrial> trial;
    for (const TrialRule& rule : kTrialRules) {
      if (!selection_.wants(rule.kind)) continue;
      if (!trial) trial.emplace(lone, data_.catalog.flags.size(), request_, deadline);
      rule.run(*trial, report);
    }
    if (selection_.wants(Kind::DominatedStrat))
      findDominatedStrats(lone, request_, deadline, report);
  }

  LoneRoom opened(Room room, Catalog catalog) const {
    Variables variables(helpers_);
    variables.note(catalog, room);
    return variables.open(data_, std::move(room), std::move(catalog));
  }

  const std::vector<DataFolder>& folders_;
  const Data& data_;
  const audit::Request& request_;
  const audit::Selection& selection_;
  std::set<std::string> helpers_;
  std::optional<SkillLimit> skill_;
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
  std::set<std::string> allNames;
  for (const auto& room : data.rooms) allNames.insert(room->name);
  const audit::Selection selection(request, allNames);
  std::vector<const Room*> rooms;
  std::vector<std::string> names;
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
  if (!request.skill.is_null()) report.assumed.emplace_back("skill", auditor.skillLabel());
  report.add(audit::forEachRoom(names, "Auditing rooms", request,
                                [&](std::size_t at, const Deadline& deadline, audit::Report& part) {
                                  auditor.auditRoom(*rooms[at], deadline, part);
                                }));
  selection.applyTo(report);
  return report;
}

}  // namespace smtroid::metroid

#include "queries/review/metroid/data_rules.h"

#include <fmt/core.h>

#include <set>

#include "queries/review/metroid/need_walks.h"
#include "queries/review/metroid/room_source.h"
#include "region/io/source_lines.h"
#include "region/model/id_set.h"
#include "region/names/names.h"

namespace smtroid::metroid {
namespace {

bool liesWithin(const std::string& pointer, const std::string& outer) {
  return pointer == outer || pointer.starts_with(outer + "/");
}

audit::Finding placeOf(const std::vector<DataFolder>& folders, const Data& data,
                       const Fault& fault) {
  for (const auto& room : data.rooms) {
    if (room->file != fault.file) continue;
    const RoomSource source(folders, *room);
    if (!liesWithin(fault.pointer, source.root().pointer)) continue;
    audit::Finding finding = source.findingAt("");
    forEachStrat(*room, [&](const Strat& strat) {
      if (liesWithin(fault.pointer, strat.pointer)) finding = source.findingOn(strat);
    });
    return finding;
  }
  return {};
}

const Room* startingRoom(const Data& data) {
  for (const auto& room : data.rooms) {
    if (room->name == data.catalog.startingRoom) return room.get();
  }
  return nullptr;
}

class DeclaredNames {
 public:
  explicit DeclaredNames(std::vector<Fault>& faults) : faults_(faults) {}

  /// Notes the object's value for the key, if it has one.
  void claim(std::string_view what, const JsonCursor& object, std::string_view key) {
    const std::string label = labelAt(object, key);
    const std::string name = fmt::format("two {} have the {} {}", what, key, label);
    if (!label.empty() && !taken_.insert(name).second)
      faults_.push_back(faultAt(object[key], Fault::Kind::Duplicate, name));
  }
  bool has(std::string_view what, std::string_view name) const {
    return taken_.contains(fmt::format("two {} have the name {}", what, quote(name)));
  }

 private:
  std::vector<Fault>& faults_;
  std::set<std::string> taken_;
};

JsonCursor::Elements listed(const JsonCursor& object, std::string_view key) {
  const auto list = fieldOf(object, key);
  return list && list->isArray() ? list->elements() : JsonCursor::Elements();
}

void claimDefinitions(const JsonCursor& parent, std::string_view what, DeclaredNames& names) {
  for (const std::string_view key : {"helperCategories", "techCategories", "numericCategories"}) {
    for (const JsonCursor& category : listed(parent, key)) claimDefinitions(category, what, names);
  }
  for (const std::string_view key : {what, std::string_view("extensionTechs")}) {
    for (const JsonCursor& definition : listed(parent, key)) {
      names.claim(what, definition, "name");
      if (what != "techs") continue;
      names.claim(what, definition, "id");
      claimDefinitions(definition, what, names);
    }
  }
}

void claimCatalog(const std::vector<DataFolder>& folders, DeclaredNames& names) {
  for (const auto& [path, what] :
       {std::pair("helpers.json", "helpers"), std::pair("tech.json", "techs"),
        std::pair("numerics.json", "numerics"), std::pair("weapons/main.json", "weapons"),
        std::pair("enemies/main.json", "enemies"),
        std::pair("enemies/bosses/main.json", "enemies")}) {
    const DataFile* file = findOverlaid(folders, path);
    if (file == nullptr) continue;
    const JsonDocument document(file->name, file->read());
    claimDefinitions(document.root(), what, names);
  }
}

void claimRoom(const JsonCursor& room, DeclaredNames& names) {
  names.claim("rooms", room, "name");
  for (const JsonCursor& group : listed(room, "enemies")) {
    names.claim("enemy groups", group, "groupName");
  }
  for (const JsonCursor& node : listed(room, "nodes")) {
    for (const JsonCursor& lock : listed(node, "locks")) names.claim("locks", lock, "name");
  }
}

void checkConnectedRooms(const DataFile& file, const std::set<int>& ids,
                         std::vector<Fault>& faults) {
  const JsonDocument document(file.name, file.read());
  for (const JsonCursor& connection : listed(document.root(), "connections")) {
    for (const JsonCursor& end : listed(connection, "nodes")) {
      const auto id = fieldOf(end, "roomid");
      if (!id || !id->isNumber() || ids.contains(static_cast<int>(id->number()))) continue;
      faults.push_back(faultAt(
          *id, Fault::Kind::Dangling,
          fmt::format("a connection leads to room {}, which the data lacks", id->number())));
    }
  }
}

void checkStart(const std::vector<DataFolder>& folders, const Catalog& catalog, const Room& start,
                const DeclaredNames& names, std::vector<Fault>& faults) {
  const std::string& file = findOverlaid(folders, "items.json")->name;
  if (!start.nodeWithId(catalog.startingNode)) {
    faults.push_back({Fault::Kind::Dangling, file, "/startingNode",
                      fmt::format("the starting room has no node {}", catalog.startingNode)});
  }
  for (const std::string& lock : catalog.startingLocks) {
    if (names.has("locks", lock)) continue;
    faults.push_back(
        {Fault::Kind::Dangling, file, "/startingLocks", "unknown lock " + quote(lock)});
  }
}

IdSet<FactId> flagsSetIn(const Data& data) {
  IdSet<FactId> set;
  const auto note = [&](const std::vector<FactId>& flags) {
    for (const FactId flag : flags) set.insert(flag);
  };
  note(data.catalog.startingFlags);
  for (const auto& room : data.rooms) {
    forEachStrat(*room, [&](const Strat& strat) { note(strat.setsFlags); });
    for (const Node& node : room->nodes) {
      note(node.yields);
      for (const Lock& lock : node.locks) note(lock.yields);
    }
  }
  return set;
}

/// The first room that tests the flag, or null.
const Room* firstToTest(const Data& data, FactId flag) {
  const NeedTest isTheFlag = [&](const Need& need) {
    const auto* test = std::get_if<need::Flag>(&need.value);
    return test != nullptr && test->flag == flag;
  };
  const NeedTest testsIt = [&](const Need& need) {
    return !isCompound(need) && mayInvolve(data.catalog, need, isTheFlag);
  };
  for (const auto& room : data.rooms) {
    bool tested = false;
    Room copy = *room;
    forEachRootNeed(copy, [&](const Need& root) { tested = tested || holdsAny(root, testsIt); });
    if (tested) return room.get();
  }
  return nullptr;
}

}  // namespace

void reportFaults(const std::vector<DataFolder>& folders, const Data& data,
                  const std::vector<Fault>& faults, audit::Report& report) {
  SourceLines lines(folders);
  for (const Fault& fault : faults) {
    audit::Finding finding = placeOf(folders, data, fault);
    audit::describeFault(fault, lines.lineOf(fault.file, fault.pointer), finding);
    report.findings.push_back(std::move(finding));
  }
}

std::vector<Fault> faultsAcrossRooms(const std::vector<DataFolder>& folders, const Data& data) {
  std::vector<Fault> faults;
  DeclaredNames names(faults);
  claimCatalog(folders, names);
  std::set<int> ids;
  for (const auto& room : data.rooms) {
    if (!room->unreadable) claimRoom(RoomSource(folders, *room).root().at, names);
    ids.insert(room->id);
  }
  const Room* start = startingRoom(data);
  if (start == nullptr) return faults;
  checkStart(folders, data.catalog, *start, names, faults);
  for (const DataFolder& folder : folders) {
    for (const DataFile* file : folder.under("connection/"))
      checkConnectedRooms(*file, ids, faults);
  }
  return faults;
}

void findUnsetFlags(const std::vector<DataFolder>& folders, const Data& data,
                    audit::Report& report) {
  if (startingRoom(data) == nullptr) return;
  const IdSet<FactId> set = flagsSetIn(data);
  SourceLines lines(folders);
  for (const FactId flag : data.catalog.flags.ids()) {
    if (set.contains(flag)) continue;
    const Room* tester = firstToTest(data, flag);
    audit::Finding finding{Kind::FlagNeverSet,
                           tester != nullptr ? Severity::Warning : Severity::Note};
    finding.subject = data.catalog.flags[flag].name;
    finding.message = fmt::format(
        "Nothing sets the flag {}, {}.", quote(finding.subject),
        tester != nullptr ? fmt::format("yet {} tests it", quote(tester->name)) : "nor tests it");
    finding.file = findOverlaid(folders, "items.json")->name;
    finding.line = lines.lineOf(finding.file, fmt::format("/gameFlags/{}", indexOf(flag)));
    report.findings.push_back(std::move(finding));
  }
}

}  // namespace smtroid::metroid

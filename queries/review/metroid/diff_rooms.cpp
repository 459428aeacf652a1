#include "queries/review/metroid/diff_rooms.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "queries/review/audit/each_room.h"
#include "queries/review/metroid/room_source.h"
#include "queries/review/metroid/variables.h"
#include "region/names/names.h"

namespace smtroid::metroid {
namespace {

using audit::Change;

/// Only the switches: a change between a helper and what it stands for should count as none.
std::set<std::string> switchesOf(const Version& before, const Version& after) {
  std::set<std::string> names = randomizerHelpers(after.folders);
  std::erase_if(names, [&](const std::string& name) {
    return !isConstant(before.data.catalog, name) || !isConstant(after.data.catalog, name);
  });
  return names;
}

const Room* roomWithId(const Data& data, int id) {
  const auto found = std::ranges::find(data.rooms, id, [](const auto& room) { return room->id; });
  return found == data.rooms.end() ? nullptr : found->get();
}

void addChange(const Version& version, const Room& room, const std::string& pointer, Change change,
               const std::string& message, audit::Report& report) {
  const RoomSource source(version.folders, room);
  RoomReport(source, report).add(Kind::Diff, Severity::Warning, pointer, message).change = change;
}

/// The room ids and node ids that each node of the room leads to.
using Destinations = std::map<std::pair<int, int>, std::set<std::pair<int, int>>>;

Destinations destinationsOf(const Data& data) {
  Destinations all;
  for (const auto& [from, to] : data.connections) {
    all[{data.rooms[from.room]->id, data.node(from).id}].emplace(data.rooms[to.room]->id,
                                                                 data.node(to).id);
  }
  return all;
}

std::string describe(const Data& data, const std::set<std::pair<int, int>>& ends) {
  const auto names = mapped(ends, [&](const auto& end) {
    return fmt::format("to node {} of {}", end.second, quote(roomWithId(data, end.first)->name));
  });
  return names.empty() ? "nowhere" : fmt::format("{}", fmt::join(names, " and "));
}

void diffConnections(const Version& before, const Version& after, audit::Report& report) {
  Destinations oldEnds = destinationsOf(before.data);
  Destinations newEnds = destinationsOf(after.data);
  for (const auto& room : after.data.rooms) {
    if (roomWithId(before.data, room->id) == nullptr) continue;
    for (std::size_t index = 0; index < room->nodes.size(); ++index) {
      const int node = room->nodes[index].id;
      const auto& was = oldEnds[{room->id, node}];
      const auto& is = newEnds[{room->id, node}];
      if (was == is) continue;
      const Change change = std::ranges::includes(is, was)   ? Change::Easier
                            : std::ranges::includes(was, is) ? Change::Harder
                                                             : Change::Both;
      addChange(after, *room, fmt::format("/nodes/{}", index), change,
                fmt::format("Node {} now leads {}, and before {}.", node, describe(after.data, is),
                            describe(before.data, was)),
                report);
    }
  }
}

}  // namespace

audit::Report diffRooms(const Version& before, const Version& after, const audit::Request& request,
                        const audit::Selection& selection) {
  audit::Report report;
  const CatalogEdits catalog(before.folders, after.folders);
  const std::set<std::string> switches = switchesOf(before, after);
  std::vector<RoomVersions> pairs;
  std::vector<std::string> names;
  for (const auto& room : after.data.rooms) {
    const Room* old = roomWithId(before.data, room->id);
    if (old == nullptr) addChange(after, *room, "", Change::Easier, "The room is new.", report);
    if (old == nullptr || !selection.wantsRoom(room->name)) continue;
    const bool changed =
        !sameText(&fileNamed(before.folders, old->file), &fileNamed(after.folders, room->file));
    if (!changed && !catalog.anyFileDiffers()) continue;
    if (changed && (old->hasWarnings || room->hasWarnings)) {
      report.undecided.push_back(room->name + ": what the reader does not know was not compared");
    }
    if (old->unreadable || room->unreadable) continue;
    pairs.push_back({before, after, *old, *room, switches, catalog, changed});
    names.push_back(room->name);
  }
  for (const auto& room : before.data.rooms) {
    if (roomWithId(after.data, room->id) != nullptr) continue;
    addChange(before, *room, "", Change::Harder, "The room is gone.", report);
  }
  diffConnections(before, after, report);
  report.add(audit::forEachRoom(names, "Comparing rooms", request,
                                [&](std::size_t at, const Deadline& deadline, audit::Report& part) {
                                  diffRoom(pairs[at], request, deadline, part);
                                }));
  return report;
}

}  // namespace smtroid::metroid

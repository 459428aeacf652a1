// The specification's rules on the form of one room. References to nothing are the reader's to
// find.
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "queries/review/metroid/room_rules.h"
#include "region/names/names.h"

namespace smtroid::metroid {
namespace {

/// What is not a list of objects has been reported by the reader.
std::vector<RoomInFile> objectsUnder(const RoomInFile& parent, std::string_view key) {
  std::vector<RoomInFile> objects;
  const auto list = parent.at.find(key);
  if (!list || !list->isArray()) return objects;
  std::size_t index = 0;
  for (const JsonCursor& element : list->elements()) {
    const std::string pointer = fmt::format("{}/{}/{}", parent.pointer, key, index++);
    if (element.isObject()) objects.push_back({element, pointer});
  }
  return objects;
}

class StructureChecker {
 public:
  StructureChecker(const Room& room, RoomReport& report)
      : room_(room), report_(report), root_{report.source().root().at, ""} {}

  void check() {
    checkUnique(root_, "nodes", "name");
    checkUnique(root_, "obstacles", "id");
    checkUnique(root_, "enemies", "id");
    checkUnique(root_, "strats", "id");
    checkUnique(root_, "notables", "id");
    checkUnique(root_, "notables", "name");
    checkUnique(root_, "reusableRoomwideNotable", "name");
    for (const RoomInFile& group : objectsUnder(root_, "enemies")) checkEnemies(group);
    checkStratNames();
    for (const Strat& strat : room_.strats) checkExclusiveKeys(strat);
    if (room_.unknown) return;
    checkLinks();
    if (root_.at.find("roomEnvironments"))
      checkEnvironments(room_.heated, "/roomEnvironments", "The room");
    for (std::size_t node = 0; node < room_.nodes.size(); ++node) checkDoorEnvironments(node);
  }

 private:
  void checkUnique(const RoomInFile& parent, std::string_view list, std::string_view key) {
    std::set<std::string> seen;
    for (const RoomInFile& object : objectsUnder(parent, list)) {
      const std::string text = labelAt(object.at, key);
      if (text.empty() || seen.insert(text).second) continue;
      report_.add(Kind::DuplicateName, Severity::Error, object.pointer,
                  fmt::format("Two {} have the {} {}. Change one.", list, key, text));
    }
  }

  void checkStratNames() {
    std::set<std::tuple<std::size_t, std::size_t, std::string>> seen;
    for (const Strat& strat : room_.strats) {
      if (seen.emplace(strat.from, strat.to, strat.name).second) continue;
      report_.add(Kind::DuplicateName, Severity::Note, strat,
                  "Another strat on the link has the same name, so routes cannot tell them apart.");
    }
  }

  void checkEnemies(const RoomInFile& group) {
    checkUnique(group, "farmCycles", "name");
    for (const auto& [first, second] :
         {std::pair("homeNodes", "betweenNodes"), std::pair("dropRequires", "farmCycles")}) {
      if (!group.at.find(first) || !group.at.find(second)) continue;
      report_.add(Kind::ExclusiveKeys, Severity::Error, group.pointer,
                  fmt::format("An enemy group has both {} and {}. Remove one.", first, second));
    }
    const auto between = group.at.find("betweenNodes");
    if (between && between->isArray() && between->elements().size() != 2) {
      report_.add(Kind::Malformed, Severity::Error, group.pointer + "/betweenNodes",
                  "An enemy group's betweenNodes must name exactly two nodes.");
    }
  }

  void checkExclusiveKeys(const Strat& strat) {
    const auto exclude = [&](bool both, const char* first, const char* second) {
      if (!both) return;
      report_.add(Kind::ExclusiveKeys, Severity::Error, strat,
                  fmt::format("It has both {} and {}. Remove one.", first, second), first);
    };
    exclude(strat.startsCharged && strat.entrance, "startsWithShineCharge", "an entranceCondition");
    exclude(strat.endsCharged && strat.exit, "endsWithShineCharge", "an exitCondition");
    exclude(strat.regainsMobility && strat.entrance, "gModeRegainMobility", "an entranceCondition");
  }

  void checkLinks() {
    if (room_.links.empty()) return;
    std::set<std::pair<int, int>> used;
    for (const Strat& strat : room_.strats) {
      used.emplace(room_.nodes[strat.from].id, room_.nodes[strat.to].id);
      if (std::ranges::count(room_.links, std::pair(strat.from, strat.to)) > 0) continue;
      report_.add(Kind::DanglingReference, Severity::Warning, strat,
                  "Its link is not among the room's links. Add it there, or correct it here.");
    }
    for (const RoomInFile& link : objectsUnder(root_, "links")) {
      for (const RoomInFile& to : objectsUnder(link, "to")) {
        const std::pair ends(link.at["from"].integer(), to.at["id"].integer());
        if (used.contains(ends)) continue;
        report_
            .add(Kind::EmptyLink, Severity::Warning, to.pointer,
                 fmt::format("The link from {} to {} has no strat. Add one, or remove the link.",
                             ends.first, ends.second))
            .link = ends;
      }
    }
  }

  template <class Value>
  void checkEnvironments(const std::vector<ByEntrance<Value>>& environments,
                         const std::string& pointer, const std::string& owner) {
    for (std::size_t node = 0; node < room_.nodes.size(); ++node) {
      if (!room_.nodes[node].canEnter()) continue;
      const auto count = std::ranges::count_if(environments, [&](const ByEntrance<Value>& one) {
        return one.entrances.empty() || std::ranges::count(one.entrances, node) > 0;
      });
      if (count == 1) continue;
      report_.add(Kind::Environment, Severity::Error, pointer,
                  fmt::format("{} has {} environments for coming in at node {}, and must have one.",
                              owner, count, room_.nodes[node].id));
    }
  }

  void checkDoorEnvironments(std::size_t index) {
    const Node& node = room_.nodes[index];
    const std::string pointer = fmt::format("/nodes/{}", index);
    const std::string owner = fmt::format("Node {}", node.id);
    const bool needsOne = node.type == Node::Type::Door && node.subType != "elevator";
    if (!node.physics.empty() && !needsOne) {
      report_.add(Kind::Environment, Severity::Error, pointer,
                  owner + " has doorEnvironments, which only a door that is no elevator may have.");
    } else if (!node.physics.empty()) {
      checkEnvironments(node.physics, pointer + "/doorEnvironments", owner);
    } else if (needsOne && std::ranges::any_of(room_.nodes, [](const Node& other) {
                 return !other.physics.empty();
               })) {
      report_.add(Kind::Environment, Severity::Warning, pointer,
                  owner + " is a door with no doorEnvironments, so it is taken to be in air.");
    }
  }

  const Room& room_;
  RoomReport& report_;
  /// Pointers start from the room here.
  RoomInFile root_;
};

}  // namespace

void checkStructure(const Room& room, RoomReport& report) {
  StructureChecker(room, report).check();
}

}  // namespace smtroid::metroid

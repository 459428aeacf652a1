// The rule changes that name a place: locks, obstacles, strats, and the flags that they set.
#include <fmt/core.h>

#include <climits>
#include <limits>
#include <set>
#include <utility>

#include "region/metroid/lower/move_lowering.h"
#include "region/metroid/read/strat_reader.h"
#include "region/metroid/rules/rule_editor.h"
#include "region/support/error.h"
#include "region/support/lists.h"

namespace smtroid::metroid {
namespace {

void unlock(Node& node) {
  node.locks.clear();
  node.color = DoorColor::Blue;
}

WrittenCaveat caveatOfEstimate(const Room& room, const std::string& strat) {
  return {{fmt::format("{} is an unplayed estimate, so a yes that takes it may not hold",
                       quote(room.name + "/" + strat)),
           Caveat::Doubts::Yes},
          {{"rooms", Json::array({room.id})}, {"strat", strat}}};
}

std::optional<std::size_t> nodeUnder(const Json& entry, const std::string& key, const Room& room) {
  std::optional<std::size_t> node;
  readKey(entry, key, [&](const Json& id) {
    node = room.nodeWithId(asInt(id, 0, INT_MAX));
    if (!node) throw InputError(fmt::format("{} has no node {}", quote(room.name), describe(id)));
  });
  return node;
}

}  // namespace

void RuleEditor::setStart(const Json& place) {
  attempt([&] {
    const NodeRef start = node(place);
    data_.catalog.startingRoom = data_.rooms[start.room]->name;
    data_.catalog.startingNode = data_.node(start).id;
  });
}

void RuleEditor::dropLocks(const Json& places) {
  std::set<NodeRef> named;
  const Json list = places.is_object() ? fields(places, {"allDoorsBut"})["allDoorsBut"] : places;
  forEach(list, [&](const Json& place) { named.insert(node(place)); });
  for (std::size_t index = 0; index < data_.rooms.size(); ++index) {
    Room* edited = nullptr;
    for (std::size_t at = 0; at < data_.rooms[index]->nodes.size(); ++at) {
      const Node& old = data_.node({index, at});
      const bool listed = named.contains({index, at});
      const bool chosen = places.is_object() ? old.type == Node::Type::Door && !listed : listed;
      if (!chosen || (old.locks.empty() && old.color == DoorColor::Blue)) continue;
      if (edited == nullptr) edited = &data_.edit(index);
      unlock(edited->nodes[at]);
    }
  }
}

void RuleEditor::addLocks(const Json& locks) {
  forEach(locks, [&](const Json& entry) {
    const Json object = fields(entry, {"at", "name", "requires"}, {"while"});
    const NodeRef at = node(object["at"]);
    Room& edited = data_.edit(at.room);
    Lock lock;
    lock.name = asString(object["name"]);
    lock.type = "gameFlag";
    readKey(object, "while", [&](const Json& value) { lock.condition = need(value, &edited); });
    lock.unlockStrats = {standingAt(at.node, "Base")};
    lock.unlockStrats.front().need = need(object["requires"], &edited);
    edited.nodes[at.node].locks.push_back(std::move(lock));
  });
}

void RuleEditor::stopLocksSetting(const Json& names) {
  std::vector<FactId> stopped;
  attempt([&] { stopped = flags(names); });
  const auto isStopped = [&](FactId flag) { return std::ranges::count(stopped, flag) > 0; };
  const auto setsOne = [&](const Lock& lock) {
    return std::ranges::any_of(lock.yields, isStopped);
  };
  const auto hasOne = [&](const Node& at) { return std::ranges::any_of(at.locks, setsOne); };
  for (std::size_t index = 0; index < data_.rooms.size(); ++index) {
    if (std::ranges::none_of(data_.rooms[index]->nodes, hasOne)) continue;
    for (Node& at : data_.edit(index).nodes) {
      for (Lock& lock : at.locks) std::erase_if(lock.yields, isStopped);
    }
  }
}

void RuleEditor::setOnUnlocking(const Json& entries) {
  forEach(entries, [&](const Json& entry) {
    const Json object = fields(entry, {"at", "sets"});
    const NodeRef at = node(object["at"]);
    const std::vector<FactId> sets = flags(object["sets"]);
    if (data_.node(at).locks.empty()) throw InputError("there is no lock here");
    for (Lock& lock : data_.edit(at.room).nodes[at.node].locks) append(lock.yields, sets);
  });
}

void RuleEditor::setOnLeaving(const Json& entries) {
  forEach(entries, [&](const Json& entry) {
    const Json object = fields(entry, {"at", "sets"});
    const NodeRef at = node(object["at"]);
    const std::vector<FactId> sets = flags(object["sets"]);
    if (!data_.node(at).canLeave()) throw InputError("this is not a way out of the room");
    Room& edited = data_.edit(at.room);
    // The implicit way out has no effects, so it is written out.
    if (std::exchange(edited.nodes[at.node].implicit.leaveNormally, false)) {
      Strat& plain = edited.strats.emplace_back(standingAt(at.node, "Leave Normally"));
      plain.implicit = true;
      plain.exit = std::make_shared<Exit>();
    }
    for (Strat& strat : edited.strats) {
      if (strat.to == at.node && leaves(strat)) append(strat.setsFlags, sets);
    }
  });
}

void RuleEditor::addStrats(const Json& entries) {
  forEach(entries, [&](const Json& entry) {
    Json strat = asObject(entry);
    Room& edited = data_.edit(room(member(strat, "room")));
    bool estimate = false;
    readKey(strat, "estimate", [&](const Json& value) { estimate = asBool(value); });
    strat.erase("room");
    strat.erase("estimate");
    const JsonDocument document("the strat", Json{{"strats", Json::array({strat})}}.dump());
    Unknowns unknowns;
    NeedReader reader(data_.catalog, unknowns, &edited);
    Strat read = readStrats(reader, document.root(), "strats", "", std::nullopt).front();
    unknowns.throwIfAny();
    read.pointer.clear();  // It is not in the room's file.
    read.estimate = estimate;
    const auto isItsTwin = [&](const Strat& other) {
      return other.estimate && other.name == read.name;
    };
    if (estimate && std::ranges::none_of(edited.strats, isItsTwin)) {
      effects_.caveats.push_back(caveatOfEstimate(edited, read.name));
    }
    edited.strats.push_back(std::move(read));
  });
}

void RuleEditor::restrictStrats(const Json& entries) {
  forEach(entries, [&](const Json& entry) {
    const Json object = fields(entry, {"room", "requires"}, {"from", "to", "sets"});
    Room& edited = data_.edit(room(object["room"]));
    const auto from = nodeUnder(object, "from", edited);
    const auto to = nodeUnder(object, "to", edited);
    const std::vector<FactId> sets = flags(object.value("sets", Json::array()));
    const Need added = need(object["requires"], &edited);
    for (Strat& strat : edited.strats) {
      // One end alone means the strats that leave that node, or come to it.
      const bool stays = strat.from == strat.to && from.has_value() != to.has_value();
      const bool linked =
          from.value_or(strat.from) == strat.from && to.value_or(strat.to) == strat.to && !stays;
      const bool setting = sets.empty() || std::ranges::find_first_of(strat.setsFlags, sets) !=
                                               strat.setsFlags.end();
      if (linked && setting) strat.need = {need::All{{added, strat.need}}};
    }
  });
}

void RuleEditor::addObstacles(const Json& entries) {
  forEach(entries, [&](const Json& entry) {
    const Json object = fields(entry, {"room", "name"});
    const std::string& name = asString(object["name"]);
    std::vector<std::string>& obstacles = data_.edit(room(object["room"])).obstacles;
    if (std::ranges::count(obstacles, name) > 0) return;
    if (obstacles.size() == std::numeric_limits<decltype(Strat::clearsObstacles)>::digits) {
      throw InputError("the room can have no more obstacles");
    }
    obstacles.push_back(name);
  });
}

void RuleEditor::setAtDoors(const Json& entries) {
  forEach(entries, [&](const Json& entry) {
    const Json object = fields(entry, {"name", "requires", "sets"});
    const std::string& name = asString(object["name"]);
    const Need required = need(object["requires"]);
    const std::vector<FactId> sets = flags(object["sets"]);
    for (std::size_t index = 0; index < data_.rooms.size(); ++index) {
      Room& edited = data_.edit(index);
      for (std::size_t at = 0; at < edited.nodes.size(); ++at) {
        if (!edited.nodes[at].canLeave()) continue;
        Strat& strat = edited.strats.emplace_back(standingAt(at, name));
        strat.need = required;
        strat.setsFlags = sets;
      }
    }
  });
}

}  // namespace smtroid::metroid

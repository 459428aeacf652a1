// The rule changes to doors: where they lead, their colours, and what opens them.
#include <fmt/core.h>

#include <climits>

#include "region/metroid/rules/rule_editor.h"
#include "region/support/error.h"

namespace smtroid::metroid {

void RuleEditor::addDoors(const Json& entries) {
  forEach(entries, [&](const Json& entry) {
    const Json object = fields(entry, {"room", "id", "name", "like"});
    const Node& model = data_.node(node(object["like"]));
    if (model.type != Node::Type::Door) throw InputError(R"("like" is not a door)");
    Node door;
    door.id = asInt(object["id"], 0, INT_MAX);
    door.name = asString(object["name"]);
    door.type = Node::Type::Door;
    door.subType = "blue";
    door.orientation = model.orientation;
    if (!model.physics.empty()) door.physics = {{model.physics.front().value, {}}};
    Room& edited = data_.edit(room(object["room"]));
    if (edited.nodeWithId(door.id)) {
      throw InputError(fmt::format("{} already has a node {}", quote(edited.name), door.id));
    }
    edited.nodes.push_back(std::move(door));
    map_.reset();  // It does not know the new name.
  });
}

void RuleEditor::connect(const Json& connections) {
  attempt([&] { map().connect(connections, MapEditor::Extent::Part); });
}

void RuleEditor::colorDoors(const Json& doors) {
  attempt([&] { map().colorDoors(doors); });
}

void RuleEditor::setRedDoors(const Json& name) {
  effects_.mechanics.oneMissileRedDoors =
      spelt("kind of red door", asString(name), {"vanilla", "oneMissile"}) == "oneMissile";
}

void RuleEditor::openDoorsWhen(const Json& requirement) {
  attempt([&] { effects_.mechanics.doorsOpen = need(requirement); });
}

void RuleEditor::addTwinExits(const Json& pairs) { readTwins(pairs, effects_.twins.exits); }
void RuleEditor::addTwinLocks(const Json& pairs) { readTwins(pairs, effects_.twins.locks); }

void RuleEditor::readTwins(const Json& pairs, std::vector<Connection>& twins) {
  forEach(pairs, [&](const Json& entry) {
    const Json object = fields(entry, {"at", "follows"});
    twins.push_back({node(object["at"]), node(object["follows"])});
  });
}

}  // namespace smtroid::metroid

// The rule change that swaps items for another requirement, wherever they are asked for together.
#include <set>

#include "region/metroid/rules/rule_editor.h"
#include "region/support/error.h"

namespace smtroid::metroid {
namespace {

class Replacement {
 public:
  Replacement(std::set<ItemId> items, Need with)
      : items_(std::move(items)), with_(std::move(with)) {}

  void applyTo(Need& root) const {
    if (items_.size() == 1 && isReplaced(root)) {
      root = with_;
    } else if (auto* any = std::get_if<need::Any>(&root.value)) {
      applyTo(any->options);
    } else if (auto* negation = std::get_if<need::Not>(&root.value)) {
      applyTo(negation->parts);
    } else if (auto* all = std::get_if<need::All>(&root.value)) {
      applyTo(all->parts);
      if (items_.size() > 1) replaceTogether(all->parts);
    }
  }

  void applyTo(Tech& tech) const {
    applyTo(tech.techRequires);
    applyTo(tech.otherRequires);
  }

  void applyTo(Room& room) const {
    applyTo(room.strats);
    for (Node& node : room.nodes) {
      applyTo(node.interaction);
      for (Node::View& view : node.views) applyTo(view.strats);
      for (Lock& lock : node.locks) {
        applyTo(lock.condition);
        applyTo(lock.unlockStrats);
      }
    }
    for (EnemyGroup& group : room.enemies) {
      applyTo(group.present);
      applyTo(group.dropRequires);
      for (EnemyGroup::FarmCycle& cycle : group.farmCycles) applyTo(cycle.need);
    }
  }

  void applyTo(Data& data) const {
    Catalog& catalog = data.catalog;
    for (const HelperId id : catalog.helpers.ids()) applyTo(catalog.helpers[id].need);
    for (const TechId id : catalog.techs.ids()) applyTo(catalog.techs[id]);
    for (const WeaponId id : catalog.weapons.ids()) applyTo(catalog.weapons[id].useRequires);
    for (std::size_t room = 0; room < data.rooms.size(); ++room) applyTo(data.edit(room));
  }

 private:
  void applyTo(Strat& strat) const {
    applyTo(strat.need);
    for (DoorUnlock& unlock : strat.unlocksDoors) applyTo(unlock.need);
  }

  template <class Part>
  void applyTo(std::vector<Part>& parts) const {
    for (Part& part : parts) applyTo(part);
  }

  bool isReplaced(const Need& part) const {
    const auto* equipment = std::get_if<need::Equipment>(&part.value);
    return equipment != nullptr && items_.contains(equipment->item);
  }

  void replaceTogether(std::vector<Need>& parts) const {
    std::set<ItemId> found;
    for (const Need& part : parts) {
      if (isReplaced(part)) found.insert(std::get<need::Equipment>(part.value).item);
    }
    if (found != items_) return;
    std::erase_if(parts, [&](const Need& part) { return isReplaced(part); });
    parts.insert(parts.begin(), with_);
  }

  std::set<ItemId> items_;
  Need with_;
};

}  // namespace

void RuleEditor::replace(const Json& entries) {
  forEach(entries, [&](const Json& entry) {
    const Json object = fields(entry, {"items", "with"}, {"room", "tech"});
    std::set<ItemId> items;
    for (const std::string& name : asStrings(object["items"])) items.insert(item(name));
    if (items.empty()) throw InputError(R"("items" is empty)");
    const Replacement replacement(std::move(items), need(object["with"]));
    readKey(object, "room", [&](const Json& name) { replacement.applyTo(data_.edit(room(name))); });
    readKey(object, "tech", [&](const Json& name) {
      replacement.applyTo(data_.catalog.techs[tech(asString(name))]);
    });
    if (!object.contains("room") && !object.contains("tech")) replacement.applyTo(data_);
  });
}

}  // namespace smtroid::metroid

#include "region/metroid/rules/need_roots.h"

namespace smtroid::metroid {
namespace {

void rewriteStrats(std::vector<Strat>& strats, const NeedRewrite& rewrite) {
  for (Strat& strat : strats) {
    rewrite(strat.need);
    for (DoorUnlock& unlock : strat.unlocksDoors) rewrite(unlock.need);
  }
}

}  // namespace

void rewriteRoots(Tech& tech, const NeedRewrite& rewrite) {
  rewrite(tech.techRequires);
  rewrite(tech.otherRequires);
}

void rewriteRoots(Room& room, const NeedRewrite& rewrite) {
  rewriteStrats(room.strats, rewrite);
  for (Node& node : room.nodes) {
    rewrite(node.interaction);
    for (Node::View& view : node.views) rewriteStrats(view.strats, rewrite);
    for (Lock& lock : node.locks) {
      rewrite(lock.condition);
      rewriteStrats(lock.unlockStrats, rewrite);
    }
  }
  for (EnemyGroup& group : room.enemies) {
    rewrite(group.present);
    rewrite(group.dropRequires);
    for (EnemyGroup::FarmCycle& cycle : group.farmCycles) rewrite(cycle.need);
  }
}

void rewriteRoots(Data& data, const NeedRewrite& rewrite) {
  Catalog& catalog = data.catalog;
  for (const HelperId id : catalog.helpers.ids()) rewrite(catalog.helpers[id].need);
  for (const TechId id : catalog.techs.ids()) rewriteRoots(catalog.techs[id], rewrite);
  for (const WeaponId id : catalog.weapons.ids()) rewrite(catalog.weapons[id].useRequires);
  for (std::size_t room = 0; room < data.rooms.size(); ++room) {
    rewriteRoots(data.edit(room), rewrite);
  }
}

}  // namespace smtroid::metroid

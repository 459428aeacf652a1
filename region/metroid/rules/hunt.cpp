// The rule change for a scavenger hunt: each of its stops waits for the one before.
#include "region/metroid/rules/rule_editor.h"
#include "region/support/error.h"

namespace smtroid::metroid {
namespace {

void holdBackItem(Room& room, std::size_t node, const Need& before) {
  Need& interaction = room.nodes[node].interaction;
  interaction = {need::All{{before, interaction}}};
  // A strat that takes the item on its way can still be used, and passes through it.
  std::vector<Strat> passing;
  for (Strat& strat : room.strats) {
    if (std::ranges::count(strat.collects, node) == 0) continue;
    Strat& copy = passing.emplace_back(strat);
    std::erase(copy.collects, node);
    copy.name += " (Before the Item's Turn)";
    copy.id.reset();
    strat.need = {need::All{{before, strat.need}}};
  }
  room.strats.insert(room.strats.end(), passing.begin(), passing.end());
}

void holdBackFlag(Data& data, FactId flag, const Need& before) {
  const auto setsIt = [&](const Strat& strat) {
    return std::ranges::count(strat.setsFlags, flag) > 0;
  };
  const auto yieldsIt = [&](const Node& node) { return std::ranges::count(node.yields, flag) > 0; };
  for (std::size_t index = 0; index < data.rooms.size(); ++index) {
    if (std::ranges::none_of(data.rooms[index]->strats, setsIt) &&
        std::ranges::none_of(data.rooms[index]->nodes, yieldsIt)) {
      continue;
    }
    Room& room = data.edit(index);
    for (Strat& strat : room.strats) {
      if (setsIt(strat)) strat.need = {need::All{{before, strat.need}}};
    }
    for (Node& node : room.nodes) {
      if (yieldsIt(node)) node.interaction = {need::All{{before, node.interaction}}};
    }
  }
}

}  // namespace

void RuleEditor::setHunt(const Json& stops) {
  std::optional<Need> before;
  forEach(stops, [&](const Json& stop) {
    const auto flag = stop.is_string() ? data_.catalog.flags.find(asString(stop)) : std::nullopt;
    if (flag) {
      if (before) holdBackFlag(data_, *flag, *before);
      before = {need::Flag{*flag}};
      return;
    }
    const NodeRef at = map().location(stop);
    if (before) holdBackItem(data_.edit(at.room), at.node, *before);
    before = collected(stop);
  });
}

}  // namespace smtroid::metroid

#include "region/metroid/rules/errands.h"

#include <fmt/core.h>

#include <map>
#include <set>

#include "region/support/lists.h"

namespace smtroid::metroid {
namespace {

/// For each map tile at which the room has nodes, those nodes. A set that includes another is left
/// out, since whoever stands at one of the smaller has stood at one of the larger.
std::set<std::set<std::size_t>> nodesByTile(const Room& room) {
  std::map<std::pair<std::size_t, std::size_t>, std::set<std::size_t>> tiles;
  for (std::size_t node = 0; node < room.nodes.size(); ++node) {
    const TileMask& mask = room.nodes[node].tiles;
    for (std::size_t y = 0; y < mask.size(); ++y) {
      for (std::size_t x = 0; x < mask[y].size(); ++x) {
        if (mask[y][x] == kAtNode) tiles[{x, y}].insert(node);
      }
    }
  }
  std::set<std::set<std::size_t>> least;
  for (const auto& tile : tiles) {
    const auto isSmaller = [&](const auto& other) {
      return other.second != tile.second && std::ranges::includes(tile.second, other.second);
    };
    if (std::ranges::none_of(tiles, isSmaller)) least.insert(tile.second);
  }
  return least;
}

template <class Nodes>
std::vector<NodeRef> inRoom(std::size_t room, const Nodes& nodes) {
  return mapped(nodes, [&](std::size_t node) { return NodeRef{room, node}; });
}

}  // namespace

Strat standingAt(std::size_t node, std::string name) {
  Strat strat;
  strat.name = std::move(name);
  strat.from = strat.to = node;
  strat.keepsFlashSuit = strat.keepsBlueSuit = true;
  return strat;
}

Need Errands::at(const std::vector<NodeRef>& nodes, const Need& need) {
  if (nodes.empty()) return {need::Any{}};
  const std::string stem = fmt::format("{}: {}", objective_, data_.rooms[nodes.front().room]->name);
  std::string name = stem;
  for (int number = 2; data_.catalog.flags.find(name); ++number) {
    name = fmt::format("{} ({})", stem, number);
  }
  const FactId flag = data_.catalog.flags.define({name});
  std::map<std::size_t, Room*> edited;
  for (const NodeRef node : nodes) {
    Room*& room = edited[node.room];
    if (room == nullptr) room = &data_.edit(node.room);
    Strat& strat = room->strats.emplace_back(standingAt(node.node, strat_));
    strat.need = need;
    strat.setsFlags = {flag};
  }
  return {need::Flag{flag}};
}

Need Errands::enter(const std::vector<std::size_t>& rooms) {
  std::vector<NodeRef> nodes;
  for (const std::size_t room : rooms) append(nodes, nodesOf(room));
  return at(nodes, {});
}

Need Errands::explore(std::size_t room, ObjectiveBound bound) {
  need::All all;
  if (bound == ObjectiveBound::Inner) {
    for (const auto& nodes : nodesByTile(*data_.rooms[room])) {
      all.parts.push_back(at(inRoom(room, nodes), {}));
    }
  }
  return all.parts.empty() ? enter({room}) : Need{std::move(all)};
}

Need Errands::kill(std::size_t room, const std::vector<EnemyId>& enemies, ObjectiveBound bound) {
  std::vector<EnemyGroup> groups = data_.rooms[room]->enemies;
  std::erase_if(groups, [&](const EnemyGroup& group) {
    return std::ranges::count(enemies, group.enemy) == 0;
  });
  need::All all;
  for (const EnemyGroup& group : groups) {
    all.parts.push_back(
        bound == ObjectiveBound::Inner
            ? at(inRoom(room, group.nodes), {need::All{{group.present, killing(group)}}})
            : Need{need::All{{group.present, armedAgainst(group.enemy)}}});
  }
  const bool done = bound == ObjectiveBound::Inner || groups.empty();
  return done ? Need{std::move(all)} : at(nodesOf(room), {std::move(all)});
}

std::vector<NodeRef> Errands::nodesOf(std::size_t room) const {
  std::vector<NodeRef> nodes;
  for (std::size_t node = 0; node < data_.rooms[room]->nodes.size(); ++node) {
    nodes.push_back({room, node});
  }
  return nodes;
}

Need Errands::armedAgainst(EnemyId enemy) const {
  const Catalog& catalog = data_.catalog;
  need::Any any;
  for (const WeaponId weapon : catalog.weapons.ids()) {
    if (catalog.enemies[enemy].damageFrom[weapon] > 0) {
      any.options.push_back(catalog.weapons[weapon].useRequires);
    }
  }
  return {std::move(any)};
}

Need Errands::killing(const EnemyGroup& group) const {
  need::EnemyKill kill;
  kill.groups = {std::vector(static_cast<std::size_t>(group.quantity), group.enemy)};
  kill.weapons = data_.catalog.usualWeapons();
  return {std::move(kill)};
}

}  // namespace smtroid::metroid

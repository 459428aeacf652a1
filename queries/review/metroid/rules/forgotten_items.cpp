// `missing-item` and `sibling-requirement`: a strat can do without an item that its own words, or
// its siblings, suggest that it needs.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "queries/review/diff/phrase.h"
#include "queries/review/metroid/need_walks.h"
#include "queries/review/metroid/room_rules.h"

namespace smtroid::metroid {
namespace {

NeedTest asksFor(ItemId item) {
  return [item](const Need& need) {
    return is<need::Equipment>(need) && std::get<need::Equipment>(need.value).item == item;
  };
}

/// A route through the part, or the strat if that is null, for a player who lacks the item.
std::optional<Evidence> routeWithout(ItemId item, RoomTrial& trial, const Move& move,
                                     const Need* part) {
  const Strat& strat = *move.strat;
  const std::string& name = trial.catalog().equipment[item].name;
  const auto leavesBy = [&](Exit::Kind kind) { return strat.exit && strat.exit->kind == kind; };
  // The door asks for these.
  if ((name == "SpaceJump" && leavesBy(Exit::Kind::SpaceJumping)) ||
      (name == "SpringBall" && leavesBy(Exit::Kind::SpringBallBounce))) {
    return std::nullopt;
  }
  return trial.routeThrough(
      move, allOf({negationOf({need::Equipment{item}}),
                   part != nullptr ? forcedThrough(strat.need, *part) : strat.need}));
}

/// The helpers whose name ends with an item that only some of their arms ask for.
std::map<HelperId, ItemId> helpersThatWaive(const Catalog& catalog) {
  std::map<HelperId, ItemId> helpers;
  for (const ItemId item : catalog.equipment.ids()) {
    for (const HelperId id : catalog.helpers.ids()) {
      const Helper& helper = catalog.helpers[id];
      if (helper.name.ends_with(catalog.equipment[item].name) &&
          mayInvolve(catalog, helper.need, asksFor(item)) &&
          !mustInvolve(catalog, helper.need, asksFor(item))) {
        helpers[id] = item;
      }
    }
  }
  return helpers;
}

IdSet<ItemId> itemsNeededBy(const Catalog& catalog, const Need& need) {
  IdSet<ItemId> items;
  for (const ItemId item : catalog.equipment.ids()) {
    if (!catalog.equipment[item].implicit && mustInvolve(catalog, need, asksFor(item)))
      items.insert(item);
  }
  return items;
}

/// For each need that lacks an item which at least two others all have, and that has no item in its
/// place: its position, and the item.
std::vector<std::pair<std::size_t, ItemId>> oddOnesAmong(const Catalog& catalog,
                                                         const std::vector<const Need*>& needs) {
  constexpr std::size_t kFewest = 3;
  if (needs.size() < kFewest) return {};
  std::vector<IdSet<ItemId>> items;
  std::map<ItemId, std::size_t> users;
  for (const Need* need : needs) {
    for (const ItemId item : items.emplace_back(itemsNeededBy(catalog, *need)).members())
      ++users[item];
  }
  std::vector<std::pair<std::size_t, ItemId>> odd;
  for (std::size_t at = 0; at < needs.size(); ++at) {
    if (std::ranges::any_of(items[at].members(),
                            [&](ItemId item) { return users[item] < needs.size(); }))
      continue;
    for (const auto& [item, count] : users) {
      if (count == needs.size() - 1 && !items[at].contains(item)) odd.emplace_back(at, item);
    }
  }
  return odd;
}

/// It crosses the room on foot: not in G-mode, which morphs without the item, and not by a
/// teleport.
bool isComparable(const Catalog& catalog, const Move& move) {
  using In = Entrance::Kind;
  constexpr std::array kOnFoot = {In::Normally, In::Running, In::Jumping, In::Shinecharging,
                                  In::Shinecharged};
  const Strat& strat = *move.strat;
  return move.role == Move::Role::Travel && strat.from != strat.to &&
         (!strat.entrance || std::ranges::count(kOnFoot, strat.entrance->kind) > 0) &&
         !mustInvolve(catalog, strat.need, namedAnyOf(catalog, {"canGMode"}));
}

/// Whether the strat, or its arm, has something in the item's place.
bool hasAStandIn(const Catalog& catalog, const Strat& strat, const Need* arm,
                 const std::string& item) {
  // An obstacle that is cleared stands for whatever it took to clear it.
  const NeedTest cleared = [](const Need& need) {
    return is<need::Obstacles>(need) && std::get<need::Obstacles>(need.value).cleared;
  };
  const NeedTest costs = [](const Need& need) {
    return is<need::Hazard>(need) || is<need::EnemyDamage>(need) || is<need::Shinespark>(need) ||
           is<need::ChargeFrames>(need) || is<need::CycleFrames>(need);
  };
  const auto entrance = strat.entrance ? strat.entrance->kind : Entrance::Kind::Normally;
  return (arm != nullptr ? mayInvolve(catalog, *arm, eitherOf(cleared, costs))
                         : mayInvolve(catalog, strat.need, cleared)) ||
         (item == "SpeedBooster" && entrance != Entrance::Kind::Normally) ||
         (item == "Morph" && (entrance == Entrance::Kind::GMode ||
                              mustInvolve(catalog, strat.need, namedAnyOf(catalog, {"canGMode"}))));
}

void reportOddOne(RoomTrial& trial, const Move& move, const Need* arm, ItemId item,
                  RoomReport& report) {
  const std::string& name = trial.catalog().equipment[item].name;
  if (hasAStandIn(trial.catalog(), *move.strat, arm, name)) return;
  auto route = routeWithout(item, trial, move, arm);
  if (!route) return;
  const audit::Clause spelt =
      arm != nullptr ? report.source().clauseOf(*move.strat, *arm) : audit::Clause();
  audit::Finding& finding = report.add(
      Kind::SiblingRequirement, Severity::Note, *move.strat,
      arm != nullptr
          ? fmt::format("Every other arm of its `or` needs {}, and {} does not.", name,
                        audit::abridged(spelt.text))
          : fmt::format("Every comparable strat on the link needs {}, and this one does not.",
                        name),
      name + spelt.text);
  if (arm != nullptr) finding.line = spelt.line;
  finding.route = std::move(route);
}

void checkSiblingArms(RoomTrial& trial, const Move& move, RoomReport& report) {
  for (const auto* any : allWithin<need::Any>(move.strat->need)) {
    const auto arms = mapped(any->options, [](const Need& arm) { return &arm; });
    for (const auto& [at, item] : oddOnesAmong(trial.catalog(), arms))
      reportOddOne(trial, move, arms[at], item, report);
  }
}

}  // namespace

void findMissingItems(RoomTrial& trial, RoomReport& report) {
  const Catalog& catalog = trial.catalog();
  const std::map<HelperId, ItemId> helpers = helpersThatWaive(catalog);
  // The fault lies in the helper, so one strat of a room is enough to show it.
  std::set<HelperId> shown;
  for (const Move& move : trial.written()) {
    forEachNeed(move.strat->need, [&](const Need& need) {
      const auto* call = std::get_if<need::Helper>(&need.value);
      if (call == nullptr || !helpers.contains(call->helper) || shown.contains(call->helper))
        return;
      const ItemId item = helpers.at(call->helper);
      auto route = routeWithout(item, trial, move, &need);
      if (!route) return;
      shown.insert(call->helper);
      const std::string& name = catalog.helpers[call->helper].name;
      report.warn(Kind::MissingItem, *move.strat, std::move(*route),
                  fmt::format("It uses {0}, and can run without {1}, which only some arms of that "
                              "helper ask for. Have the helper ask for {1} in all of them.",
                              name, catalog.equipment[item].name),
                  name);
    });
  }
}

void findOddSiblings(RoomTrial& trial, RoomReport& report) {
  std::map<std::pair<std::size_t, std::size_t>, std::vector<const Move*>> links;
  for (const Move& move : trial.written()) {
    checkSiblingArms(trial, move, report);
    if (isComparable(trial.catalog(), move))
      links[{move.strat->from, move.strat->to}].push_back(&move);
  }
  for (const auto& [link, moves] : links) {
    const auto needs = mapped(moves, [](const Move* move) { return &move->strat->need; });
    for (const auto& [at, item] : oddOnesAmong(trial.catalog(), needs))
      reportOddOne(trial, *moves[at], nullptr, item, report);
  }
}

}  // namespace smtroid::metroid

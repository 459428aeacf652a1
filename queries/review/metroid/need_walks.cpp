#include "queries/review/metroid/need_walks.h"

#include <algorithm>
#include <set>

#include "region/metroid/read/renames.h"

namespace smtroid::metroid {
namespace {

enum class Arms { Some, Every };

bool involves(const Catalog& catalog, const Need& root, const NeedTest& test, Arms arms) {
  if (test(root)) return true;
  const auto within = [&](const Need& part) { return involves(catalog, part, test, arms); };
  if (const auto* all = std::get_if<need::All>(&root.value)) {
    return std::ranges::any_of(all->parts, within);
  }
  if (const auto* any = std::get_if<need::Any>(&root.value)) {
    return arms == Arms::Every ? !any->options.empty() && std::ranges::all_of(any->options, within)
                               : std::ranges::any_of(any->options, within);
  }
  if (const auto* helper = std::get_if<need::Helper>(&root.value)) {
    return within(catalog.helpers[helper->helper].need);
  }
  const auto* tech = std::get_if<need::Tech>(&root.value);
  return tech != nullptr && (within(catalog.techs[tech->tech].techRequires) ||
                             (!tech->bare && within(catalog.techs[tech->tech].otherRequires)));
}

void addConjuncts(const Need& root, const Need* through, std::vector<const Need*>& conjuncts) {
  if (const auto* all = std::get_if<need::All>(&root.value)) {
    for (const Need& part : all->parts) addConjuncts(part, through, conjuncts);
    return;
  }
  if (const auto* any = std::get_if<need::Any>(&root.value); any != nullptr && through != nullptr) {
    for (const Need& arm : any->options) {
      if (!holdsAny(arm, [&](const Need& need) { return &need == through; })) continue;
      addConjuncts(arm, through, conjuncts);
      return;
    }
  }
  conjuncts.push_back(&root);
}

template <class AnyRoom, class Visit>
void visitStrats(AnyRoom& room, const Visit& visit) {
  for (auto& node : room.nodes) {
    for (auto& lock : node.locks) std::ranges::for_each(lock.unlockStrats, visit);
    for (auto& view : node.views) std::ranges::for_each(view.strats, visit);
  }
  std::ranges::for_each(room.strats, visit);
}

}  // namespace

bool holdsAny(const Need& root, const NeedTest& test) {
  bool found = false;
  forEachNeed(root, [&](const Need& need) { found = found || test(need); });
  return found;
}

bool mayInvolve(const Catalog& catalog, const Need& root, const NeedTest& test) {
  return involves(catalog, root, test, Arms::Some);
}

bool mustInvolve(const Catalog& catalog, const Need& root, const NeedTest& test) {
  return involves(catalog, root, test, Arms::Every);
}

NeedTest namedAnyOf(const Catalog& catalog, const std::vector<std::string_view>& names) {
  std::set<TechId> techs;
  std::set<HelperId> helpers;
  for (const std::string_view name : names) {
    if (const auto tech = findTech(catalog, name)) techs.insert(*tech);
    if (const auto helper = findHelper(catalog, name)) helpers.insert(*helper);
  }
  return [techs, helpers](const Need& need) {
    const auto* tech = std::get_if<need::Tech>(&need.value);
    const auto* helper = std::get_if<need::Helper>(&need.value);
    return (tech != nullptr && techs.contains(tech->tech)) ||
           (helper != nullptr && helpers.contains(helper->helper));
  };
}

Need rewritten(Need root, const std::function<std::optional<Need>(const Need&)>& change) {
  if (std::optional<Need> changed = change(root)) return std::move(*changed);
  std::vector<Need>* children = nullptr;
  if (auto* all = std::get_if<need::All>(&root.value)) children = &all->parts;
  if (auto* any = std::get_if<need::Any>(&root.value)) children = &any->options;
  if (children == nullptr) return root;
  for (Need& child : *children) child = rewritten(std::move(child), change);
  return root;
}

Need avoiding(const Catalog& catalog, const Need& root, const NeedTest& test) {
  return rewritten(root, [&](const Need& need) -> std::optional<Need> {
    if (isCompound(need) || !mayInvolve(catalog, need, test)) return std::nullopt;
    if (mustInvolve(catalog, need, test)) return never();
    if (const auto* helper = std::get_if<need::Helper>(&need.value)) {
      return avoiding(catalog, catalog.helpers[helper->helper].need, test);
    }
    const need::Tech tech = std::get<need::Tech>(need.value);
    if (tech.bare) return need;
    return allOf({{need::Tech{.tech = tech.tech, .bare = true}},
                  avoiding(catalog, catalog.techs[tech.tech].otherRequires, test)});
  });
}

NeedTest eitherOf(NeedTest first, NeedTest second) {
  return [first = std::move(first), second = std::move(second)](const Need& need) {
    return first(need) || second(need);
  };
}

std::vector<const Need*> partsInvolving(const Catalog& catalog, const Need& root,
                                        const NeedTest& test) {
  std::vector<const Need*> parts;
  forEachNeed(root, [&](const Need& need) {
    if (!isCompound(need) && mustInvolve(catalog, need, test)) parts.push_back(&need);
  });
  return parts;
}

std::vector<const Need*> conjunctsOf(const Need& root, const Need* through) {
  std::vector<const Need*> conjuncts;
  addConjuncts(root, through, conjuncts);
  return conjuncts;
}

Need forcedThrough(const Need& root, const Need& part) {
  need::All all;
  for (const Need* conjunct : conjunctsOf(root, &part)) all.parts.push_back(*conjunct);
  return {std::move(all)};
}

void forEachStrat(Room& room, const std::function<void(Strat&)>& visit) {
  visitStrats(room, visit);
}

void forEachStrat(const Room& room, const std::function<void(const Strat&)>& visit) {
  visitStrats(room, visit);
}

void forEachRootNeed(Room& room, const std::function<void(Need&)>& visit) {
  visitStrats(room, [&](Strat& strat) {
    visit(strat.need);
    for (DoorUnlock& unlock : strat.unlocksDoors) visit(unlock.need);
    if (!strat.entrance || strat.entrance->platforms.empty()) return;
    auto own = std::make_shared<Entrance>(*strat.entrance);
    for (SidePlatform& platform : own->platforms) visit(platform.need);
    strat.entrance = std::move(own);
  });
  for (Node& node : room.nodes) {
    visit(node.interaction);
    for (Lock& lock : node.locks) visit(lock.condition);
  }
  for (EnemyGroup& group : room.enemies) {
    visit(group.present);
    visit(group.dropRequires);
    for (EnemyGroup::FarmCycle& cycle : group.farmCycles) visit(cycle.need);
  }
}

void forEachRootNeed(Catalog& catalog, const std::function<void(Need&)>& visit) {
  for (Helper& helper : catalog.helpers) visit(helper.need);
  for (Tech& tech : catalog.techs) {
    visit(tech.techRequires);
    visit(tech.otherRequires);
  }
}

}  // namespace smtroid::metroid

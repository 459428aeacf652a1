#include "region/metroid/read/cycles.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "region/names/names.h"
#include "region/support/overloaded.h"

namespace smtroid::metroid {
namespace {

struct Depth {
  int definitions = 0;
  int nesting = 0;
};

Depth deeper(Depth first, Depth second) {
  return {std::max(first.definitions, second.definitions), std::max(first.nesting, second.nesting)};
}

/// Each function returns the depth of what it is given.
class CycleFinder {
 public:
  explicit CycleFinder(const Catalog& catalog) : catalog_(catalog) {}

  std::optional<Cycle> find() && {
    for (const NumericId id : catalog_.numerics.ids()) depth(Number{0, Number::Op::Named, id});
    for (const HelperId id : catalog_.helpers.ids()) depth(Need{need::Helper{id}});
    for (const TechId id : catalog_.techs.ids()) depth(Need{need::Tech{id}});
    for (const WeaponId id : catalog_.weapons.ids()) depth(id);
    for (const EnemyId id : catalog_.enemies.ids()) depth(id);
    return std::move(cycle_);
  }

 private:
  template <class Measure>
  Depth enter(const std::string& name, Measure measure) {
    if (cycle_) return Depth{};
    if (const auto known = depths_.find(&name); known != depths_.end()) return known->second;
    if (const auto start = std::ranges::find(path_, &name); start != path_.end()) {
      std::string chain;
      for (auto link = start; link != path_.end(); ++link) chain += **link + " -> ";
      cycle_ = {name, fmt::format("{} calls itself: {}{}", quote(name), chain, name)};
      return Depth{};
    }
    path_.push_back(&name);
    Depth result = nesting_ > kMaxNesting ? Depth{0, nesting_} : measure();
    path_.pop_back();
    ++result.definitions;
    if (result.definitions > kMaxDefinitionDepth && !cycle_) {
      cycle_ = {name, fmt::format("{} is part of a chain of definitions more than {} deep",
                                  quote(name), kMaxDefinitionDepth)};
    }
    if (result.nesting > kMaxNesting && !cycle_) {
      cycle_ = {name,
                fmt::format("{} is part of a chain of definitions that nests more than {} deep",
                            quote(name), kMaxNesting)};
    }
    return depths_[&name] = result;
  }

  template <class Part>
  Depth deepest(const std::vector<Part>& parts) {
    Depth result;
    for (const Part& part : parts) result = deeper(result, depth(part));
    return result;
  }

  Depth depth(const Number& number) {
    ++nesting_;
    const Depth below = number.op != Number::Op::Named
                            ? deepest(number.terms)
                            : enter(catalog_.numerics[number.name].name,
                                    [&] { return depth(catalog_.numerics[number.name].value); });
    --nesting_;
    return {below.definitions, below.nesting + 1};
  }

  Depth depth(WeaponId id) {
    const Weapon& weapon = catalog_.weapons[id];
    return enter(weapon.name,
                 [&] { return deeper(depth(weapon.useRequires), depth(weapon.shotRequires)); });
  }

  Depth depth(EnemyId id) {
    return enter(catalog_.enemies[id].name, [&] {
      Depth result;
      for (const BossScenario& scenario : catalog_.enemies[id].scenarios) {
        result = deeper(result, depth(scenario.need));
        for (const auto& window : scenario.windows) result = deeper(result, depth(window.need));
        for (const auto& hit : scenario.incoming) result = deeper(result, depth(hit.avoidedBy));
      }
      return result;
    });
  }

  Depth depth(const std::vector<EnemyId>& group) { return deepest(group); }

  Depth depth(const Need& root) {
    const Overloaded below{[&](const need::All& all) { return deepest(all.parts); },
                           [&](const need::Any& any) { return deepest(any.options); },
                           [&](const need::Not& negation) { return deepest(negation.parts); },
                           [&](const need::EnemyKill& kill) {
                             return deeper(deepest(kill.weapons), deepest(kill.groups));
                           },
                           [&](const need::Helper& call) {
                             const Helper& helper = catalog_.helpers[call.helper];
                             return enter(helper.name, [&] { return depth(helper.need); });
                           },
                           [&](const need::Tech& call) {
                             const Tech& tech = catalog_.techs[call.tech];
                             return enter(tech.name, [&] {
                               return deeper(depth(tech.techRequires), depth(tech.otherRequires));
                             });
                           },
                           [](const auto&) { return Depth{}; }};
    ++nesting_;
    const Depth result = std::visit(below, root.value);
    --nesting_;
    return {result.definitions, result.nesting + 1};
  }

  const Catalog& catalog_;
  /// A definition is known by the address of its name.
  std::vector<const std::string*> path_;
  std::map<const std::string*, Depth> depths_;
  int nesting_ = 0;
  std::optional<Cycle> cycle_;
};

}  // namespace

std::optional<Cycle> findCycle(const Catalog& catalog) { return CycleFinder(catalog).find(); }

}  // namespace smtroid::metroid

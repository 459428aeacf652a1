#include "region/metroid/lower/lowering.h"

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <cmath>

#include "region/metroid/lower/combat.h"
#include "region/metroid/lower/damage.h"
#include "region/metroid/lower/doors.h"
#include "region/metroid/lower/farms.h"
#include "region/metroid/lower/ridley.h"
#include "region/metroid/lower/speed.h"
#include "region/metroid/lower/supplies.h"
#include "region/metroid/read/renames.h"
#include "region/names/names.h"
#include "region/support/error.h"
#include "region/support/overloaded.h"

namespace smtroid::metroid {
namespace {

constexpr double kTolerance = 1e-6;
constexpr double kLargestAmount = 1e7;

std::size_t slotOf(const Site& site) {
  return (site.heated ? 1U : 0U) | (site.farming ? 2U : 0U) | (site.gravityOff ? 4U : 0U);
}

Site outsideRooms(const Site& site) {
  return {.heated = site.heated, .farming = site.farming, .gravityOff = site.gravityOff};
}

RequirementId lowerDisabling(Lowering& lowering, const Equipment& equipment) {
  // The game has no switch for tanks or ammo, but a rule set may add one for Energy Tanks.
  if (equipment.expands == Supply::RegularEnergy)
    return lowering.helper("h_disableEnergyTanks", kNever);
  if (equipment.expands) return kNever;
  return lowering.all({lowering.tech("canDisableEquipment"),
                       when(equipment.name == "SpeedBooster", loseBlueSuit(lowering))});
}

RequirementId lowerCollected(Lowering& lowering, const Location& location,
                             const need::ItemCollected& test) {
  const Sense sense = test.collected ? Sense::Holds : Sense::Fails;
  const RequirementId emptied = lowering.add(HasFact{location.emptied, sense});
  if (location.forfeited == kNo<FactId>) return emptied;
  const RequirementId forfeited = lowering.add(HasFact{location.forfeited, sense});
  return test.collected ? lowering.any({emptied, forfeited}) : lowering.all({emptied, forfeited});
}

/// What `lower` makes of each of some needs.
class EachLowered {
 public:
  template <class Lower>
  EachLowered(const std::vector<Need>& needs, Lower lower) {
    for (const Need& need : needs) ids_.push_back(lower(need));
  }
  std::span<const RequirementId> ids() const { return {ids_.data(), ids_.size()}; }

 private:
  boost::container::small_vector<RequirementId, 16> ids_;
};

/// Fills in `known` if it is not yet. The reader cannot see every cycle: heat, for one, asks for a
/// helper and a tech without naming them.
template <class Make>
RequirementId expandOnce(std::optional<RequirementId>& known, const std::string& name, Make make) {
  constexpr RequirementId kUnderWay = kNo<RequirementId>;
  if (known == kUnderWay) {
    throw InputError(quote(name) + " calls itself, through a requirement that implies it");
  }
  if (known) return *known;
  known = kUnderWay;
  try {
    return known.emplace(make());
  } catch (const InputError&) {
    known.reset();
    throw;
  }
}

}  // namespace

int roundUp(double amount) {
  return static_cast<int>(std::ceil(std::clamp(amount - kTolerance, 0.0, kLargestAmount)));
}

int roundDown(double amount) {
  return static_cast<int>(std::floor(std::clamp(amount + kTolerance, 0.0, kLargestAmount)));
}

Lowering::Lowering(const Data& data, const SkillNumbers& skill, const Mechanics& mechanics,
                   World& world)
    : data_(data),
      skill_(skill),
      mechanics_(mechanics),
      world_(world),
      pool_(world.requirements),
      layout_(data, world) {}

Lowering::Lowering(const Lowering& other, RequirementPool& pool)
    : data_(other.data_),
      skill_(other.skill_),
      mechanics_(other.mechanics_),
      world_(other.world_),
      pool_(pool),
      layout_(other.layout_) {}

int Lowering::value(const Number& number) {
  if (number.op == Number::Op::Literal) return number.literal;
  if (number.op == Number::Op::Named) {
    std::optional<int>& known = numerics_[number.name];
    if (!known) {
      const Numeric& numeric = catalog().numerics[number.name];
      const auto given = skill_.numerics.find(numeric.name);
      known = std::max({0, numeric.minimum,
                        given == skill_.numerics.end() ? value(numeric.value) : given->second});
    }
    return *known;
  }
  const bool adds = number.op == Number::Op::Add;
  int result = adds ? 0 : 1;
  for (const Number& term : number.terms) {
    const double operand = value(term);
    result = roundDown(adds ? result + operand : result * operand);
  }
  return result;
}

RequirementId Lowering::lower(const Need& need, const Site& site) {
  const auto each = [&](const Need& part) { return lower(part, site); };
  const Overloaded lowerKind{
      [&](const need::All& n) { return all(EachLowered(n.parts, each).ids()); },
      [&](const need::Any& n) { return any(EachLowered(n.options, each).ids()); },
      [&](const need::Not& n) { return pool().negate(all(EachLowered(n.parts, each).ids())); },
      [&](const need::Equipment& n) {
        const bool off = site.gravityOff && catalog().equipment[n.item].name == "Gravity";
        return off ? kNever : add(HasItem{n.item});
      },
      [&](const need::Flag& n) { return add(HasFact{n.flag}); },
      [&](const need::Helper& n) { return expand(n.helper, site); },
      [&](const need::Tech& n) { return expand(n, site); },
      [&](const need::Notable& n) {
        return add(HasItem{layout_.abilities().notable(*site.room, n.index)});
      },
      [&](const need::Supplies& n) {
        return lowerSupplies(*this, n.op, n.supply, value(n.amount));
      },
      [&](const need::Hazard& n) { return lowerHazard(*this, n, site); },
      [&](const need::EnemyDamage& n) { return lowerEnemyDamage(*this, n); },
      [&](const need::EnemyKill& n) { return lowerEnemyKill(*this, n, site); },
      [&](const need::RidleyKill& n) { return lowerRidleyKill(*this, n); },
      [&](const need::AutoReserve& n) { return lowerAutoReserve(*this, n, site); },
      [&](const need::CycleFrames& n) { return lowerCycleFrames(*this, n, site); },
      [&](const need::ChargeFrames& n) { return spendChargeFrames(*this, value(n.frames)); },
      [&](const need::Shinespark& n) {
        return lowerShinespark(*this, value(n.frames), value(n.excess));
      },
      [&](const need::Run& n) { return lowerRun(*this, n, site); },
      [&](need::Suit n) { return lowerSuit(*this, n); },
      [&](const need::DisableEquipment& n) {
        return lowerDisabling(*this, catalog().equipment[n.item]);
      },
      [&](const need::Obstacles& n) {
        return onlyIf((site.obstacles & n.mask) == (n.cleared ? n.mask : 0));
      },
      [&](const need::ResetRoom& n) {
        return site.farming ? lowerFarmReset(*this, n, site)
                            : onlyIf(((site.resets >> n.index) & 1U) != 0);
      },
      [&](const need::DoorUnlocked& n) { return isUnlocked(*this, n.node, site); },
      [&](const need::ItemCollected& n) {
        const NodeRef at{n.room ? *n.room : *site.room, n.node};
        return lowerCollected(*this, world_.locations[layout_[at].location], n);
      },
      [&](const need::Unknown&) { return add(Unmodelled{}); }};
  return std::visit(lowerKind, need.value);
}

RequirementId Lowering::expand(HelperId id, const Site& site) {
  const Helper& helper = catalog().helpers[id];
  return expandOnce(helpers_[id][slotOf(site)], helper.name,
                    [&] { return lower(helper.need, outsideRooms(site)); });
}

RequirementId Lowering::expand(need::Tech call, const Site& site) {
  constexpr std::size_t kBareSlots = 8;
  const TechId id = call.tech;
  const Tech& tech = catalog().techs[id];
  return expandOnce(techs_[id][slotOf(site) + (call.bare ? kBareSlots : 0)], tech.name, [&] {
    const Site general = outsideRooms(site);
    const RequirementId able = add(HasItem{layout_.abilities().tech(id)});
    return call.bare
               ? all({able, lowerBare(tech.techRequires, general)})
               : all({able, lower(tech.techRequires, general), lower(tech.otherRequires, general)});
  });
}

RequirementId Lowering::lowerBare(const Need& need, const Site& site) {
  const auto each = [&](const Need& part) { return lowerBare(part, site); };
  if (const auto* n = std::get_if<need::Tech>(&need.value))
    return expand({.tech = n->tech, .bare = true}, site);
  if (const auto* n = std::get_if<need::All>(&need.value))
    return all(EachLowered(n->parts, each).ids());
  if (const auto* n = std::get_if<need::Any>(&need.value))
    return any(EachLowered(n->options, each).ids());
  return lower(need, site);
}

RequirementId Lowering::item(std::string_view name) {
  const auto id = catalog().equipment.find(name);
  return id ? add(HasItem{*id}) : kNever;
}

RequirementId Lowering::tech(std::string_view name) {
  const auto id = findTech(catalog(), name);
  return id ? expand(need::Tech{*id}, {}) : kFree;
}

RequirementId Lowering::bareTech(std::string_view name) {
  const auto id = findTech(catalog(), name);
  return id ? expand({.tech = *id, .bare = true}, {}) : kFree;
}

RequirementId Lowering::techOption(std::string_view name) {
  return findTech(catalog(), name) ? tech(name) : kNever;
}

RequirementId Lowering::helper(std::string_view name, RequirementId ifAbsent, const Site& site) {
  const auto id = findHelper(catalog(), name);
  return id ? expand(*id, site) : ifAbsent;
}

}  // namespace smtroid::metroid

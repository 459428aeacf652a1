// Turns the format's requirements into the world's primitives. This class expands names and hands
// each kind to the file that knows its rule.
#pragma once

#include <array>
#include <boost/unordered_map.hpp>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "region/metroid/lower/conventions.h"
#include "region/metroid/lower/layout.h"
#include "region/metroid/lower/round_trips.h"
#include "region/metroid/model/data.h"
#include "region/metroid/model/mechanics.h"
#include "region/metroid/model/skill_numbers.h"
#include "region/model/world.h"

namespace smtroid::metroid {

/// Where, and in what state of its room, a requirement is met.
struct Site {
  /// Absent within helpers and techs, which mean the same in every room.
  std::optional<std::size_t> room{};
  bool heated = false;
  std::uint32_t obstacles = 0;
  /// A bit for each of the room's resets that the way here satisfies.
  std::uint64_t resets = 0;
  /// The doors and locks that the strat opens itself.
  std::span<const FactId> opening{};
  /// Within a farm cycle time counts, and `resetRoom` means leaving and coming back each cycle.
  bool farming = false;
  /// The ways in which each cycle does that; none if the farm stays in the room.
  std::span<const RoundTrip> roundTrips{};
  bool gravityOff = false;
};

class Lowering {
 public:
  Lowering(const Data& data, const SkillNumbers& skill, const Mechanics& mechanics, World& world);
  /// Lowers for the same world as the other, but into another pool.
  Lowering(const Lowering& other, RequirementPool& pool);

  RequirementId lower(const Need& need, const Site& site);
  int value(const Number& number);

  // What the manuals imply by name. A data set may lack any of these.
  /// Never met if absent.
  RequirementId item(std::string_view name);
  /// Free if absent: data from before a tech existed does not ask for it.
  RequirementId tech(std::string_view name);
  /// The same, without its `otherRequires`.
  RequirementId bareTech(std::string_view name);
  /// Never met if absent: for a tech that offers another way.
  RequirementId techOption(std::string_view name);
  RequirementId helper(std::string_view name, RequirementId ifAbsent, const Site& site = {});

  RequirementId add(const Requirement& primitive) { return pool().add(primitive); }
  RequirementId all(std::initializer_list<RequirementId> parts) { return pool().all(parts); }
  RequirementId any(std::initializer_list<RequirementId> options) { return pool().any(options); }
  RequirementId all(std::span<const RequirementId> parts) { return pool().all(parts); }
  RequirementId any(std::span<const RequirementId> options) { return pool().any(options); }
  RequirementPool& pool() { return pool_; }

  /// Costs that many strats share, and that depend on nothing but a few numbers.
  enum class Cost {
    Energy,
    Hazard,
    EnemyDamage,
    SteadyDamage,
    Shots,
    BlueSpeed,
    Shinecharge,
    Suit,
    Shinespark,
    Ridley,
    Boss
  };
  /// What `make` gives, worked out only once for these numbers.
  template <class Make>
  RequirementId once(Cost cost, std::array<std::size_t, 3> numbers, Make make) {
    auto& known = costs_[indexOf(cost)];
    const auto found = known.find(numbers);
    return found != known.end() ? found->second : known.emplace(numbers, make()).first->second;
  }

  const Data& data() const { return data_; }
  const Catalog& catalog() const { return data_.catalog; }
  const SkillNumbers& skill() const { return skill_; }
  const Mechanics& mechanics() const { return mechanics_; }
  const Layout& layout() const { return layout_; }
  const Conventions& conventions() const { return conventions_; }

 private:
  /// One for each combination of the parts of a site that a definition can depend on.
  using Expansions = std::array<std::optional<RequirementId>, 16>;

  RequirementId expand(HelperId id, const Site& site);
  RequirementId expand(need::Tech call, const Site& site);
  RequirementId lowerBare(const Need& need, const Site& site);

  const Data& data_;
  const SkillNumbers& skill_;
  const Mechanics& mechanics_;
  const World& world_;
  RequirementPool& pool_;
  Layout layout_;
  Conventions conventions_{catalog()};
  IdVector<HelperId, Expansions> helpers_{catalog().helpers.size()};
  IdVector<TechId, Expansions> techs_{catalog().techs.size()};
  IdVector<NumericId, std::optional<int>> numerics_{catalog().numerics.size()};
  std::array<boost::unordered_map<std::array<std::size_t, 3>, RequirementId>,
             indexOf(Cost::Boss) + 1>
      costs_;
};

constexpr RequirementId onlyIf(bool condition) { return condition ? kFree : kNever; }
constexpr RequirementId when(bool condition, RequirementId requirement) {
  return condition ? requirement : kFree;
}

/// Rounding that forgives floating-point error, and that no cost or gain can overflow.
int roundUp(double amount);
int roundDown(double amount);

}  // namespace smtroid::metroid

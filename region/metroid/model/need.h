// A logical requirement of sm-json-data as it is written, with its names resolved. Both generations
// of the format read into these.
#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "region/model/ids.h"

namespace smtroid::metroid {

enum class HelperId : std::uint32_t {};
enum class TechId : std::uint32_t {};
enum class NumericId : std::uint32_t {};
enum class EnemyId : std::uint32_t {};
enum class WeaponId : std::uint32_t {};

struct Number {
  enum class Op { Literal, Named, Add, Multiply };
  int literal = 0;
  Op op = Op::Literal;
  NumericId name{};
  std::vector<Number> terms{};
};

/// Energy is the sum of regular and reserve energy.
enum class Supply { Missile, Super, PowerBomb, RegularEnergy, ReserveEnergy, Energy };

struct Runway {
  double length = 0;
  int openEnds = 1;
  /// What the slopes add to the length.
  double slopeBonus = 0;
  /// The part of the length that a stutter cannot use.
  double stutterLoss = 0;

  double effectiveLength() const { return length + slopeBonus - 9.0 / 16 * (1 - openEnds); }
  double stutterLength() const { return effectiveLength() - stutterLoss; }
  bool operator==(const Runway&) const = default;
};

struct Drops {
  EnemyId enemy;
  int count = 1;
};

struct Need;

namespace need {

struct All {
  std::vector<Need> parts;
};
struct Any {
  std::vector<Need> options;
};
/// Passes unless all of `parts` do.
struct Not {
  std::vector<Need> parts;
};
/// Equipment has the same id in the catalog and in the world, and so have flags.
struct Equipment {
  ItemId item;
};
struct Flag {
  FactId flag;
};
struct Helper {
  HelperId helper;
};
struct Tech {
  TechId tech;
  /// {"tech": name}: without the tech's `otherRequires`.
  bool bare = false;
};
/// An index into the room's notables.
struct Notable {
  std::size_t index;
};
struct Supplies {
  enum class Op {
    Consume,
    Drain,
    Refill,
    ReduceTo,
    Available,
    MissingAtMost,
    CapacityAtLeast,
    CapacityAtMost
  };
  Op op;
  Supply supply;
  Number amount;
};
/// Time in, or hits from, something in the room.
struct Hazard {
  enum class Kind {
    Heat,
    Lava,
    Acid,
    DraygonElectricity,
    Metroid,
    SamusEaterFrames,
    SamusEaterCycles,
    Spikes,
    Thorns,
    Hibashi,
    Electricity
  };
  /// Simple frames are not scaled by skill.
  enum class Manner { Usual, Simple, Gravityless, Suitless };
  Kind kind;
  Manner manner;
  Number amount;
  std::vector<Drops> drops{};
};
struct EnemyDamage {
  EnemyId enemy;
  std::size_t attack;
  Number hits;
};
struct EnemyKill {
  std::vector<std::vector<EnemyId>> groups;
  std::vector<WeaponId> weapons;
  std::vector<Supply> farmable;
};
struct RidleyKill {
  enum class Stuck { No, Top, Bottom };
  bool powerBombs = true;
  bool gMode = false;
  Stuck stuck = Stuck::No;
};
struct AutoReserve {
  enum class Heat { IfUnprotected, None, Suitless };
  Number least;
  Number most;
  Heat heat = Heat::IfUnprotected;
};
struct CycleFrames {
  Number frames;
  bool simple = false;
};
struct ChargeFrames {
  Number frames;
};
struct Shinespark {
  Number frames;
  Number excess;
};
struct Run {
  enum class Kind { Shinecharge, BlueSpeed, SpeedBall };
  Kind kind;
  Runway runway;
};
enum class Suit { GainFlash, UseFlash, NoFlash, GainBlue, HaveBlue, BlueShinecharge, NoBlue };
struct DisableEquipment {
  ItemId item;
};
/// Bits in the order of the room's obstacles.
struct Obstacles {
  std::uint32_t mask;
  bool cleared;
};
/// An index into the room's resets.
struct ResetRoom {
  std::size_t index;
};
/// Here and below, `node` is an index into the room's nodes.
struct DoorUnlocked {
  std::size_t node;
};
struct ItemCollected {
  std::size_t node;
  bool collected;
  /// An index into the data's rooms, for an item of another room. Only rules write these.
  std::optional<std::size_t> room{};
};
/// The reader has warned about it.
struct Unknown {};

}  // namespace need

struct Need {
  std::variant<need::All, need::Any, need::Not, need::Equipment, need::Flag, need::Helper,
               need::Tech, need::Notable, need::Supplies, need::Hazard, need::EnemyDamage,
               need::EnemyKill, need::RidleyKill, need::AutoReserve, need::CycleFrames,
               need::ChargeFrames, need::Shinespark, need::Run, need::Suit, need::DisableEquipment,
               need::Obstacles, need::ResetRoom, need::DoorUnlocked, need::ItemCollected,
               need::Unknown>
      value;
};

/// The needs directly within this one. Null if it is of a kind that has none.
template <class NeedOrConst>
auto needsWithin(NeedOrConst& root) -> decltype(&std::get<need::All>(root.value).parts) {
  if (auto* all = std::get_if<need::All>(&root.value)) return &all->parts;
  if (auto* any = std::get_if<need::Any>(&root.value)) return &any->options;
  if (auto* negation = std::get_if<need::Not>(&root.value)) return &negation->parts;
  return nullptr;
}

/// Calls `visit` with the need and each need within it. It does not look into helpers and techs.
template <class NeedOrConst, class Visit>
void forEachNeed(NeedOrConst&& root, Visit&& visit) {
  visit(root);
  if (auto* parts = needsWithin(root)) {
    for (auto& part : *parts) forEachNeed(part, visit);
  }
}

}  // namespace smtroid::metroid

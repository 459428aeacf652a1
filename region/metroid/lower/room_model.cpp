#include "region/metroid/lower/room_model.h"

#include <fmt/core.h>

#include "region/names/names.h"
#include "region/support/error.h"

namespace smtroid::metroid {
namespace {

[[noreturn]] void blame(const Room& room, const Strat& strat, const InputError& error) {
  throw InputError(fmt::format("{}: in {}, {} (at {}): {}", room.file, quote(room.name),
                               quote(strat.name), strat.pointer, error.what()));
}

}  // namespace

Action::Action(const Move& move, Variant variant, SiteUse use) : move_(&move), use_(use) {
  if (!variant.opening.empty() || !variant.roundTrips.empty())
    variant_ = std::make_unique<const Variant>(std::move(variant));
}

const Variant& Action::variant() const {
  static const Variant plain;
  return variant_ ? *variant_ : plain;
}

bool Action::hasLastingEffect() const {
  return !variant().opening.empty() || !strat().setsFlags.empty() || !strat().collects.empty() ||
         strat().unknown;
}

std::optional<RequirementId> Action::knownRequirement(const Site& site) const {
  for (const Lowered& known : lowered_) {
    if (known.heated == site.heated && known.obstacles == (site.obstacles & use_.obstacles) &&
        known.resets == (site.resets & use_.resets))
      return known.requirement;
  }
  return std::nullopt;
}

RequirementId Action::requirement(Lowering& lowering, const Site& site) {
  if (const std::optional<RequirementId> known = knownRequirement(site)) return *known;
  try {
    lowered_.push_back({site.heated, site.obstacles & use_.obstacles, site.resets & use_.resets,
                        lowerMove(lowering, move(), variant(), site)});
  } catch (const InputError& error) {
    blame(*lowering.data().rooms[*site.room], strat(), error);
  }
  return lowered_.back().requirement;
}

RoomState Action::after(RoomStates& states, RoomState state) const {
  if (!variant().roundTrips.empty()) {
    state = states.entered(variant().roundTrips.back().door, Physics::Air);
  }
  for (const Unlocking& unlocking : variant().unlockings) {
    state.obstacles = unlocking.strat->obstaclesAfter(state.obstacles);
  }
  return states.after(state, strat());
}

StepId Action::step(const Lowering& lowering, std::size_t room, World& world) {
  if (stepId == kNo<StepId>) stepId = world.steps.add(stepOf(lowering, room, move(), variant()));
  return stepId;
}

RoomModel::RoomModel(Lowering& lowering, std::size_t room, const std::vector<bool>& arrivals)
    : moves_(lowering, room, arrivals),
      standing_(arrivals.size()),
      entering_(arrivals.size()),
      states_(*lowering.data().rooms[room], room, addActions(lowering, room)) {}

std::uint64_t RoomModel::addActions(Lowering& lowering, std::size_t room) {
  const Room& info = *lowering.data().rooms[room];
  std::uint64_t resets = 0;
  const SiteUse ofEveryMove = siteUseOf(info);
  for (const Move& move : moves_.all()) {
    const SiteUse use = siteUseOf(info, move, ofEveryMove);
    resets |= use.resets;
    std::vector<Action>& actions = (move.comesIn() ? entering_ : standing_)[move.strat->from];
    try {
      for (Variant& variant : variantsOf(lowering, room, move)) {
        actions.emplace_back(move, std::move(variant), use);
      }
    } catch (const InputError& error) {
      blame(info, *move.strat, error);
    }
  }
  return resets;
}

}  // namespace smtroid::metroid

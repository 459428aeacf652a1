#include "region/metroid/lower/room_states.h"

#include <fmt/format.h>

#include <algorithm>

#include "region/support/lists.h"

namespace smtroid::metroid {

std::string_view nameOf(Physics physics) {
  constexpr std::array<std::string_view, 6> kNames = {"air",  "water",        "lava",
                                                      "acid", "previousRoom", "unknown physics"};
  return kNames[indexOf(physics)];
}

RoomState RoomStates::entered(std::size_t node, Physics before) {
  Environment environment{isHeated(room_, node), {}};
  for (const Node& door : room_.nodes) {
    const Physics physics = applicable(door.physics, node, Physics::Air);
    environment.physics.push_back(physics == Physics::PreviousRoom ? before : physics);
  }
  RoomState state{node, addOnce(environments_, std::move(environment))};

  for (std::size_t reset = 0; reset < room_.resets.size(); ++reset) {
    if (std::ranges::count(room_.resets[reset].entrances, node) > 0) {
      state.resets |= trackedResets_ & (std::uint64_t{1} << reset);
    }
  }
  return state;
}

RoomState RoomStates::after(RoomState state, const Strat& strat) const {
  state.node = strat.to;
  state.charged = false;
  state.obstacles = strat.obstaclesAfter(state.obstacles);
  for (std::size_t reset = 0; reset < room_.resets.size() && state.resets != 0; ++reset) {
    if (std::ranges::count(room_.resets[reset].avoided, strat.to) > 0) {
      state.resets &= ~(std::uint64_t{1} << reset);
    }
  }
  return state;
}

Site RoomStates::site(const RoomState& state) const {
  return {index_, environments_[state.environment].heated, state.obstacles, state.resets};
}

std::string RoomStates::describe(const RoomState& state) const {
  std::vector<std::string> parts;
  for (std::size_t obstacle = 0; obstacle < room_.obstacles.size(); ++obstacle) {
    if (((state.obstacles >> obstacle) & 1U) != 0)
      parts.push_back(room_.obstacles[obstacle] + " cleared");
  }
  const Environment& environment = environments_[state.environment];
  if (room_.heated.size() > 1) parts.emplace_back(environment.heated ? "heated" : "not heated");
  for (std::size_t node = 0; node < room_.nodes.size(); ++node) {
    const auto& options = room_.nodes[node].physics;
    if (options.size() > 1 || (options.size() == 1 && options[0].value == Physics::PreviousRoom)) {
      parts.push_back(
          fmt::format("{} at node {}", nameOf(environment.physics[node]), room_.nodes[node].id));
    }
  }
  for (std::size_t reset = 0; reset < room_.resets.size(); ++reset) {
    if (((state.resets >> reset) & 1U) == 0) continue;
    std::string text = "fresh from";
    for (const std::size_t node : room_.resets[reset].entrances)
      text += fmt::format(" {}", room_.nodes[node].id);
    for (const std::size_t node : room_.resets[reset].avoided)
      text += fmt::format(" not {}", room_.nodes[node].id);
    parts.push_back(std::move(text));
  }
  if (state.charged) parts.emplace_back("shinecharged");
  return fmt::format("{}", fmt::join(parts, ", "));
}

}  // namespace smtroid::metroid

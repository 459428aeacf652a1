#include "region/metroid/lower/room_drafts.h"

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <set>

#include "region/metroid/lower/transits.h"
#include "region/support/error.h"
#include "region/support/parallel.h"

namespace smtroid::metroid {

struct RoomDrafts::Draft {
  Draft(const Lowering& like, std::size_t requirements) : lowering(like, pool) {
    pool.reserve(requirements);
  }

  RequirementPool pool;
  Lowering lowering;
  /// What each of its requirements is in the world's pool, or kNo.
  IdVector<RequirementId, RequirementId> copies;
};

namespace {

/// Each expands the helpers and techs again, so more would cost more than they save.
constexpr unsigned kMostDrafts = 4;
/// About how many it adds to a pool.
constexpr std::size_t kRequirementsOfAStrat = 8;

/// Has the actions remember what they require in the states that the room is likely to get into.
void lowerAhead(RoomModel& model, std::size_t nodes, Lowering& lowering) {
  constexpr std::size_t kMostStates = 1000;
  std::set<RoomState> seen;
  std::vector<RoomState> pending;
  const auto comeTo = [&](const RoomState& state) {
    if (seen.size() < kMostStates && seen.insert(state).second) pending.push_back(state);
  };
  const auto takeEach = [&](std::vector<Action>& actions, const RoomState& state) {
    const Site site = model.states().site(state);
    for (Action& action : actions) {
      if (action.requirement(lowering, site) != kNever && !leaves(action.strat()))
        comeTo(action.after(model.states(), state));
    }
  };
  for (std::size_t node = 0; node < nodes; ++node) {
    const RoomState fresh = model.states().entered(node, Physics::Air);
    comeTo(fresh);
    takeEach(model.entrancesAt(node), fresh);
  }
  while (!pending.empty()) {
    const RoomState state = pending.back();
    pending.pop_back();
    takeEach(model.actionsAt(state.node), state);
  }
}

}  // namespace

RoomDrafts::RoomDrafts(Lowering& lowering, unsigned jobs)
    : pool_(lowering.pool()),
      drafts_(std::clamp(jobs, 1U, kMostDrafts)),
      rooms_(lowering.data().rooms.size()) {
  std::size_t strats = 0;
  for (const auto& room : lowering.data().rooms) strats += room->strats.size();
  pool_.reserve(kRequirementsOfAStrat * strats);
  const std::vector<std::vector<bool>> waysIn = Transits::waysIn(lowering.data());
  parallelFor(
      rooms_.size(), static_cast<unsigned>(drafts_.size()), [&](std::size_t room, unsigned worker) {
        if (!drafts_[worker])
          drafts_[worker] =
              std::make_unique<Draft>(lowering, kRequirementsOfAStrat * strats / drafts_.size());
        Lowering& own = drafts_[worker]->lowering;
        rooms_[room] = {std::make_unique<RoomModel>(own, room, waysIn[room]),
                        drafts_[worker].get()};
        try {
          lowerAhead(*rooms_[room].model, waysIn[room].size(), own);
        } catch (const InputError&) {
          return;  // It is thrown again if an edge needs that action.
        }
      });
}

RoomDrafts::~RoomDrafts() = default;

RequirementId RoomDrafts::requirementOf(Action& action, const Site& site) {
  return action.requirement(rooms_[*site.room].draft->lowering, site);
}

RequirementId RoomDrafts::copyOf(RequirementId id, std::size_t room) {
  Draft& draft = *rooms_[room].draft;
  while (draft.copies.size() <= indexOf(id)) draft.copies.add(kNo<RequirementId>);
  return copyOf(id, draft);
}

void RoomDrafts::dropModels() {
  for (DraftedRoom& room : rooms_) room.model.reset();
}

RequirementId RoomDrafts::copyOf(RequirementId id, Draft& draft) {
  RequirementId& known = draft.copies[id];
  if (known != kNo<RequirementId>) return known;
  const Requirement& original = draft.pool[id];
  boost::container::small_vector<RequirementId, 16> copies;
  for (const RequirementId part : childrenOf(original)) copies.push_back(copyOf(part, draft));
  const std::span<const RequirementId> parts(copies.data(), copies.size());
  if (std::holds_alternative<AllOf>(original)) return known = pool_.all(parts);
  if (std::holds_alternative<AnyOf>(original)) return known = pool_.any(parts);
  return known = pool_.add(original);
}

}  // namespace smtroid::metroid

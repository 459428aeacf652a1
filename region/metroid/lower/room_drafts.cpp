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

  /// Held to add to the pool.
  std::mutex adding;
  RequirementPool pool;
  Lowering lowering;
  /// What each of its requirements is in the world's pool, or kNo.
  IdVector<RequirementId, RequirementId> copies;
};

namespace {

/// Each expands the helpers and techs again, so more would cost more than they save.
constexpr unsigned kMostDrafts = 4;
/// About how many it adds to a pool.
constexpr std::size_t kRequirementsOfAStrat = 2;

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
  try {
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
  } catch (const InputError&) {
    return;  // It is thrown again if an edge needs that action.
  }
}

std::vector<std::size_t> roomsBreadthFirst(const Data& data) {
  std::vector<std::vector<std::size_t>> neighbours(data.rooms.size());
  for (const Connection& door : data.connections)
    neighbours[door.from.room].push_back(door.to.room);
  std::vector<std::size_t> order;
  IdSet<RoomId> seen;
  const auto comeTo = [&](std::size_t room) {
    if (seen.insert(idAt<RoomId>(room))) order.push_back(room);
  };
  for (std::size_t first = 0, next = 0; first < data.rooms.size(); ++first) {
    for (comeTo(first); next < order.size(); ++next)
      std::ranges::for_each(neighbours[order[next]], comeTo);
  }
  return order;
}

}  // namespace

RoomDrafts::RoomDrafts(Lowering& lowering, unsigned jobs)
    : pool_(lowering.pool()),
      waysIn_(Transits::waysIn(lowering.data())),
      drafts_(std::clamp(jobs, 1U, kMostDrafts)),
      rooms_(lowering.data().rooms.size()),
      order_(roomsBreadthFirst(lowering.data())) {
  const std::size_t requirements = kRequirementsOfAStrat * lowering.data().countStrats();
  pool_.reserve(requirements);
  for (auto& draft : drafts_) draft = std::make_unique<Draft>(lowering, requirements);
}

RoomDrafts::~RoomDrafts() = default;

void RoomDrafts::keepAheadOf(const std::function<void()>& use) {
  parallelFor(drafts_.size(), kMostDrafts, [&](std::size_t task, unsigned /*worker*/) {
    if (task == 0) return use();
    while (lowerNext(*drafts_[task])) {
    }
  });
}

void RoomDrafts::await(std::size_t room) {
  std::unique_lock lock(rooms_[room].lowering, std::try_to_lock);
  while (!lock && lowerNext(*drafts_.front()) && !lock.try_lock()) {
  }
  if (!lock) lock.lock();
  lower(room, *drafts_.front());
}

bool RoomDrafts::lowerNext(Draft& draft) {
  const std::size_t next = handedOut_++;
  if (next >= order_.size()) return false;
  const std::unique_lock lock(rooms_[order_[next]].lowering, std::try_to_lock);
  try {
    if (lock) lower(order_[next], draft);
  } catch (const InputError&) {
    return true;  // It is thrown again when that room is asked for.
  }
  return true;
}

void RoomDrafts::lower(std::size_t room, Draft& draft) {
  DraftedRoom& own = rooms_[room];
  if (own.done) return;
  const std::lock_guard draftLock(draft.adding);
  own.model = std::make_unique<RoomModel>(draft.lowering, room, waysIn_[room]);
  own.draft = &draft;
  lowerAhead(*own.model, waysIn_[room].size(), draft.lowering);
  own.done = true;
}

RequirementId RoomDrafts::requirementOf(Action& action, const Site& site) {
  if (const std::optional<RequirementId> known = action.knownRequirement(site)) return *known;
  Draft& draft = *rooms_[*site.room].draft;
  const std::lock_guard lock(draft.adding);
  return action.requirement(draft.lowering, site);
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

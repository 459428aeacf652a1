// The rooms of a world, lowered on several cores.
//
// Each core lowers into a pool of its own. The world's pool gets a copy of only what its edges
// use, in the order in which they ask for it, so the world does not depend on how the rooms were
// shared out.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <vector>

#include "region/metroid/lower/room_model.h"

namespace smtroid::metroid {

class RoomDrafts {
 public:
  /// The lowering is that of the world, and must outlive it.
  RoomDrafts(Lowering& lowering, unsigned jobs);
  RoomDrafts(const RoomDrafts&) = delete;
  RoomDrafts& operator=(const RoomDrafts&) = delete;
  ~RoomDrafts();

  /// Runs `use` on one core, while the others lower the rooms that it has yet to ask for.
  void keepAheadOf(const std::function<void()>& use);
  RoomModel& operator[](std::size_t room) {
    if (!rooms_[room].done) await(room);
    return *rooms_[room].model;
  }
  /// In the draft of the site's room, which the action must be of.
  RequirementId requirementOf(Action& action, const Site& site);

  // These are for afterwards.
  /// The same requirement in the world's pool.
  RequirementId copyOf(RequirementId id, std::size_t room);
  /// Frees them. Another thread may be copying meanwhile.
  void dropModels();

 private:
  struct Draft;
  struct DraftedRoom {
    std::mutex lowering;
    std::atomic<bool> done = false;
    std::unique_ptr<RoomModel> model;
    Draft* draft = nullptr;
  };

  /// While another core has the room, this one lowers others.
  void await(std::size_t room);
  /// Returns whether any room was left to hand out.
  bool lowerNext(Draft& draft);
  /// The caller holds the room's lock.
  void lower(std::size_t room, Draft& draft);
  RequirementId copyOf(RequirementId id, Draft& draft);

  RequirementPool& pool_;
  std::vector<std::vector<bool>> waysIn_;
  /// One for each core.
  std::vector<std::unique_ptr<Draft>> drafts_;
  std::vector<DraftedRoom> rooms_;
  /// About as the world's edges will come to them, so that little is left to do after the last.
  std::vector<std::size_t> order_;
  std::atomic<std::size_t> handedOut_ = 0;
};

}  // namespace smtroid::metroid

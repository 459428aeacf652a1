// The rooms of a world, lowered on several cores.
//
// Each core lowers into a pool of its own. The world's pool gets a copy of only what its edges
// use, in the order in which they ask for it, so the world does not depend on how the rooms were
// shared out.
#pragma once

#include <memory>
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

  RoomModel& operator[](std::size_t room) { return *rooms_[room].model; }
  /// In the draft of the site's room, which the action must be of.
  RequirementId requirementOf(Action& action, const Site& site);
  /// The same requirement in the world's pool.
  RequirementId copyOf(RequirementId id, std::size_t room);
  /// Frees them. Another thread may be copying meanwhile.
  void dropModels();

 private:
  struct Draft;
  struct DraftedRoom {
    std::unique_ptr<RoomModel> model;
    Draft* draft = nullptr;
  };

  RequirementId copyOf(RequirementId id, Draft& draft);

  RequirementPool& pool_;
  /// One for each core.
  std::vector<std::unique_ptr<Draft>> drafts_;
  std::vector<DraftedRoom> rooms_;
};

}  // namespace smtroid::metroid

// Locks and door colours: when they bar a node, and what opening them costs.
#pragma once

#include "region/metroid/lower/lowering.h"

namespace smtroid::metroid {

// In each of these, `node` is in the site's room.

/// No colour and no active lock.
RequirementId isUnlocked(Lowering& lowering, std::size_t node, const Site& site);
/// Unlocked, and its `interactionRequires` met.
RequirementId canInteract(Lowering& lowering, std::size_t node, const Site& site);
RequirementId lockIsActive(Lowering& lowering, std::size_t node, std::size_t lock,
                           const Site& site);

/// Opening the node's colour by any of the entries that are for it.
RequirementId openColor(Lowering& lowering, std::size_t node,
                        const std::vector<DoorUnlock>& entries, const Site& site);

/// One of a node's locks, and the unlock strat that opens it.
struct Unlocking {
  std::size_t node;
  std::size_t lock;
  const Strat* strat;
};
/// Opening it as a part of another strat, by one of that strat's "gray" entries.
RequirementId openLockInPassing(Lowering& lowering, const Unlocking& unlocking,
                                const std::vector<DoorUnlock>& entries, const Site& site);

}  // namespace smtroid::metroid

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
/// Out through the door and straight back in.
RequirementId canLeaveAndReturn(Lowering& lowering, std::size_t node, const Site& site);

/// Opening the node's colour by any of the entries that are for it.
RequirementId openColor(Lowering& lowering, std::size_t node,
                        const std::vector<DoorUnlock>& entries, const Site& site);
/// Opening one of the node's locks in passing, by a "gray" entry and one of its unlock strats.
RequirementId openLockInPassing(Lowering& lowering, std::size_t node, std::size_t lock,
                                const std::vector<DoorUnlock>& entries, const Site& site);

}  // namespace smtroid::metroid

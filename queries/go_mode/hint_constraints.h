// From what the player was told to what that leaves open. A hint that what was already found
// explains says no more, and a required item is any that the others cannot replace.
#pragma once

#include <map>
#include <vector>

#include "queries/go_mode/knowledge.h"
#include "queries/go_mode/lemmas.h"
#include "queries/go_mode/player_view.h"

namespace smtroid {

struct HintConstraints {
  std::vector<HintConstraint> constraints;
  /// For each constraint, the index of its hint.
  std::vector<std::size_t> hints;
  /// That an item of the pool is required.
  std::map<ItemId, Lemma> requiredInPool;
  /// That an item which the player has seen is required, and so may be what a hint meant.
  std::vector<Lemma> requiredAndSeen;
};

/// Throws an InputError, with the cause, if no placement is consistent with the hints.
HintConstraints constraintsFrom(const std::vector<Hint>& hints, const Question& question,
                                const PlayerView& view, Oracle& oracle);

/// Throws the InputError for contradictory knowledge.
[[noreturn]] void contradiction(const std::string& cause);

}  // namespace smtroid

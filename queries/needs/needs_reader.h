// Reads the keys of `needs`.
#pragma once

#include "queries/needs/needs.h"

namespace smtroid {

/// The game must outlive the question.
NeedsQuestion readNeeds(const Question& question, const Json& keys, Game& game);
/// A set of what is varied, with its names as an answer would spell them.
Inventory readSet(const Question& question, const NeedsQuestion& asked, const Json& set);

}  // namespace smtroid

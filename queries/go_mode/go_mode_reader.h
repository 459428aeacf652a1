// Reads the keys of `go-mode`.
#pragma once

#include "queries/go_mode/knowledge.h"

namespace smtroid {

/// Replaces `hints` by the entries of `knowledge` that it stands for.
void takeSeedsHints(const Question& question, Json& keys);

/// Throws an InputError that names the entry at fault.
GoModeQuestion readGoMode(const Question& question, const Json& keys);

}  // namespace smtroid

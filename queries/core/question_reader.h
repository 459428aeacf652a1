// Reads the keys that all asks share.
#pragma once

#include <filesystem>

#include "queries/core/question.h"

namespace smtroid {

/// `keys` are as Query::merged() gives them, and get every default filled in and every file read
/// in. Throws an InputError that names the key at fault.
Question readQuestion(Json& keys, const std::filesystem::path& folder, Game& game);

}  // namespace smtroid

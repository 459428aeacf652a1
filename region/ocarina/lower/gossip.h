// What the gossip stones of a spoiler log tell a player.
#pragma once

#include "region/io/user_json.h"
#include "region/ocarina/lower/lower_world.h"

namespace smtroid::ocarina {

/// As entries of `knowledge`, each once. They say no more than the stones' texts do. Stones that
/// speak of anything else, or in a form that we do not know, are left out.
Json knowledgeFrom(const Json& stones, const std::vector<PlayerWorld>& worlds,
                   const Lowered& lowered);

}  // namespace smtroid::ocarina

// A route, for a player to follow.
#pragma once

#include "queries/question.h"
#include "region/replay.h"
#include "src/rendering.h"
#include "src/text/page.h"

namespace smtroid {

/// Grouped by room. Going through a door is left out unless it uses or changes something. Short
/// of Spoilers::All, it is only the rooms, and the locations to check in them.
void writeRoute(Page& page, const Question& question, const Problem& problem,
                const ReplayedRoute& route, Spoilers spoilers = Spoilers::All);
/// Its pickups and bosses, in order.
void writeMilestones(Page& page, const Problem& problem, const ReplayedRoute& route,
                     Spoilers spoilers = Spoilers::All);

/// "powerBombs" as "power bombs".
std::string inWords(std::string_view camelCase);

}  // namespace smtroid

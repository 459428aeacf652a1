// Which item locations a change opens or closes in the whole world, for each tier of skill.
#pragma once

#include "queries/review/audit/finding.h"
#include "queries/review/audit/request.h"
#include "region/game.h"

namespace smtroid::audit {

/// Looks at a player with every item, and at one without those that would hide one of the report's
/// changes. Each difference is proved, but an estimate picks the locations to ask about.
/// It does nothing unless both have a start.
void addTierChanges(Game& before, Game& after, const Request& request, Report& report);

}  // namespace smtroid::audit

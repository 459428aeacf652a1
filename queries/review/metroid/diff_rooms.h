// `diff` for sm-json-data: the rooms and connections that differ.
#pragma once

#include "queries/review/audit/finding.h"
#include "queries/review/audit/selection.h"
#include "queries/review/metroid/room_diff.h"

namespace smtroid::metroid {

/// A room is lowered only if its file differs, or one of the files that all rooms refer to.
audit::Report diffRooms(const Version& before, const Version& after, const audit::Request& request,
                        const audit::Selection& selection);

}  // namespace smtroid::metroid

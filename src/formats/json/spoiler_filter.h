// Takes what gives a seed away out of a result's JSON, wherever an answer has put it.
#pragma once

#include "region/io/user_json.h"

namespace smtroid {

/// Leaves of each route only where it goes, and of each proof only that it was checked.
void keepOnlyPlaces(Json& evidence);

}  // namespace smtroid

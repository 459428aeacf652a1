// The defaults of `needs` and `prove` that depend on a query's other keys.
#pragma once

#include "region/io/user_json.h"

namespace smtroid {

/// Fills in `vary`. Also `pickups`, where the question is about a playthrough and does not say.
void fillInVaryDefaults(Json& keys);

}  // namespace smtroid

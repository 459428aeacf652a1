// The keys that each shape of answer adds to a result. With Spoilers::None, none is asked for.
#pragma once

#include <functional>

#include "region/check/replay.h"
#include "region/io/user_json.h"
#include "src/report/rendering.h"

namespace smtroid {

void addAnswer(Json& json, const Question& question, const GoalAnswer& answer, Spoilers spoilers);
void addAnswer(Json& json, const Question& question, const Availability& answer, Spoilers spoilers);
void addAnswer(Json& json, const Question& question, const GoModeAnswer& answer, Spoilers spoilers);
void addAnswer(Json& json, const Question& question, const NeedsAnswer& answer, Spoilers spoilers);
void addAnswer(Json& json, const Question& question, const ProveAnswer& answer, Spoilers spoilers);

/// Gives the JSON of each route into a softlock. If it is empty, those are left out.
using WayInToJson = std::function<Json(const Problem&, const ReplayedRoute&)>;
void addAnswer(Json& json, const Question& question, const SoftlockAnswer& answer,
               const WayInToJson& wayIn);

}  // namespace smtroid

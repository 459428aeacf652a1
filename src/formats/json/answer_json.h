// The keys that each shape of answer adds to a result. With Spoilers::None, none is asked for.
#pragma once

#include "region/io/user_json.h"
#include "src/report/rendering.h"

namespace smtroid {

void addAnswer(Json& json, const Question& question, const GoalAnswer& answer, Spoilers spoilers);
void addAnswer(Json& json, const Question& question, const Availability& answer, Spoilers spoilers);
void addAnswer(Json& json, const Question& question, const GoModeAnswer& answer, Spoilers spoilers);
void addAnswer(Json& json, const Question& question, const NeedsAnswer& answer, Spoilers spoilers);
void addAnswer(Json& json, const Question& question, const ProveAnswer& answer, Spoilers spoilers);

/// How the routes into softlocks are given. Text is that of `written_json.h`.
enum class WaysIn { AsTrees, AsText, LeftOut };
void addAnswer(Json& json, const Question& question, const SoftlockAnswer& answer, WaysIn ways);

}  // namespace smtroid

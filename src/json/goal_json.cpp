// The JSON of `reach`, `unlock` and `beat`.
#include "queries/single_goal.h"
#include "src/json/answer_json.h"
#include "src/json/evidence_json.h"

namespace smtroid {

void addAnswer(Json& json, const Question& /*unused*/, const GoalAnswer& answer,
               Spoilers /*unused*/) {
  addDecision(json, answer.problem, answer.decision);
}

}  // namespace smtroid

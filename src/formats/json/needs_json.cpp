// The JSON of `needs`.
#include "queries/needs/needs.h"
#include "src/formats/json/answer_json.h"
#include "src/formats/json/evidence_json.h"
#include "src/formats/json/vary_json.h"

namespace smtroid {

void addAnswer(Json& json, const Question& question, const NeedsAnswer& answer,
               Spoilers /*unused*/) {
  json["sets"] = Json::array();
  for (const Inventory& set : answer.sets) json["sets"].push_back(inventoryToJson(set));
  json["necessary"] = inventoryToJson(answer.necessary);
  json["complete"] = answer.complete;
  if (answer.tiers && !answer.stopped) {
    if (!answer.sets.empty()) json["tier"] = answer.sets.front().front().name;
    if (!answer.tiers->below.empty()) json["tierBelow"] = answer.tiers->below;
  }
  if (answer.route) addDecision(json, answer.route->problem, answer.route->decision);
  if (answer.tiers) {
    for (const Evidence& below : answer.proofs) addDecision(json, below.problem, below.decision);
  } else if (question.certify) {
    addProofs(json, answer.proofs);
  }
}

}  // namespace smtroid

// The JSON of `needs`.
#include "queries/needs/needs.h"
#include "src/formats/json/answer_json.h"
#include "src/formats/json/evidence_json.h"

namespace smtroid {

void addAnswer(Json& json, const Question& question, const NeedsAnswer& answer,
               Spoilers /*unused*/) {
  json["sets"] = Json::array();
  for (const Inventory& set : answer.sets) json["sets"].push_back(inventoryToJson(set));
  json["necessary"] = inventoryToJson(answer.necessary);
  json["complete"] = answer.complete;
  if (answer.tiersBelow && !answer.sets.empty()) json["tier"] = answer.sets.front().front().name;
  if (answer.tiersBelow && !answer.tiersBelow->empty())
    json["tierBelow"] = answer.tiersBelow->back();
  if (!answer.routes.empty()) addDecision(json, answer.routes.front());
  if (answer.tiersBelow && !answer.proofs.empty()) addDecision(json, answer.proofs.back());
  if (!answer.tiersBelow && question.certify) addArgument(json, answer.argument());
}

}  // namespace smtroid

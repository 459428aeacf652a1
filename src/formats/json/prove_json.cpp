// The JSON of `prove`.
#include "queries/prove/prove.h"
#include "src/formats/json/answer_json.h"
#include "src/formats/json/evidence_json.h"

namespace smtroid {
namespace {

Json counterexampleToJson(const Counterexample& found) {
  Json json = Json::object();
  json["inventory"] = inventoryToJson(found.inventories.front());
  if (found.inventories.size() > 1) json["larger"] = inventoryToJson(found.inventories.back());
  json["minimal"] = found.minimal;
  if (!found.impossible.empty()) json["impossible"] = found.impossible;
  if (!found.possible.empty()) json["possible"] = found.possible;
  json["evidence"] = Json::array();
  for (const Evidence& evidence : found.evidence) json["evidence"].push_back(claimToJson(evidence));
  return json;
}

}  // namespace

void addAnswer(Json& json, const Question& question, const ProveAnswer& answer,
               Spoilers /*unused*/) {
  if (!answer.notes.empty()) json["notes"] = answer.notes;
  if (!answer.vacuousFor.empty()) {
    json["vacuous"] = true;
    json["never"] = answer.vacuousFor;
  }
  if (answer.stopped && answer.harmless)
    json["harmless"] = inventoryToJson(answer.harmless->things());
  if (answer.counterexample) {
    json["counterexample"] = counterexampleToJson(*answer.counterexample);
  } else if (answer.verdict() == Verdict::Yes && question.certify) {
    addArgument(json, answer.argument());
  }
}

}  // namespace smtroid

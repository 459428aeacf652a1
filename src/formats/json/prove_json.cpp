// The JSON of `prove`.
#include "queries/prove/prove.h"
#include "src/formats/json/answer_json.h"
#include "src/formats/json/evidence_json.h"
#include "src/formats/json/vary_json.h"

namespace smtroid {
namespace {

Json counterexampleToJson(const ProveAnswer& answer, const Counterexample& found) {
  Json json = Json::object();
  json["inventory"] = inventoryToJson(found.inventories.front());
  if (found.inventories.size() > 1) json["larger"] = inventoryToJson(found.inventories.back());
  json["minimal"] = found.minimal;
  if (!answer.impossible.empty()) json["impossible"] = answer.impossible;
  if (!answer.possible.empty()) json["possible"] = answer.possible;
  json["evidence"] = Json::array();
  for (const Evidence& evidence : found.evidence) {
    Json part = {{"goal", evidence.subject}, {"verdict", nameOf(verdictOf(evidence.decision))}};
    addDecision(part, evidence.problem, evidence.decision);
    json["evidence"].push_back(std::move(part));
  }
  return json;
}

}  // namespace

void addAnswer(Json& json, const Question& question, const ProveAnswer& answer,
               Spoilers /*unused*/) {
  if (!answer.notes.empty()) json["notes"] = answer.notes;
  if (answer.counterexample) {
    json["counterexample"] = counterexampleToJson(answer, *answer.counterexample);
  } else if (answer.verdict() == Verdict::Yes && question.certify) {
    addProofs(json, answer.proofs, answer.routes);
  }
}

}  // namespace smtroid

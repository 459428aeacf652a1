// The JSON of `softlocks`.
#include "queries/softlocks/softlocks.h"
#include "src/formats/json/answer_json.h"
#include "src/formats/json/evidence_json.h"

namespace smtroid {
namespace {

using Loss = SoftlockAnswer::Loss;

const char* keyOf(const Loss& loss) { return loss.place != kNo<PlaceId> ? "places" : "fatal"; }

void addEmptyLists(Json& json, const SoftlockAnswer& answer) {
  json["places"] = Json::array();
  if (answer.withFacts) json["fatal"] = Json::array();
}

Json lossToJson(const Question& question, const SoftlockAnswer& answer, const Loss& loss,
                const WayInToJson& wayIn) {
  Json json = objectWithRoom();
  json["name"] = SoftlockAnswer::nameOf(question.world(), loss.place, loss.fact);
  if (wayIn) json["route"] = wayIn(loss.wayIn.problem, loss.routeIn());
  for (const Addition& kept : loss.rescue ? loss.rescue->kept : Additions())
    json["getsOutWith"][question.world().resources[std::get<ResourceId>(kept.what)].name] =
        kept.count;
  const Proof* proof = answer.noWayOut[loss.proof].evidence.proof();
  if (proof != nullptr) json["proof"] = proofSummaryToJson(*proof);
  return json;
}

Json trapToJson(const Question& question, const SoftlockAnswer& answer,
                const std::vector<const Loss*>& losses, const WayInToJson& wayIn) {
  const auto& cause = losses.front()->cause;
  Json json = {{"step", cause ? stepToJson(losses.front()->wayIn.problem, *cause) : Json()}};
  addEmptyLists(json, answer);
  for (const Loss* loss : losses)
    json[keyOf(*loss)].push_back(lossToJson(question, answer, *loss, wayIn));
  return json;
}

}  // namespace

void addAnswer(Json& json, const Question& question, const SoftlockAnswer& answer,
               const WayInToJson& wayIn) {
  addEmptyLists(json, answer);
  for (const Loss& loss : answer.losses)
    json[keyOf(loss)].push_back(SoftlockAnswer::nameOf(question.world(), loss.place, loss.fact));
  if (!answer.unsettled.empty()) json["unsettled"] = answer.unsettled;
  json["traps"] = Json::array();
  for (const auto& losses : answer.traps())
    json["traps"].push_back(trapToJson(question, answer, losses, wayIn));
  if (answer.verdict() == Verdict::Yes)
    json["route"] =
        routeToJson(answer.losses.front().wayIn.problem, answer.losses.front().routeIn());
  if (answer.rest) addDecision(json, *answer.rest);
}

}  // namespace smtroid

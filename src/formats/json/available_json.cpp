// The JSON of `available`.
#include "queries/available/available.h"
#include "src/formats/json/answer_json.h"
#include "src/formats/json/evidence_json.h"

namespace smtroid {

void addAnswer(Json& json, const Question& question, const Availability& answer,
               Spoilers /*unused*/) {
  const World& world = question.world();
  Json routes = Json::object();
  const auto add = [&](const char* key, const std::string& name, const Evidence& evidence) {
    json[key].push_back(name);
    if (answer.withRoutes) routes[name] = routeToJson(question.start, *evidence.route());
  };
  json["locations"] = Json::array();
  json["viewable"] = Json::array();
  if (!Availability::unexploredIn(question).empty()) json["exits"] = Json::array();
  for (const auto& one : answer.locations)
    add("locations", world.nameOf(one.location), one.evidence);
  for (const auto& one : answer.viewable) add("viewable", world.nameOf(one.location), one.evidence);
  for (const auto& one : answer.exits) add("exits", world.nameOf(one.place), one.evidence);
  if (answer.tiers) {
    json["tiers"] = Json::object();
    for (const LowestTiers::Stage& stage : answer.tiers->stages) {
      for (const auto& [location, evidence] : stage.reached)
        json["tiers"][world.nameOf(location)] = stage.tier;
    }
  }
  if (answer.withRoutes) json["routes"] = std::move(routes);
  if (answer.rest) addDecision(json, *answer.rest);
}

}  // namespace smtroid

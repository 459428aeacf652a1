// The JSON of `available`.
#include "queries/available/available.h"
#include "src/formats/json/answer_json.h"
#include "src/formats/json/evidence_json.h"

namespace smtroid {

void addAnswer(Json& json, const Question& question, const Availability& answer,
               Spoilers /*unused*/) {
  const bool withRoutes = answer.withRoutes;
  Json routes = Json::object();
  for (const auto& [key, entries] :
       {std::pair{"locations", &answer.locations}, {"viewable", &answer.viewable}}) {
    json[key] = Json::array();
    for (const Availability::Entry& entry : *entries) {
      const std::string name = question.world().nameOf(entry.location);
      json[key].push_back(name);
      if (withRoutes) routes[name] = routeToJson(question.start, *entry.evidence.route());
    }
  }
  if (!Availability::unexploredIn(question).empty()) json["exits"] = Json::array();
  for (const Availability::Exit& exit : answer.exits) {
    const std::string name = question.world().nameOf(exit.place);
    json["exits"].push_back(name);
    if (withRoutes) routes[name] = routeToJson(question.start, *exit.evidence.route());
  }
  if (answer.tiers) {
    json["tiers"] = Json::object();
    for (const LowestTiers::Stage& stage : answer.tiers->stages) {
      for (const auto& [location, evidence] : stage.reached)
        json["tiers"][question.world().nameOf(location)] = stage.tier;
    }
  }
  if (withRoutes) json["routes"] = std::move(routes);
  if (answer.rest) addDecision(json, *answer.rest);
}

}  // namespace smtroid

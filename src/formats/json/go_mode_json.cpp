// The JSON of `go-mode`.
#include "queries/go_mode/go_mode.h"
#include "queries/go_mode/knowledge.h"
#include "queries/verify/items_json.h"
#include "src/formats/json/answer_json.h"
#include "src/formats/json/evidence_json.h"

namespace smtroid {
namespace {

void addLemma(Json& json, const std::string& key, const Evidence& lemma) {
  if (lemma.proof() != nullptr)
    json[key].push_back({{"cannot", lemma.subject}, {"obligations", lemma.proof()->obligations()}});
}

void addYes(Json& json, const World& world, const InGoMode& yes, Spoilers spoilers) {
  const bool withItems = spoilers == Spoilers::All;
  json["fetch"] = Json::array();
  for (const Errand& errand : yes.errands) {
    Json entry = Json::object();
    if (withItems && errand.item) entry["item"] = nameOfItem(world, *errand.item);
    if (withItems && !errand.item) entry[errand.path ? "path" : "required"] = true;
    entry["count"] = errand.count;
    entry["in"] = locationsToJson(world, errand.locations);
    json["fetch"].push_back(std::move(entry));
  }
  json["plan"] = Json::array();
  const auto addRoute = [&](const auto& route, const Placement& example) {
    Json& entry =
        json["plan"].emplace_back(Json{{"look", locationsToJson(world, route.stops)},
                                       {"steps", route.evidence.route()->steps().size()}});
    if (withItems) entry["example"] = placementToJson(world, example);
  };
  for (const auto& tour : yes.plan.tours) addRoute(tour, tour.part.example);
  for (const auto& leg : yes.plan.legs) addRoute(leg, {});
  for (const auto& walk : yes.plan.walks) {
    if (walk.part.walker == 0) addRoute(walk, {});
  }
  for (const auto& exclusion : yes.plan.exclusions) {
    if (withItems) addLemma(json, "noSeeds", exclusion.evidence);
  }
  addDecision(json, yes.route);
}

void addNo(Json& json, const World& world, const GoModeAnswer& answer, Spoilers spoilers) {
  const auto& no = std::get<NotInGoMode>(answer.outcome);
  if (spoilers == Spoilers::All) {
    json["counterexample"] = placementToJson(world, no.defeating);
    json["missing"] = Json::array();
    if (no.missing) {
      json["missing"].push_back(Json{{"items", countsToJson(world, no.missing->items())}});
      json["missingIsFewest"] = no.missing->fewest;
    }
    for (const Evidence& required : no.required) addLemma(json, "required", required);
  }
  addDecision(json, no.defeat);
}

}  // namespace

void addAnswer(Json& json, const Question& question, const GoModeAnswer& answer,
               Spoilers spoilers) {
  if (!answer.state().empty()) json["state"] = answer.state();
  if (const auto* yes = std::get_if<InGoMode>(&answer.outcome)) {
    addYes(json, question.world(), *yes, spoilers);
  } else if (answer.verdict() == Verdict::No) {
    addNo(json, question.world(), answer, spoilers);
  }
}

}  // namespace smtroid

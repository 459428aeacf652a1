// The JSON of `go-mode`.
#include "queries/go_mode/go_mode.h"
#include "queries/go_mode/knowledge.h"
#include "src/formats/json/answer_json.h"
#include "src/formats/json/evidence_json.h"

namespace smtroid {
namespace {

Json namesOf(const World& world, const std::vector<LocationId>& locations) {
  Json names = Json::array();
  for (const LocationId location : locations) names.push_back(world.nameOf(location));
  return names;
}

/// In the form of a seed's `placement`.
Json placementToJson(const World& world, const Placement& known) {
  Json json = Json::object();
  for (const LocationId location : known.ids()) {
    if (known[location] == kNo<ItemId>) continue;
    json[world.nameOf(location)] = world.items[known[location]].name;
  }
  return json;
}

void addLemmas(Json& json, const std::string& key, const std::vector<Lemma>& lemmas) {
  for (const Lemma& lemma : lemmas) {
    if (!lemma.proof) continue;
    json[key].push_back({{"cannot", lemma.subject}, {"obligations", lemma.proof->obligations()}});
  }
}

void addYes(Json& json, const World& world, const InGoMode& yes, bool withItems) {
  json["fetch"] = Json::array();
  for (const Errand& errand : yes.errands) {
    Json entry = Json::object();
    if (withItems && errand.item) entry["item"] = nameOfItem(world, *errand.item);
    if (withItems && !errand.item) entry["required"] = true;
    entry["count"] = errand.count;
    entry["in"] = namesOf(world, errand.locations);
    json["fetch"].push_back(std::move(entry));
  }
  json["plan"] = Json::array();
  for (const PlanRoute& route : yes.plan) {
    Json entry = {{"look", namesOf(world, route.stops)}, {"steps", route.route.steps().size()}};
    if (withItems) entry["example"] = placementToJson(world, route.known);
    json["plan"].push_back(std::move(entry));
  }
  if (withItems) addLemmas(json, "noSeeds", yes.exclusions);
  json["route"] = routeToJson(yes.problem, yes.route);
}

void addNo(Json& json, const World& world, const GoModeAnswer& answer, bool withItems) {
  const auto& no = std::get<NotInGoMode>(answer.outcome);
  if (withItems) {
    json["counterexample"] = placementToJson(world, no.defeat.known);
    json["missing"] = Json::array();
    if (no.missing) {
      Json items = Json::object();
      for (const auto& [item, count] : no.missing->items) items[world.items[item].name] = count;
      json["missing"].push_back(Json{{"items", std::move(items)}});
      json["missingIsFewest"] = no.missing->fewest;
    }
    addLemmas(json, "required", no.required);
  }
  const Lemma& lemma = no.defeat.lemma;
  if (lemma.proof) json["proof"] = proofToJson(lemma.problem, *lemma.proof);
}

}  // namespace

void addAnswer(Json& json, const Question& question, const GoModeAnswer& answer,
               Spoilers spoilers) {
  const bool withItems = spoilers == Spoilers::All;
  if (const auto* yes = std::get_if<InGoMode>(&answer.outcome)) {
    addYes(json, question.world(), *yes, withItems);
  } else if (answer.verdict() == Verdict::No) {
    addNo(json, question.world(), answer, withItems);
  }
}

}  // namespace smtroid

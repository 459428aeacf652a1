// The JSON of `reach`, `unlock` and `beat`.
#include "queries/reach/single_goal.h"
#include "region/support/overloaded.h"
#include "src/formats/json/answer_json.h"
#include "src/formats/json/evidence_json.h"
#include "src/report/asks/why_not.h"

namespace smtroid {
namespace {

Json contentsToJson(const Problem& problem, const std::vector<LocationId>& locations,
                    Spoilers spoilers) {
  Json list = Json::array();
  for (const LocationId location : locations) {
    Json entry = {{"location", problem.world->nameOf(location)}};
    if (spoilers == Spoilers::All) entry["item"] = report::itemAt(problem, location);
    list.push_back(std::move(entry));
  }
  return list;
}

/// Its keys are those of a query that the additions would go to.
Json additionsToJson(const Question& question, const Additions& additions) {
  const World& world = question.world();
  Json json = {{"text", report::inWords(world, question.start.progress, additions)}};
  for (const Addition& addition : additions) {
    std::visit(Overloaded{[&](ItemId id) {
                            const Item& item = world.items[id];
                            if (item.kind == Item::Kind::Equipment) {
                              json["items"][item.name] = addition.count;
                            } else {
                              json["with"].push_back(item.name);
                            }
                          },
                          [&](FactId id) { json["flags"].push_back(world.facts[id].name); },
                          [&](ResourceId id) {
                            json["resources"][world.resources[id].name] = addition.count;
                          },
                          [&](Pickups) { json["pickups"] = true; }},
               addition.what);
  }
  return json;
}

Json wallToJson(const Question& question, const Wall& wall, Spoilers spoilers) {
  const World& world = question.world();
  const Step& step = world.steps[wall.step];
  Json json = {{"room", world.rooms[step.room].name}, {"link", {step.from, step.to}}};
  if (spoilers != Spoilers::All) return json;
  json["strat"] = step.name;
  json["lacks"] = report::eachInWords(world, question.start.progress, wall.lacks);
  json["fix"] = wall.fix;
  json["step"] = wall.position;
  return json;
}

void addWhyNot(Json& json, const Question& question, const WhyNot& why, Spoilers spoilers) {
  json["blocked"] = Json::array();
  for (const Wall& wall : why.blocked)
    json["blocked"].push_back(wallToJson(question, wall, spoilers));
  if (spoilers == Spoilers::All) {
    json["missing"] = Json::array();
    for (const Fix& fix : why.missing)
      json["missing"].push_back(additionsToJson(question, fix.additions));
    json["whyNot"] = report::missingInWords(question, why);
  }
  if (!why.behind.empty()) json["behind"] = contentsToJson(question.start, why.behind, spoilers);
  if (why.cutShort) json["cutShort"] = true;
}

}  // namespace

void addAnswer(Json& json, const Question& question, const GoalAnswer& answer, Spoilers spoilers) {
  if (answer.whyNot) addWhyNot(json, question, *answer.whyNot, spoilers);
  if (answer.spheres) {
    json["spheres"] = Json::array();
    for (const auto& sphere : *answer.spheres)
      json["spheres"].push_back(contentsToJson(question.start, sphere, spoilers));
  }
  addDecision(json, answer.evidence);
}

}  // namespace smtroid

#include "queries/verify/route_json.h"

#include "queries/core/levels_json.h"
#include "region/model/modes.h"

namespace smtroid {
namespace {

void addGain(Json& step, const Problem& problem, FactId id) {
  const World& world = *problem.world;
  const Fact& fact = world.facts[id];
  if (fact.kind == Fact::Kind::Forfeit) return;
  if (fact.kind != Fact::Kind::Location) {
    step[fact.kind == Fact::Kind::Flag ? "sets" : "unlocks"].push_back(fact.name);
    return;
  }
  const ItemId item = problem.placement[fact.location];
  step["collects"].push_back(item == kNo<ItemId> ? "Nothing" : world.items[item].name);
  step["locations"].push_back(fact.name);
}

}  // namespace

Json stepToJson(const Problem& problem, const ReplayedStep& taken) {
  const World& world = *problem.world;
  const Step& step = world.stepOf(taken.edge);
  constexpr std::size_t kUsualKeys = 9;
  Json json = objectWithRoom(kUsualKeys);
  json["room"] = world.rooms[step.room].name;
  json["roomId"] = world.rooms[step.room].id;
  json["from"] = step.from;
  json["to"] = step.to;
  json["strat"] = step.name;
  if (step.stratId) json["stratId"] = *step.stratId;
  json["implicit"] = step.implicit;
  if (step.estimate) json["estimate"] = true;
  for (const Mode* mode : modesOf(world, step)) json[mode->key] = mode->value;
  json["uses"] = Json::array();
  for (const ItemId item : taken.uses) {
    if (!world.items[item].implicit) json["uses"].push_back(world.items[item].name);
  }
  json["after"] = levelsToJson(world, taken.after);
  for (const FactId fact : taken.gains) addGain(json, problem, fact);
  return json;
}

Json routeToJson(const Problem& problem, const ReplayedRoute& route) {
  Json steps = Json::array();
  for (const ReplayedStep& taken : route.steps()) steps.push_back(stepToJson(problem, taken));
  return steps;
}

}  // namespace smtroid

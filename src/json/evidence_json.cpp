#include "src/json/evidence_json.h"

#include "queries/levels_json.h"
#include "solver/smt_solver.h"

namespace smtroid {
namespace {

void addGain(Json& step, const Problem& problem, FactId id) {
  const World& world = *problem.world;
  const Fact& fact = world.facts[id];
  if (fact.kind != Fact::Kind::Location) {
    step[fact.kind == Fact::Kind::Flag ? "sets" : "unlocks"].push_back(fact.name);
    return;
  }
  const ItemId item = problem.placement[fact.location];
  step["collects"].push_back(item == kNo<ItemId> ? "Nothing" : world.items[item].name);
  step["locations"].push_back(fact.name);
}

}  // namespace

Json routeToJson(const Problem& problem, const ReplayedRoute& route) {
  const World& world = *problem.world;
  Json steps = Json::array();
  for (const ReplayedStep& taken : route.steps()) {
    const Step& step = world.stepOf(taken.edge);
    Json json = Json::object();
    json["room"] = world.rooms[step.room].name;
    json["roomId"] = world.rooms[step.room].id;
    json["from"] = step.from;
    json["to"] = step.to;
    json["strat"] = step.name;
    if (step.stratId) json["stratId"] = *step.stratId;
    json["implicit"] = step.implicit;
    json["uses"] = Json::array();
    for (const ItemId item : taken.uses) {
      if (!world.items[item].implicit) json["uses"].push_back(world.items[item].name);
    }
    json["after"] = levelsToJson(world, taken.after);
    for (const FactId fact : taken.gains) addGain(json, problem, fact);
    steps.push_back(std::move(json));
  }
  return steps;
}

Json proofToJson(const Problem& /*problem*/, const Proof& proof) {
  return {{"checkedBy", SmtSolver::version()},
          {"obligations", proof.obligations()},
          {"distinctObligations", proof.distinctObligations()},
          {"layers", proof.invariant().layers.size()}};
}

void addDecision(Json& result, const Problem& problem, const Decision& decision) {
  if (const auto* yes = std::get_if<Yes>(&decision))
    result["route"] = routeToJson(problem, yes->route);
  const auto* no = std::get_if<No>(&decision);
  if (no != nullptr && no->proof) result["proof"] = proofToJson(problem, *no->proof);
}

}  // namespace smtroid

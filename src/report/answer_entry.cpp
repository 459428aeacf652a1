#include "src/report/answer_entry.h"

#include <fmt/format.h>

#include "queries/core/levels_json.h"
#include "queries/result.h"
#include "src/cli/exit_status.h"
#include "src/formats/json/evidence_json.h"
#include "src/formats/json/result_json.h"
#include "src/formats/json/spoiler_filter.h"
#include "src/formats/text/result_text.h"
#include "src/formats/text/route_text.h"
#include "src/report/answer_sections.h"
#include "src/report/spoilers.h"

namespace smtroid::report {
namespace {

/// The layers that have got furthest: with `return`, those that have met the goal.
std::size_t mostTargetsMet(const Invariant& invariant) {
  std::size_t most = 0;
  for (const Layer& layer : invariant.layers) most = std::max(most, layer.targetsMet);
  return most;
}

void addReached(Entry& entry, const Refutation& refutation) {
  const World& world = *refutation.problem->world;
  const Invariant& invariant = refutation.proof->invariant();
  const std::size_t met = mostTargetsMet(invariant);
  IdSet<PlaceId> places;
  for (const Layer& layer : invariant.layers) {
    for (const VertexId vertex : world.vertices.ids()) {
      if (layer.targetsMet == met && !layer.fronts[vertex].empty())
        places.insert(world.vertices[vertex].place);
    }
  }
  for (const PlaceId id : places.members())
    entry.reached.push_back({world.rooms[world.places[id].room].id, world.places[id].node});
  entry.reachedLabel = met == 0 ? "Within reach" : "Within reach once there";
}

Json approachOf(const Result& result) {
  const auto* answer = std::get_if<GoalAnswer>(&result.answer);
  if (answer == nullptr || !answer->whyNot || !answer->whyNot->approach) return {};
  return routeToJson(answer->problem, *answer->whyNot->approach);
}

}  // namespace

Entry outlineOf(const Result& result, const Rendering& rendering) {
  const Spoilers spoilers = rendering.spoilers;
  Entry entry{result.question.name, std::string(nameOf(result.verdict())),
              statementOf(result, spoilers)};
  if (statusOf(result) == ExitStatus::Unknown) {
    entry.standing = Standing::Unknown;
    entry.remarks.emplace_back("Reason", reasonShown(result, spoilers));
  } else if (statusOf(result) == ExitStatus::Failed) {
    entry.standing = Standing::Failed;
    entry.remarks.emplace_back("Failed", differenceShown(result, spoilers));
  }
  for (const std::string& caveat : result.caveats()) entry.remarks.emplace_back("Caveat", caveat);
  for (const auto& [label, words] : assumptionsOf(result, spoilers))
    entry.assumed.emplace_back(label, fmt::format("{}", fmt::join(words, ", ")));

  if (rendering.stats) entry.remarks.emplace_back("Time", secondsOf(result.timing));
  return entry;
}

void fillIn(Entry& entry, const Result& result, const Invocation& invocation,
            Citations& citations) {
  const Question& question = result.question;
  Json json = resultToJson(result, invocation.rendering);
  json["firstSphere"] = firstSphereOf(question);
  if (Json approach = approachOf(result); !approach.empty()) {
    if (invocation.rendering.spoilers != Spoilers::All) keepOnlyPlaces(approach);
    json["approach"] = std::move(approach);
  }
  // Where the inventory is varied, the query's own start is not that of the evidence.
  const bool varied = std::holds_alternative<NeedsAnswer>(result.answer) ||
                      std::holds_alternative<ProveAnswer>(result.answer);
  RouteReader reader(question.scenario, citations);
  if (invocation.rendering.spoilers == Spoilers::All) entry.gauges = reader.gauges();
  addEvidence(entry, json, varied ? Json() : levelsToJson(question.world(), question.start.levels),
              reader);
  const std::vector<Refutation> refutations = result.refutations();
  if (!varied && json.contains("proof") && question.ask != AskKind::Softlocks &&
      !refutations.empty())
    addReached(entry, refutations.front());
}

}  // namespace smtroid::report

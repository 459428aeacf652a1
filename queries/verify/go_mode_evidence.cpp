// The saved evidence of `go-mode`.
#include <algorithm>
#include <array>

#include "queries/go_mode/judge.h"
#include "queries/verify/ask_evidence.h"
#include "queries/verify/items_json.h"

namespace smtroid {
namespace {

/// In the order of Exclusion::Kind.
constexpr std::array<std::string_view, 3> kExclusionKinds = {"unbeatable", "lockout", "self-lock"};

ItemId readItem(const Question& question, const std::string& name) {
  return naming([&] { return question.names().equipment(name); });
}

std::vector<LocationId> readLocations(const Question& question, const Json& names) {
  std::vector<LocationId> locations;
  for (const std::string& name : asStrings(names))
    locations.push_back(naming([&] { return question.names().location(name); }));
  return locations;
}

ItemCounts readCounts(const Question& question, const Json& counts) {
  ItemCounts items;
  for (const auto& entry : asObject(counts).items())
    items[readItem(question, entry.key())] = asInt(entry.value(), 1, kMaxItemCount);
  return items;
}

Placement readPlacement(const Question& question, const Json& placed) {
  Placement known(question.world().locations.size(), kNo<ItemId>);
  for (const auto& entry : asObject(placed).items())
    known[readLocations(question, entry.key()).front()] =
        readItem(question, asString(entry.value()));
  return known;
}

Json planToJson(const World& world, const Plan& plan, EvidenceWriter& writer) {
  Json json = {{"ignored", Json::array()},
               {"tours", Json::array()},
               {"legs", Json::array()},
               {"noSeeds", Json::array()}};
  for (const ItemId item : plan.supposition.ignored.members())
    json["ignored"].push_back(world.items[item].name);
  for (const auto& [tour, evidence, stops] : plan.tours) {
    Route route;
    Json levels = Json::array();
    for (const ReplayedStep& step : tour.steps) {
      route.push_back(step.edge);
      Json& after = levels.emplace_back(Json::array());
      for (const ResourceId resource : world.resources.ids()) after.push_back(step.after[resource]);
    }
    Json& entry = json["tours"].emplace_back(Json{{"example", placementToJson(world, tour.example)},
                                                  {"route", writer.route(world, route)}});
    if (tour.general) entry["levels"] = std::move(levels);
  }
  for (const auto& [leg, evidence, stops] : plan.legs)
    json["legs"].push_back(writer.entry(evidence, {{"items", countsToJson(world, leg.items)},
                                                   {"look", locationsToJson(world, stops)}}));
  if (plan.whole) json["walks"] = Json::array();
  for (const auto& [walk, evidence, stops] : plan.walks) {
    Json entry = {{"walker", walk.walker}};
    if (walk.finds) {
      entry["finds"] = placementToJson(world, *walk.finds);
    } else {
      entry["items"] = countsToJson(world, walk.leg.items);
      entry["look"] = locationsToJson(world, stops);
    }
    json["walks"].push_back(writer.entry(evidence, std::move(entry)));
  }
  for (const auto& [exclusion, evidence, stops] : plan.exclusions) {
    json["noSeeds"].push_back(
        writer.entry(evidence, {{"kind", kExclusionKinds[indexOf(exclusion.kind)]},
                                {"placement", placementToJson(world, exclusion.known)},
                                {"locked", countsToJson(world, exclusion.locked)},
                                {"reached", locationsToJson(world, exclusion.reached.members())}}));
  }
  return json;
}

Tour readTour(const Question& question, const Json& entry, SavedEvidence& saved) {
  Tour tour{readPlacement(question, required(entry, "example")), {}, entry.contains("levels")};
  for (const EdgeId edge : saved.route(question.start, required(entry, "route")))
    tour.steps.push_back({edge, {}, {}, {}});
  if (!tour.general) return tour;
  const Json& levels = asArray(entry["levels"]);
  if (levels.size() != tour.steps.size()) throw InputError("a tour must have levels for each step");
  for (std::size_t at = 0; at < levels.size(); ++at) {
    if (asArray(levels[at]).size() != question.world().resources.size())
      throw InputError(describe(levels[at]) + " must have one level for each resource");
    for (const ResourceId resource : question.world().resources.ids())
      tour.steps[at].after.set(resource, asInt(levels[at][indexOf(resource)], 0, kMaxLevel));
  }
  return tour;
}

Leg readLeg(const Question& question, const Problem& start, const Json& entry,
            SavedEvidence& saved) {
  return {readCounts(question, required(entry, "items")),
          readLocations(question, required(entry, "look")),
          saved.route(start, required(entry, "route"))};
}

WalkersRoute readWalk(const Question& question, const WholeSeeds& seeds, const Json& entry,
                      SavedEvidence& saved) {
  const auto walker = static_cast<std::size_t>(asInt(required(entry, "walker"), 0, kMaxItemCount));
  if (seeds.paths().empty() || walker >= seeds.walkers())
    throw Rejected("a route is for a path that there is not");
  if (!entry.contains("finds"))
    return {walker, readLeg(question, seeds.open(walker), entry, saved)};
  return {walker,
          {{}, {}, saved.route(seeds.open(walker), required(entry, "route"))},
          readPlacement(question, entry["finds"])};
}

Covering readCovering(const Question& question, const WholeSeeds& seeds, const Json& plan,
                      SavedEvidence& saved) {
  Covering covering;
  covering.whole = plan.contains("walks");
  if (covering.whole) {
    readEach(plan, "walks", [&](const Json& entry) {
      covering.walks.push_back(readWalk(question, seeds, entry, saved));
    });
  }
  for (const std::string& name : asStrings(required(plan, "ignored")))
    covering.supposition.ignored.insert(readItem(question, name));
  readEach(plan, "tours",
           [&](const Json& entry) { covering.tours.push_back(readTour(question, entry, saved)); });
  readEach(plan, "legs", [&](const Json& entry) {
    covering.legs.push_back(readLeg(question, question.start, entry, saved));
  });
  readEach(plan, "noSeeds", [&](const Json& entry) {
    const auto* const kind = std::ranges::find(kExclusionKinds, asString(required(entry, "kind")));
    if (kind == kExclusionKinds.end())
      throw InputError(describe(entry["kind"]) + " is no reason for a placement to be no seed");
    Exclusion exclusion{static_cast<Exclusion::Kind>(kind - kExclusionKinds.begin()),
                        readPlacement(question, required(entry, "placement")),
                        readCounts(question, required(entry, "locked"))};
    for (const LocationId location : readLocations(question, required(entry, "reached")))
      exclusion.reached.insert(location);
    covering.exclusions.emplace_back(std::move(exclusion), saved.entry(entry));
  });
  return covering;
}

}  // namespace

Json saveEvidence(const GoModeQuestion& /*unused*/, const GoModeAnswer& answer, const World& world,
                  EvidenceWriter& writer) {
  Json keys = objectWithRoom();
  keys["dispensable"] = Json::array();
  std::set<Route> distinct;
  for (const Evidence& without : answer.dispensable) {
    if (distinct.insert(without.route()->edges()).second)
      keys["dispensable"].push_back(writer.entry(without));
  }
  if (const auto* yes = std::get_if<InGoMode>(&answer.outcome)) {
    keys["plan"] = planToJson(world, yes->plan, writer);
    return keys;
  }
  const auto& no = std::get<NotInGoMode>(answer.outcome);
  if (answer.standing) keys["onward"] = writer.entry(*answer.standing);
  if (!no.meant.empty()) keys["meant"] = locationsToJson(world, no.meant);
  if (no.beatable) keys["beatable"] = writer.entry(*no.beatable);
  if (no.collectable) keys["collectable"] = writer.entry(*no.collectable);
  if (!no.required.empty()) keys["required"] = objectWithRoom(no.required.size());
  for (const Evidence& required : no.required)
    keys["required"][required.subject] = writer.entry(required);
  if (no.missing) keys["plan"] = planToJson(world, no.missing->plan, writer);
  return keys;
}

GoModeStatements readGoModeStatements(const Question& question, const Json& result) {
  GoModeStatements said;
  if (result["verdict"] == "yes") {
    said.errands.emplace();
    readEach(result, "fetch", [&](const Json& entry) {
      Errand& errand = said.errands->emplace_back(
          Errand{std::nullopt, 1, readLocations(question, required(entry, "in"))});
      if (entry.contains("item")) errand.item = readItem(question, asString(entry["item"]));
    });
    return said;
  }
  said.defeating = readPlacement(question, required(result, "counterexample"));
  for (const Json& missing : asArray(optional(result, "missing", kNoElements)))
    said.missing = readCounts(question, required(missing, "items"));
  return said;
}

GoModeAnswer restore(const Question& question, const GoModeQuestion& asked, SavedEvidence& saved,
                     const Certifier& certifier) {
  const Json& result = saved.result();
  const Json& keys = saved.keys();
  const GoModeStatements said = readGoModeStatements(question, result);
  const auto dispensing = [&](const Problem& problem) -> std::optional<Route> {
    for (const Json& entry : asArray(required(keys, "dispensable"))) {
      try {
        Route route = saved.route(problem, required(entry, "route"));
        if (tryReplay(problem, route, certifier.deadline)) return route;
      } catch (const Rejected&) {
        continue;  // It may be from another start.
      }
    }
    return std::nullopt;
  };
  GoModeJudge judge = naming([&] { return GoModeJudge(question, asked, dispensing, certifier); });
  if (said.errands) {
    IdSet<LocationId> listed;
    for (const Errand& errand : *said.errands) {
      for (const LocationId location : errand.locations) listed.insert(location);
    }
    const Json& plan = asArray(required(result, "plan"));
    if (plan.empty()) throw Rejected("its plan is empty");
    return judge.yes(
        judge.check(readCovering(question, judge.wholeSeeds(), required(keys, "plan"), saved)),
        readPlacement(question, required(plan.front(), "example")), saved.shownRoute(result),
        listed);
  }
  GoModeAnswer answer =
      judge.no({*said.defeating, saved.shownProof(result), saved.entry(keys, "beatable"),
                saved.entry(keys, "collectable"),
                [&](const std::string& subject) {
                  return saved.entry(optional(keys, "required", kNoKeys), subject);
                },
                readLocations(question, optional(keys, "meant", kNoElements))});
  if (result.contains("state")) judge.addStanding(answer, saved.entry(keys, "onward"));
  if (!said.missing) return answer;
  if (!keys.contains("plan")) throw Rejected("it has no evidence for what it says is missing");
  Covering covering = readCovering(question, judge.wholeSeeds(), keys["plan"], saved);
  covering.supposition.extra = *said.missing;
  std::get<NotInGoMode>(answer.outcome).missing = MissingItems{judge.check(covering)};
  return answer;
}

}  // namespace smtroid

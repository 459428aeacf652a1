// The saved evidence of `available`.
#include "queries/verify/ask_evidence.h"

namespace smtroid {

Json saveEvidence(const AvailableQuestion& /*unused*/, const Availability& answer,
                  const World& world, EvidenceWriter& writer) {
  Json routes = Json::object();
  for (const auto* entries : {&answer.locations, &answer.viewable}) {
    for (const Availability::Entry& entry : *entries)
      routes[world.nameOf(entry.location)] = writer.entry(entry.evidence);
  }
  for (const Availability::Exit& exit : answer.exits)
    routes[world.nameOf(exit.place)] = writer.entry(exit.evidence);
  Json keys = {{"locations", std::move(routes)}};
  if (!answer.tiers) return keys;
  for (const LowestTiers::Stage& stage : answer.tiers->stages) {
    Json& own = keys["tiers"][stage.tier] = {{"locations", Json::object()}};
    for (const auto& [location, evidence] : stage.reached)
      own["locations"][world.nameOf(location)] = writer.entry(evidence);
    if (stage.rest) own["rest"] = writer.entry(*stage.rest);
  }
  return keys;
}

Availability restore(const Question& question, const AvailableQuestion& asked, SavedEvidence& saved,
                     const Certifier& certifier) {
  const Json& result = saved.result();
  GoalLedger ledger = Availability::ledgerFor(question);
  Routes routes(ledger.goals().size());
  std::set<std::string> listed;
  const auto readList = [&](const std::string& key, const auto& goalOf, const std::string& verb) {
    for (const std::string& name : asStrings(required(result, key))) {
      const std::size_t goal = naming([&] { return goalOf(name); });
      const Problem problem = ledger.problemFor(ledger.goals()[goal]);
      routes[goal] =
          certifier
              .confirm(verb + name, problem, saved.entry(required(saved.keys(), "locations"), name))
              .route()
              ->edges();
      listed.insert(name);
      if (!optional(result, "routes", kNoKeys).contains(name)) continue;
      const Json shown = {{"route", result["routes"][name]}};
      certifier.confirm(verb + name, problem, saved.shownRoute(shown));
    }
  };
  const WorldNames& names = question.names();
  readList(
      "locations", [&](const Json& name) { return Availability::taking(names.location(name)); },
      "reach ");
  readList(
      "viewable", [&](const Json& name) { return Availability::seeing(names.location(name)); },
      "see ");
  const std::span<const PlaceId> exits = Availability::unexploredIn(question);
  const std::size_t firstExit = ledger.goals().size() - exits.size();
  if (result.contains("exits")) {
    const auto goalOf = [&](const std::string& name) {
      const auto exit = std::ranges::find(exits, names.place(name));
      if (exit == exits.end()) throw Rejected(quote(name) + " is no unexplored exit");
      return firstExit + static_cast<std::size_t>(exit - exits.begin());
    };
    readList("exits", goalOf, "reach ");
  } else {
    for (std::size_t goal = firstExit; goal < ledger.goals().size(); ++goal) ledger.drop(goal);
  }
  for (const auto& shown : optional(result, "routes", kNoKeys).items()) {
    if (!listed.contains(shown.key()))
      throw Rejected("it shows a route to " + quote(shown.key()) + ", which it does not list");
  }
  ledger.offer(routes, certifier.deadline);
  Availability answer{question, ledger, asked, [&](std::string subject, Problem problem) {
                        return certifier.refute(std::move(subject), std::move(problem),
                                                saved.shownProof(result));
                      }};
  if (!asked.atTier) return answer;
  const auto settle = [&](const std::string& tier, GoalLedger& own) {
    const Json& stage = required(required(saved.keys(), "tiers"), tier);
    Routes offered(own.goals().size());
    for (const auto& entry : asObject(required(stage, "locations")).items()) {
      const LocationId location = naming([&] { return names.location(entry.key()); });
      offered[indexOf(location)] = saved.route(own.start(), required(entry.value(), "route"));
    }
    own.offer(offered, certifier.deadline);
    return saved.entry(stage, "rest");
  };
  answer.tiers.emplace().climb(asked.tiers, asked.atTier, settle, certifier);
  return answer;
}

}  // namespace smtroid

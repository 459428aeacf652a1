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
  return {{"locations", std::move(routes)}};
}

Availability restore(const Question& question, const AvailableQuestion& asked, SavedEvidence& saved,
                     const Certifier& certifier) {
  const Json& result = saved.result();
  GoalLedger ledger = Availability::ledgerFor(question);
  Routes routes(ledger.goals().size());
  const auto readList = [&](const std::string& key, std::size_t (*goalOf)(LocationId),
                            const std::string& verb) {
    for (const std::string& name : asStrings(required(result, key))) {
      const std::size_t goal = goalOf(naming([&] { return question.names().location(name); }));
      const Problem problem = ledger.problemFor(ledger.goals()[goal]);
      routes[goal] =
          certifier
              .confirm(verb + name, problem, saved.entry(required(saved.keys(), "locations"), name))
              .route()
              ->edges();
      if (!optional(result, "routes", kNoKeys).contains(name)) continue;
      const Json shown = {{"route", result["routes"][name]}};
      certifier.confirm(verb + name, problem, saved.shownRoute(shown));
    }
  };
  readList("locations", Availability::taking, "reach ");
  readList("viewable", Availability::seeing, "see ");
  for (const auto& shown : optional(result, "routes", kNoKeys).items()) {
    const LocationId location = naming([&] { return question.names().location(shown.key()); });
    if (!routes[Availability::taking(location)] && !routes[Availability::seeing(location)])
      throw Rejected("it shows a route to " + quote(shown.key()) + ", which it does not list");
  }
  ledger.offer(routes);
  return {ledger, asked, [&](std::string subject, Problem problem) {
            return certifier.refute(std::move(subject), std::move(problem),
                                    saved.shownProof(result));
          }};
}

}  // namespace smtroid

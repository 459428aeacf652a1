#include "src/report/checked.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "solver/smt/smt_solver.h"
#include "src/report/words.h"

namespace smtroid::report::checked {

std::string route(const std::string& title, const ReplayedRoute& route) {
  return fmt::format("{}: {}, replayed", title, counted(route.steps().size(), "step"));
}

std::string availableLocations() { return "Available, each by a replayed route"; }

Section proof(const Evidence& evidence) {
  const Proof* proof = evidence.proof();
  if (proof == nullptr)
    return {"Not certified: the search found no way, and Z3 was not asked to check that."};
  const World& world = *evidence.problem.world;
  const std::vector<Layer>& layers = proof->invariant().layers;
  IdSet<RoomId> rooms;
  for (const Layer& layer : layers) {
    for (const VertexId vertex : world.vertices.ids()) {
      if (!layer.fronts[vertex].empty()) rooms.insert(world.roomOf(vertex));
    }
  }
  const std::string extent =
      proof->formulas() != nullptr
          ? "Z3 found it by itself"
          : fmt::format("It covers {} of {} in {}", rooms.members().size(),
                        counted(world.rooms.size(), "room"), counted(layers.size(), "layer"));
  return {
      .title = fmt::format("Proof: an invariant that {} has checked", SmtSolver::version()),
      .rows = {{"It holds the start, no step leaves it, and no state in it meets the goal."},
               {fmt::format("{}, with {}.", extent, counted(proof->obligations(), "obligation"))}}};
}

std::optional<Section> proofs(const Argument& argument) {
  constexpr std::size_t kMostShown = 8;
  std::vector<const Evidence*> all = argument.claims;
  std::erase_if(all, [](const Evidence* claim) { return claim->verdict() != Verdict::No; });
  if (all.empty()) return {};
  if (std::ranges::any_of(all, [](const Evidence* claim) { return claim->proof() == nullptr; }))
    return Section{"Not certified: where the search found no way, Z3 was not asked to check that."};
  Section section{fmt::format("Proof: {} that {} has checked, with {}. You cannot",
                              counted(all.size(), "invariant"), SmtSolver::version(),
                              counted(Argument{all}.obligations(), "obligation"))};
  for (const Evidence* claim : all) {
    if (section.rows.size() < kMostShown) section.rows.push_back({claim->subject});
  }
  if (all.size() > kMostShown)
    section.rows.push_back(
        {fmt::format("... and {} more, which --proof writes out", all.size() - kMostShown)});
  return section;
}

std::optional<Section> cases(const NeedsAnswer& answer) {
  if (!answer.coverage || answer.sets.empty()) return {};
  return Section{
      fmt::format("Each set has a replayed route, and Z3 has checked that what is ruled out leaves "
                  "no smaller {}.",
                  answer.complete ? "or other one" : "one")};
}

std::optional<Section> cases(const ProveAnswer& answer) {
  if (answer.stepByStep)
    return Section{"Z3 has checked that whoever has more can take every step that another can."};
  const auto routes = static_cast<std::size_t>(std::ranges::count(
      answer.claims, Verdict::Yes, [](const BoxClaim& claim) { return claim.evidence.verdict(); }));
  const auto ranges = static_cast<std::size_t>(std::ranges::count_if(
      answer.claims, [](const BoxClaim& claim) { return claim.throughout.has_value(); }));
  std::string text =
      routes == 0 ? "" : fmt::format("It rests on {}, replayed. ", counted(routes, "route"));
  if (answer.harmless && routes > ranges) {
    std::size_t replays = 0;
    for (const BoxClaim& claim : answer.claims)
      replays += claim.evidence.route() != nullptr ? claim.replays : 0;
    return Section{fmt::format(
        "It rests on {} of {}. Z3 has checked that more does no harm beyond what was replayed, and "
        "that no case is left over.",
        counted(replays, "replay"), counted(routes, "route"))};
  }
  if (ranges > 0)
    text += fmt::format("Z3 has checked {} for a range of inventories, and",
                        ranges == routes ? "each" : fmt::format("{} of them", ranges));
  return Section{text + (ranges > 0 ? "" : "Z3 has checked") + " that no case is left over."};
}

Section harmless(const Harmless& harmless, const Inventory& varied) {
  const Inventory things = harmless.things();
  Texts shown;
  Texts open;
  for (const Holding& one : varied)
    (std::ranges::count(things, one.name, &Holding::name) > 0 ? shown : open).push_back(one.name);
  return {
      .title =
          "Z3 has checked that no step is the worse for more of these, however the rest is varied",
      .rows = {{joined(shown)}, {"It is not settled for " + joined(open) + "."}}};
}

Section plan(const Plan& plan) {
  const std::string routes =
      fmt::format("Plan: {}, replayed.",
                  counted(plan.tours.size() + plan.legs.size() + plan.walks.size(), "route"));
  if (!plan.coverage) return {routes};
  const bool unchecked = std::ranges::any_of(
      plan.exclusions, [](const auto& one) { return one.evidence.proof() == nullptr; });
  return {fmt::format(
      "{} Z3 has shown that every seed that fits is beaten by {}.{}", routes,
      plan.legs.empty() && !plan.whole ? "one" : "some in a row",
      unchecked ? " Not certified: Z3 was not asked to check the placements left out." : "")};
}

std::string missing(const MissingItems& missing) {
  return missing.fewest ? "Missing: further items that would do, the fewest that the search finds"
                        : "Missing: further items that would do (fewer might)";
}

Section safePlaces(const SoftlockAnswer& answer) {
  return {fmt::format("Every {}place has a replayed way out, or cannot be reached.",
                      answer.placeCount() == 0 ? "" : "other ")};
}

Entry verification(const Verification& outcome) {
  // In the order of Verification::Method: what was saved, and why it holds.
  constexpr std::array<std::pair<const char*, const char*>, 4> kMethods = {
      {{"route", "its route was replayed"},
       {"invariant", "Z3 has checked its invariant again"},
       {"answer", "asking again gives the same answer"},
       {"evidence", "its evidence was checked again, with no search"}}};
  const auto& [evidence, held] = kMethods[indexOf(outcome.method)];
  const std::string saved(nameOf(outcome.saved));
  const std::string unchecked =
      outcome.unchecked.empty() ? "" : " (not checked: " + joined(outcome.unchecked) + ")";
  if (outcome.holds == Verdict::Yes)
    return {outcome.name, "holds", saved + "; " + held + unchecked};
  if (outcome.holds == Verdict::Unknown)
    return {outcome.name, "unknown", "saved as " + saved + "; " + outcome.cause, Standing::Unknown};
  Entry entry{outcome.name, "FAILS", "saved as " + saved, Standing::Failed};
  entry.remarks = {{fmt::format("The saved {} no longer holds", evidence), outcome.cause + "."}};
  if (outcome.now == outcome.saved) {
    entry.remarks.emplace_back("The verdict itself still holds",
                               "asked again, it is " + saved + ".");
  } else if (outcome.now) {
    entry.remarks.emplace_back("Asked again",
                               fmt::format("the verdict is now {}.", nameOf(*outcome.now)));
  }
  return entry;
}

}  // namespace smtroid::report::checked

#include "src/report/checked.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "solver/smt/smt_solver.h"

namespace smtroid::report::checked {

std::string route(const std::string& title, const ReplayedRoute& route) {
  return fmt::format("{}: {}, replayed", title, counted(route.steps().size(), "step"));
}

std::string availableLocations() { return "Available, each by a replayed route"; }

Section proof(const Problem& problem, const std::optional<Proof>& proof) {
  if (!proof)
    return {"Not certified: the search found no way, and Z3 was not asked to check that."};
  const World& world = *problem.world;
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

std::optional<Section> proofs(const std::vector<Evidence>& evidence) {
  constexpr std::size_t kMostShown = 8;
  if (std::ranges::all_of(evidence, isYes, &Evidence::decision)) return {};
  const std::vector<Refutation> all = refutationsOf(evidence);
  if (all.empty())
    return Section{"Not certified: where the search found no way, Z3 was not asked to check that."};
  Section section;
  std::size_t obligations = 0;
  for (const Refutation& one : all) {
    obligations += one.proof->obligations();
    if (section.rows.size() < kMostShown) section.rows.push_back({one.subject});
  }
  if (all.size() > kMostShown) {
    section.rows.push_back(
        {fmt::format("... and {} more, which --format json lists", all.size() - kMostShown)});
  }
  section.title = fmt::format("Proof: {} that {} has checked, with {}. You cannot",
                              counted(all.size(), "invariant"), SmtSolver::version(),
                              counted(obligations, "obligation"));
  return section;
}

std::optional<Section> cases(const ProveAnswer& answer) {
  const std::string routes = counted(answer.routes, "route");
  if (!answer.varied.empty()) {
    return Section{fmt::format(
        "Z3 has checked {}, each for a range of inventories, and that no case is left over.",
        routes)};
  }
  if (answer.routes == 0) return {};
  return Section{fmt::format("It rests on {}, replayed.", routes)};
}

Section plan(const InGoMode& yes) {
  return {fmt::format("Plan: {}, replayed. Z3 has shown that every seed that fits is beaten by {}.",
                      counted(yes.plan.size(), "route"), yes.inLegs ? "some in a row" : "one")};
}

Section safePlaces(const SoftlockAnswer& answer) {
  return {fmt::format("Every {}place has a replayed way out, or cannot be reached.",
                      answer.placeCount() == 0 ? "" : "other ")};
}

Entry verification(const Verification& outcome) {
  // In the order of Verification::Method: what was saved, and why it holds.
  constexpr std::array<std::pair<const char*, const char*>, 3> kMethods = {
      {{"route", "its route was replayed"},
       {"invariant", "Z3 has checked its invariant again"},
       {"answer", "asking again gives the same answer"}}};
  const auto& [evidence, held] = kMethods[indexOf(outcome.method)];
  const std::string saved(nameOf(outcome.saved));
  if (outcome.holds == Verdict::Yes) return {outcome.name, "holds", saved + "; " + held};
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

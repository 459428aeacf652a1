// The text of `reach`, `unlock` and `beat`.
#include "queries/reach/single_goal.h"
#include "solver/smt/smt_solver.h"
#include "src/formats/text/answer_text.h"
#include "src/formats/text/route_text.h"
#include "src/formats/text/why_not_text.h"

namespace smtroid {
namespace {

void writeSpheres(TextBlock& block, const Problem& problem, const Spheres& spheres,
                  std::size_t first, Spoilers spoilers) {
  if (spheres.empty()) return;
  block.heading("Spheres: what can be checked with the items of the spheres before");
  for (std::size_t sphere = 0; sphere < spheres.size(); ++sphere) {
    std::string number = fmt::format("{}.", sphere + first);
    for (const LocationId location : spheres[sphere]) {
      const std::string item =
          spoilers == Spoilers::All ? fmt::format("{:<14} ", itemAt(problem, location)) : "";
      block.line("  {:>4} {}{}", std::exchange(number, ""), item, problem.world->nameOf(location));
    }
  }
}

}  // namespace

std::string statementOf(const Question& question, const GoalAnswer& answer, Spoilers /*unused*/) {
  const std::string deed = answer.phrase + (question.returns ? " and get back" : "");
  if (answer.verdict() == Verdict::Unknown)
    return fmt::format("it is not settled whether you can {}.", deed);
  return fmt::format("you {} {}.", answer.verdict() == Verdict::Yes ? "can" : "cannot", deed);
}

void writeEvidence(TextBlock& block, const Question& question, const GoalAnswer& answer,
                   Spoilers spoilers) {
  if (answer.whyNot) writeWhyNot(block, question, *answer.whyNot, spoilers);
  if (const auto* no = std::get_if<No>(&answer.decision)) writeProof(block, answer.problem, *no);
  const auto* yes = std::get_if<Yes>(&answer.decision);
  if (yes == nullptr) return;
  if (question.ask == AskKind::Beat) writeMilestones(block, answer.problem, yes->route, spoilers);
  if (answer.spheres)
    writeSpheres(block, answer.problem, *answer.spheres, firstSphereOf(question), spoilers);
  block.heading("Route: {}, replayed", counted(yes->route.steps().size(), "step"));
  writeRoute(block, question, answer.problem, yes->route, spoilers);
}

void writeProof(TextBlock& block, const Problem& problem, const No& no) {
  if (!no.proof) {
    block.heading("Not certified: the search found no way, and Z3 was not asked to check that.");
    return;
  }
  const World& world = *problem.world;
  IdSet<RoomId> rooms;
  for (const Layer& layer : no.proof->invariant().layers) {
    for (const VertexId vertex : world.vertices.ids()) {
      if (!layer.fronts[vertex].empty()) rooms.insert(world.roomOf(vertex));
    }
  }
  block.heading("Proof: an invariant that {} has checked", SmtSolver::version());
  block.line("  It holds the start, no step leaves it, and no state in it meets the goal.");
  if (no.proof->formulas() != nullptr) {
    block.line("  Z3 found it by itself, with {}.", counted(no.proof->obligations(), "obligation"));
    return;
  }
  block.line("  It covers {} of {} in {}, with {}.", rooms.members().size(),
             counted(world.rooms.size(), "room"),
             counted(no.proof->invariant().layers.size(), "layer"),
             counted(no.proof->obligations(), "obligation"));
}

}  // namespace smtroid

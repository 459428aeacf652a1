#include "encode/invariant/proof_script.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "region/names/names.h"
#include "solver/smt/smtlib.h"

namespace smtroid {
namespace {

std::string describeGroup(const Problem& problem, const Proof& proof,
                          const Obligations::Group& group) {
  const World& world = *problem.world;
  if (!group.layer)
    return fmt::format("The start, at {}, lies inside the invariant.", world.nameOf(problem.from));
  const Layer* layer =
      proof.formulas() == nullptr ? &proof.invariant().layers[*group.layer] : nullptr;
  std::string text = fmt::format(
      "Layer {}: states that have met {} of the {} parts of the goal.", *group.layer + 1,
      layer != nullptr ? layer->targetsMet : *group.layer, problem.targets.size());
  if (layer == nullptr) return text;
  const auto namesOf = [&](const std::vector<FactId>& facts) {
    std::vector<std::string> names;
    names.reserve(facts.size());
    for (const FactId fact : facts) names.push_back(quote(world.facts[fact].name));
    return names.empty() ? "nothing" : fmt::format("{}", fmt::join(names, ", "));
  };
  return text + fmt::format(" Gained since the start: {}. Perhaps also: {}.",
                            namesOf(layer->must.without(problem.progress.facts)),
                            namesOf(layer->may.without(layer->must)));
}

std::string nameOfViolation(const World& world, const Obligation& obligation) {
  if (obligation.kind == Obligation::Kind::Range) return "a level leaves its range";
  if (obligation.kind == Obligation::Kind::Absence) return "some is held of what has no capacity";
  if (obligation.kind == Obligation::Kind::Start) return "the start lies outside";
  if (obligation.kind == Obligation::Kind::Target) return "escape by meeting the goal";
  const Step& step = world.stepOf(obligation.edge);
  return fmt::format("escape by {} ({} to {})", step.name, step.from, step.to);
}

std::string questionAbout(const World& world, const Obligations& obligations,
                          const Obligations::Group& group, std::span<const Obligation> some) {
  std::vector<TermId> roots = {obligations.meanings, group.assumed};
  for (const Obligation& one : some) roots.insert(roots.end(), {one.premise, one.violation});
  SmtBlock block(obligations.terms, roots, obligations.given);
  if (obligations.meanings != kTrue)
    block.require(block.define("counts follow from the facts", obligations.meanings));
  if (group.assumed != kTrue) {
    block.require(
        block.define(group.layer ? "the state is in the layer" : "the facts are as at the start",
                     group.assumed));
  }
  std::map<VertexId, std::string> premises;
  std::vector<std::string> escapes;
  RoomId room = kNo<RoomId>;
  for (const Obligation& one : some) {
    if (!group.layer || one.kind == Obligation::Kind::Absence) {
      escapes.push_back(block.define(nameOfViolation(world, one), one.violation));
      continue;
    }
    const RoomId before = std::exchange(room, world.roomOf(one.vertex));
    if (room != before)
      block.comment(fmt::format("Layer {}, room {} (id {})", *group.layer + 1,
                                quote(world.rooms[room].name), world.rooms[room].id));
    std::string& premise = premises[one.vertex];
    if (premise.empty()) premise = block.define("at " + world.nameOf(one.vertex), one.premise);
    escapes.push_back(fmt::format("(and {} {})", premise,
                                  block.define(nameOfViolation(world, one), one.violation)));
  }
  block.requireAny(escapes);
  return std::move(block).ask();
}

}  // namespace

std::string proofScript(const Problem& problem, const Proof& proof) {
  // Each question repeats the start, and a solver is slow at a very large one.
  constexpr std::size_t kMostInOneQuestion = 400;
  const World& world = *problem.world;
  const Obligations obligations =
      Obligations::of(problem, proof.checked(), Obligations::Form::Whole, {});
  std::string text;
  for (const Obligations::Group& group : obligations.groups) {
    text += '\n' + smtComment(describeGroup(problem, proof, group));
    std::vector<Obligation> all = group.all;
    std::ranges::stable_sort(all, {},
                             [&](const Obligation& one) { return world.roomOf(one.vertex); });
    for (std::span<const Obligation> left = all; !left.empty();) {
      const auto some = left.first(std::min(left.size(), kMostInOneQuestion));
      text += questionAbout(world, obligations, group, some);
      left = left.subspan(some.size());
    }
  }
  const Obligations ranges = Obligations::ofRanges(world);
  if (ranges.count() == 0) return text;
  return text + "\n" + smtComment("Levels stay between 0 and their capacities.") +
         questionAbout(world, ranges, ranges.groups.front(), ranges.groups.front().all);
}

}  // namespace smtroid

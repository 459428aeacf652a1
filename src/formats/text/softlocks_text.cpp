// The text of `softlocks`.
#include <algorithm>

#include "queries/softlocks/softlocks.h"
#include "src/formats/text/answer_text.h"
#include "src/formats/text/route_text.h"

namespace smtroid {
namespace {

using Loss = SoftlockAnswer::Loss;

std::string describeLoss(const Question& question, const Loss& loss, Spoilers spoilers) {
  const World& world = question.world();
  const std::string name = SoftlockAnswer::nameOf(world, loss.place, loss.fact);
  if (loss.place != kNo<PlaceId>) return "stuck at " + name;
  const LocationId location = world.facts[loss.fact].location;
  if (location == kNo<LocationId>) return "fatal: setting " + name;
  const ItemId item = question.start.placement[location];
  const bool named = spoilers == Spoilers::All && item != kNo<ItemId>;
  return fmt::format("fatal: taking {} at {}", named ? world.items[item].name : "the item", name);
}

std::string describeCause(const World& world, const Loss& loss, Spoilers spoilers) {
  if (!loss.cause) return "Lost from the start";
  const Edge& edge = world.edges()[loss.cause->edge];
  const std::string from = world.nameOf(world.vertices[edge.from].place);
  const std::string to = world.nameOf(world.vertices[edge.to].place);
  const std::string where = from == to ? "at " + to : fmt::format("from {} to {}", from, to);
  if (spoilers != Spoilers::All) return "One-way step " + where;
  return fmt::format("One-way step {}: {}", where, world.steps[edge.step].name);
}

void writeTrap(TextBlock& block, const Question& question, const std::vector<const Loss*>& losses,
               Spoilers spoilers) {
  const Loss& nearest =
      *std::ranges::min(losses, {}, [](const Loss* loss) { return loss->routeIn.steps().size(); });
  block.heading("{}", describeCause(question.world(), nearest, spoilers));
  for (const Loss* loss : losses) block.line("  {}", describeLoss(question, *loss, spoilers));
  if (!nearest.cause) return;
  block.heading("Route in: {}, replayed", counted(nearest.routeIn.steps().size(), "step"));
  writeRoute(block, question, question.start, nearest.routeIn, spoilers);
}

}  // namespace

std::string statementOf(const Question& /*unused*/, const SoftlockAnswer& answer,
                        Spoilers spoilers) {
  const std::size_t places = answer.placeCount();
  const bool unknown = answer.verdict() == Verdict::Unknown;
  if (unknown && (places == 0 || spoilers == Spoilers::None))
    return fmt::format("it is not settled where you can no longer {}.", answer.goal);
  const bool fatal = places < answer.losses.size() && spoilers != Spoilers::None;
  if (places == 0) {
    return fmt::format("from every place within reach you can still {}{}.", answer.goal,
                       fatal ? ", but not after some pickup or flag" : "");
  }
  return fmt::format("from {}{} you can no longer {}{}.", unknown ? "at least " : "",
                     spoilers == Spoilers::None ? "some place" : counted(places, "place"),
                     answer.goal, fatal ? ", nor after some pickup or flag" : "");
}

void writeEvidence(TextBlock& block, const Question& question, const SoftlockAnswer& answer,
                   Spoilers spoilers) {
  for (const auto& losses : answer.traps(question.world()))
    writeTrap(block, question, losses, spoilers);
  if (!answer.noWayOut.empty()) block.heading("After any of these, you cannot {}.", answer.goal);
  for (const auto& one : answer.noWayOut)
    writeProof(block, one.problem, std::get<No>(one.decision));
  if (!answer.unsettled.empty()) block.heading("Not settled: a way in, and so far no way out");
  for (const std::string& name : answer.unsettled) block.line("  {}", name);
  if (answer.verdict() == Verdict::Unknown || !answer.rest) return;
  block.heading("Every {}place has a replayed way out, or cannot be reached.",
                answer.placeCount() == 0 ? "" : "other ");
  writeProof(block, answer.rest->problem, std::get<No>(answer.rest->decision));
}

}  // namespace smtroid

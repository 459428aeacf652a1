// The text of `available`.
#include "queries/available/available.h"
#include "src/formats/text/answer_text.h"
#include "src/formats/text/route_text.h"

namespace smtroid {

std::string statementOf(const Question& question, const Availability& answer, Spoilers spoilers) {
  const std::size_t count = answer.locations.size();
  const std::string_view back = question.returns ? ", with a way back" : "";
  const bool unknown = answer.verdict() == Verdict::Unknown;
  if (unknown && (count == 0 || spoilers == Spoilers::None))
    return fmt::format("it is not settled which locations can be checked{}.", back);
  if (count == 0) return fmt::format("no location can be checked{}.", back);
  if (spoilers == Spoilers::None) return fmt::format("some location can be checked{}.", back);
  return fmt::format("{}{} can be checked{}.", unknown ? "at least " : "",
                     counted(count, "location"), back);
}

void writeEvidence(TextBlock& block, const Question& question, const Availability& answer,
                   Spoilers spoilers) {
  const World& world = question.world();
  const auto list = [&](std::string_view heading, const std::vector<Availability::Entry>& entries) {
    if (!entries.empty()) block.heading("{}", heading);
    for (const auto& entry : entries) block.line("  {}", world.nameOf(entry.location));
  };
  list("Available, each by a replayed route", answer.locations);
  list("Only to be seen", answer.viewable);
  if (const auto* no = answer.rest ? std::get_if<No>(&*answer.rest) : nullptr) {
    block.heading("No other location can be checked.");
    writeProof(block, *answer.restProblem, *no);
  }
  if (!answer.withRoutes) return;
  for (const auto& entry : answer.locations) {
    block.heading("Route to {}: {}", world.nameOf(entry.location),
                  counted(entry.route.steps().size(), "step"));
    writeRoute(block, question, question.start, entry.route, spoilers);
  }
}

}  // namespace smtroid

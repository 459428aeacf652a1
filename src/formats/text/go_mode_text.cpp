// The text of `go-mode`.
#include <fmt/format.h>

#include <set>

#include "queries/go_mode/go_mode.h"
#include "queries/go_mode/knowledge.h"
#include "src/formats/text/answer_text.h"
#include "src/formats/text/route_text.h"

namespace smtroid {
namespace {

std::string some(const std::string& name, int count) {
  return count == 1 ? name : fmt::format("{} x{}", name, count);
}

void writePlacement(TextBlock& block, const World& world, const Placement& known) {
  for (const LocationId location : known.ids()) {
    if (known[location] == kNo<ItemId>) continue;
    block.line("  {} at {}", world.items[known[location]].name, world.nameOf(location));
  }
}

bool placesAny(const Placement& known) {
  return std::ranges::any_of(known, [](ItemId item) { return item != kNo<ItemId>; });
}

void writeErrands(TextBlock& block, const World& world, const InGoMode& yes, Spoilers spoilers) {
  if (yes.errands.empty()) return;
  block.heading("Still to fetch");
  for (const Errand& errand : yes.errands) {
    std::string what = counted(static_cast<std::size_t>(errand.count), "item");
    if (spoilers == Spoilers::All) {
      what = errand.item ? some(nameOfItem(world, *errand.item), errand.count) : "a required item";
    }
    std::vector<std::string> names;
    for (const LocationId location : errand.locations) names.push_back(world.nameOf(location));
    block.line("  {}, {}", what, std::ssize(names) > errand.count ? "somewhere among" : "at");
    block.wrapped("    ", names);
  }
}

void writeYes(TextBlock& block, const Question& question, const InGoMode& yes, Spoilers spoilers) {
  const World& world = question.world();
  writeErrands(block, world, yes, spoilers);
  const bool uncertain = std::ranges::any_of(yes.errands, [](const Errand& errand) {
    return std::ssize(errand.locations) > errand.count;
  });
  if (uncertain || yes.plan.size() > 1 || !yes.exclusions.empty()) {
    block.heading("Plan: {}, replayed. Z3 has shown that every seed that fits is beaten by {}.",
                  counted(yes.plan.size(), "route"), yes.inLegs ? "some in a row" : "one");
  }
  if (spoilers == Spoilers::All) {
    std::set<std::string_view> told;
    for (const Lemma& lemma : yes.exclusions) {
      if (!told.insert(lemma.subject).second) continue;
      block.line("  Left out as no seed: even with every other item, one cannot {}.",
                 lemma.subject);
    }
    if (!yes.errands.empty()) {
      block.heading("The route below supposes");
      writePlacement(block, world, yes.plan.front().known);
    }
  }
  writeMilestones(block, yes.problem, yes.route, spoilers);
  block.heading("Route: {}, replayed", counted(yes.route.steps().size(), "step"));
  writeRoute(block, question, yes.problem, yes.route, spoilers);
}

void writeNo(TextBlock& block, const World& world, const NotInGoMode& no, Spoilers spoilers) {
  if (spoilers == Spoilers::All && placesAny(no.defeat.known)) {
    block.heading("A placement that fits what you know, and defeats you");
    writePlacement(block, world, no.defeat.known);
  }
  if (spoilers == Spoilers::All && no.missing) {
    std::vector<std::string> items;
    for (const auto& [item, count] : no.missing->items) {
      items.push_back(some(world.items[item].name, count));
    }
    block.heading("Missing: {}", no.missing->fewest ? "the fewest further items that would do"
                                                    : "further items that would do (fewer might)");
    block.wrapped("  ", items);
  }
  writeProof(block, no.defeat.lemma.problem, No{no.defeat.lemma.proof});
}

}  // namespace

std::string statementOf(const Question& /*unused*/, const GoModeAnswer& answer,
                        Spoilers /*unused*/) {
  if (answer.verdict() == Verdict::Unknown) return "it is not settled whether you are in go mode.";
  const bool held = answer.definition == GoModeAnswer::Definition::Held;
  if (answer.verdict() == Verdict::Yes) {
    return fmt::format("you are in go mode: you hold{} all that it takes.",
                       held ? "" : ", or know where to find,");
  }
  return fmt::format("you are not in go mode: what you hold{} is not enough.",
                     held ? "" : " and know");
}

void writeEvidence(TextBlock& block, const Question& question, const GoModeAnswer& answer,
                   Spoilers spoilers) {
  if (const auto* yes = std::get_if<InGoMode>(&answer.outcome)) {
    writeYes(block, question, *yes, spoilers);
  } else if (const auto* no = std::get_if<NotInGoMode>(&answer.outcome)) {
    writeNo(block, question.world(), *no, spoilers);
  }
}

}  // namespace smtroid

#include "src/report/answer_entry.h"

#include <fmt/core.h>

#include "queries/result.h"
#include "src/report/draft.h"
#include "src/report/spoilers.h"

namespace smtroid::report {
namespace {

std::string itemsHeld(const World& world, const Progress& progress) {
  Texts items;
  for (const ItemId id : world.items.ids()) {
    const Item& item = world.items[id];
    if (item.kind == Item::Kind::Equipment && !item.implicit && progress.items[id] > 0)
      items.push_back(copiesOf(item.name, progress.items[id]));
  }
  return items.empty() ? "none" : joined(items);
}

std::string levelsHeld(const World& world, const Problem& start) {
  Texts levels;
  for (const ResourceId id : world.resources.ids()) {
    const Resource& resource = world.resources[id];
    if (resource.kind == Resource::Kind::Pool && start.progress.capacity[id] > 0) {
      levels.push_back(fmt::format("{} {} of {}", inWords(resource.name), start.levels[id],
                                   start.progress.capacity[id]));
    } else if (start.levels[id] > 0) {
      levels.push_back(inWords(resource.name));
    }
  }
  return joined(levels);
}

std::string skillAssumed(const Result& result) {
  const std::string& label = result.question.scenario.skillLabel;
  const auto* needs = std::get_if<NeedsQuestion>(&result.asked);
  const auto* tiers =
      needs != nullptr ? std::get_if<NeedsQuestion::Tiers>(&needs->varied) : nullptr;
  if (tiers == nullptr) return label;
  const bool plain = std::ranges::count(tiers->names, label) > 0;
  return plain ? "each tier in turn" : label + ", with each tier in turn as its base";
}

Labelled assumptionsOf(const Result& result, Spoilers spoilers) {
  Labelled assumed = {{"data", describeData(result.data)}};
  if (spoilers == Spoilers::None) return assumed;
  const Question& question = result.question;
  const World& world = question.world();
  const auto row = [&](const char* label, const std::string& words) {
    if (!words.empty()) assumed.emplace_back(label, words);
  };
  Texts flags;
  std::size_t collected = 0;
  for (const FactId id : question.start.progress.facts.members()) {
    if (world.facts[id].kind == Fact::Kind::Flag) flags.push_back(world.facts[id].name);
    if (world.facts[id].kind == Fact::Kind::Location) ++collected;
  }
  row("skill", skillAssumed(result));
  row("rules", question.scenario.rulesLabel);
  row("seed", question.scenario.seedLabel);
  row("start", world.nameOf(question.from) + (question.fromHub ? " (the room's hub)" : ""));
  // These would tell what lay at the locations that the query calls collected.
  if (spoilers == Spoilers::All || collected == 0) {
    row("levels", levelsHeld(world, question.start));
    row("items", itemsHeld(world, question.start.progress));
  }
  if (collected > 0) row("collected", counted(collected, "location"));
  row("flags", joined(flags));
  // Go mode has its own rule for what may be picked up.
  if (!std::holds_alternative<GoModeAnswer>(result.answer))
    row("pickups", question.start.pickups ? "allowed on the way" : "none on the way");
  row("avoiding", joined(question.avoiding));
  return assumed;
}

}  // namespace

Standing standingOf(const Result& result) {
  if (result.verdict() == Verdict::Unknown) return Standing::Unknown;
  return result.expectation && !result.expectation->held ? Standing::Failed : Standing::Answered;
}

Entry outlineOf(const Result& result, const Rendering& rendering) {
  const Spoilers spoilers = rendering.spoilers;
  const Draft draft{result.question, spoilers};
  Entry entry{.name = result.question.name,
              .verdict = std::string(nameOf(result.verdict())),
              .statement = std::visit(
                  [&](const auto& answer) { return statementOf(draft, answer); }, result.answer),
              .standing = standingOf(result),
              .expects = result.expectation.has_value(),
              .assumed = assumptionsOf(result, spoilers)};
  if (result.verdict() == Verdict::Unknown)
    entry.remarks.emplace_back("Reason", reasonShown(result, spoilers) + ".");
  if (result.expectation && !result.expectation->held)
    entry.remarks.emplace_back("FAILED", differenceShown(result, spoilers) + ".");
  for (const std::string& caveat : result.caveats()) entry.remarks.emplace_back("Caveat", caveat);
  if (const Timing& timing = result.timing; rendering.stats) {
    entry.time = fmt::format("load {:.3f} s, search {:.3f} s, solver {:.3f} s", timing.load,
                             timing.search, timing.solver);
  }
  return entry;
}

Entry entryOf(const Result& result, const Rendering& rendering) {
  Draft draft{result.question, rendering.spoilers, outlineOf(result, rendering), rendering.verbose,
              rendering.forPage};
  if (rendering.spoilers != Spoilers::None)
    std::visit([&](const auto& answer) { addEvidence(draft, answer); }, result.answer);
  if (result.isBrief()) {
    std::erase_if(draft.entry.sections,
                  [](const Section& one) { return !one.route.steps.empty(); });
    for (Section& section : draft.entry.sections) {
      for (Row& row : section.rows) row.route.reset();
    }
  }
  return std::move(draft.entry);
}

}  // namespace smtroid::report

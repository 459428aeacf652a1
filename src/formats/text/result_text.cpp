#include "src/formats/text/result_text.h"

#include <fmt/format.h>

#include "queries/result.h"
#include "src/formats/text/answer_text.h"
#include "src/formats/text/route_text.h"
#include "src/report/spoilers.h"

namespace smtroid {
namespace {

std::vector<std::string> itemsHeld(const World& world, const Progress& progress) {
  std::vector<std::string> items;
  for (const ItemId id : world.items.ids()) {
    const Item& item = world.items[id];
    const int count = progress.items[id];
    if (item.kind != Item::Kind::Equipment || item.implicit || count == 0) continue;
    items.push_back(count == 1 ? item.name : fmt::format("{} x{}", item.name, count));
  }
  if (items.empty()) items.emplace_back("none");
  return items;
}

std::vector<std::string> levelsHeld(const World& world, const Problem& start) {
  std::vector<std::string> levels;
  for (const ResourceId id : world.resources.ids()) {
    const Resource& resource = world.resources[id];
    if (resource.kind == Resource::Kind::Pool && start.progress.capacity[id] > 0) {
      levels.push_back(fmt::format("{} {} of {}", inWords(resource.name), start.levels[id],
                                   start.progress.capacity[id]));
    } else if (start.levels[id] > 0) {
      levels.push_back(inWords(resource.name));
    }
  }
  return levels;
}

void writeAssumptions(TextBlock& block, const Result& result, Spoilers spoilers) {
  block.heading("Assumed");
  block.line("  {:<9} {}", "data", describeData(result.data));
  for (const auto& [label, words] : assumptionsOf(result, spoilers))
    block.wrapped(fmt::format("  {:<9} ", label), words);
}

std::string resultHeadline(const Result& result, Spoilers spoilers) {
  return fmt::format("{}: {}", nameOf(result.verdict()), statementOf(result, spoilers));
}

}  // namespace

std::string secondsOf(const Timing& timing) {
  return fmt::format("load {:.3f} s, search {:.3f} s, solver {:.3f} s", timing.load, timing.search,
                     timing.solver);
}

std::vector<Assumption> assumptionsOf(const Result& result, Spoilers spoilers) {
  std::vector<Assumption> assumptions;
  if (spoilers == Spoilers::None) return assumptions;
  const Question& question = result.question;
  const World& world = question.world();
  const auto row = [&](std::string_view label, const std::vector<std::string>& words) {
    if (!words.empty()) assumptions.push_back({std::string(label), words});
  };
  std::vector<std::string> flags;
  std::size_t collected = 0;
  for (const FactId id : question.start.progress.facts.members()) {
    if (world.facts[id].kind == Fact::Kind::Flag) flags.push_back(world.facts[id].name);
    if (world.facts[id].kind == Fact::Kind::Location) ++collected;
  }
  row("skill", {question.scenario.skillLabel});
  row("rules", {question.scenario.rulesLabel});
  if (!question.scenario.seedLabel.empty()) row("seed", {question.scenario.seedLabel});
  row("start", {world.nameOf(question.from)});
  // These would tell what lay at the locations that the query calls collected.
  if (spoilers == Spoilers::All || collected == 0) {
    row("levels", levelsHeld(world, question.start));
    row("items", itemsHeld(world, question.start.progress));
  }
  if (collected > 0) row("collected", {counted(collected, "location")});
  row("flags", flags);
  // Go mode has its own rule for what may be picked up.
  if (!std::holds_alternative<GoModeAnswer>(result.answer))
    row("pickups", {question.start.pickups ? "allowed on the way" : "none on the way"});
  row("avoiding", question.avoiding);
  return assumptions;
}

std::string statementOf(const Result& result, Spoilers spoilers) {
  return std::visit(
      [&](const auto& answer) { return statementOf(result.question, answer, spoilers); },
      result.answer);
}

std::string describeData(const std::vector<std::string>& sources) {
  std::vector<std::string> names = sources;
  std::ranges::replace(names, std::string(kDemoData), std::string("the built-in demo world"));
  if (names.size() == 1) return names.front();
  return fmt::format("{}, overlaid with {}", names.front(),
                     fmt::join(names.begin() + 1, names.end(), ", "));
}

std::string resultToText(const Result& result, const Rendering& rendering) {
  TextBlock block;
  block.line("{}", resultHeadline(result, rendering.spoilers));
  if (result.verdict() == Verdict::Unknown)
    block.line("Reason: {}.", reasonShown(result, rendering.spoilers));
  if (result.expectation && !result.expectation->held)
    block.line("FAILED: {}.", differenceShown(result, rendering.spoilers));
  for (const std::string& caveat : result.caveats()) block.line("Caveat: {}", caveat);
  writeAssumptions(block, result, rendering.spoilers);
  if (rendering.spoilers != Spoilers::None) {
    std::visit(
        [&](const auto& answer) {
          writeEvidence(block, result.question, answer, rendering.spoilers);
        },
        result.answer);
  }
  if (rendering.stats) block.heading("Time: {}", secondsOf(result.timing));
  return block.text();
}

std::string resultToSummary(const Result& result, const Rendering& rendering) {
  const bool unknown = result.verdict() == Verdict::Unknown;
  const bool failed = !unknown && result.expectation && !result.expectation->held;
  const std::string_view mark = failed               ? "FAILED"
                                : unknown            ? "??"
                                : result.expectation ? "ok"
                                                     : "-";
  TextBlock block;
  if (result.question.name.empty()) {
    block.line("{:<6} {}", mark, resultHeadline(result, rendering.spoilers));
  } else {
    block.line("{:<6} {:<7} {}", mark, nameOf(result.verdict()), result.question.name);
  }
  if (unknown) block.line("       {}", reasonShown(result, rendering.spoilers));
  if (failed) block.line("       {}", differenceShown(result, rendering.spoilers));
  if (rendering.stats) block.line("       {}", secondsOf(result.timing));
  return block.text();
}

}  // namespace smtroid

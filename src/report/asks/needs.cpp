// The wording of `needs`.
#include <fmt/core.h>

#include <algorithm>

#include "src/report/asks/inventories.h"
#include "src/report/checked.h"

namespace smtroid::report {
namespace {

int countIn(const Inventory& inventory, const std::string& name) {
  const auto held = std::ranges::find(inventory, name, &Holding::name);
  return held == inventory.end() ? 0 : held->count;
}

/// A row for each set, and a column for whatever is not in all of them alike.
std::vector<Texts> tableOfSets(const Draft& draft, const NeedsAnswer& answer) {
  Inventory columns;
  for (const Inventory& set : answer.sets) {
    for (const Holding& held : set) {
      if (countIn(answer.necessary, held.name) != held.count && countIn(columns, held.name) == 0)
        columns.push_back({held.name, 1, held.content});
    }
  }
  if (columns.empty()) return {};
  std::vector<Texts> table = {{"Set"}};
  for (const Holding& column : columns) table[0].push_back(describeInventory(draft, {column}));
  for (const Inventory& set : answer.sets) {
    table.push_back({std::to_string(table.size())});
    for (const Holding& column : columns) {
      const int count = countIn(set, column.name);
      table.back().push_back(count == 0 ? "" : count == 1 ? "✓" : std::to_string(count));
    }
  }
  return table;
}

void addSets(Draft& draft, const NeedsAnswer& answer) {
  const Inventory& necessary = answer.necessary;
  if (!necessary.empty()) {
    draft.open({.title = "Necessary", .rows = {{describeInventory(draft, necessary)}}});
    if (answer.complete && answer.sets.size() == 1) {
      draft.add({"That is also enough."});
      return;
    }
  }
  draft.open(
      {.title = necessary.empty() ? "Minimal sets" : "Minimal sets, besides what is necessary",
       .table = tableOfSets(draft, answer)});
  const std::size_t firstRoute = draft.entry.sections.size();
  std::size_t number = 0;
  for (Inventory set : answer.sets) {
    std::erase_if(set,
                  [&](const Holding& held) { return countIn(necessary, held.name) == held.count; });
    draft.add({.text = describeInventory(draft, set),
               .number = number + 1,
               .route = firstRoute + number});
    ++number;
  }
  draft.add({answer.complete ? "There is no other." : "This list is not complete."});
}

}  // namespace

std::string statementOf(const Draft& draft, const NeedsAnswer& answer) {
  const std::string& deed = answer.phrase;
  if (answer.verdict() == Verdict::No) {
    return fmt::format("no {} lets you {}.",
                       answer.tiersBelow ? "tier" : "choice of what is varied", deed);
  }
  if (answer.sets.empty() || (answer.stopped && draft.spoilers == Spoilers::None))
    return fmt::format("it is not settled what it takes to {}.", deed);
  if (draft.spoilers == Spoilers::None) return fmt::format("there is a way to {}.", deed);
  if (answer.tiersBelow)
    return fmt::format("the lowest tier to {} is {}.", deed, answer.sets.front().front().name);
  return fmt::format("{}{} to {}.", answer.complete ? "" : "at least ",
                     counted(answer.sets.size(), "minimal set"), deed);
}

void addEvidence(Draft& draft, const NeedsAnswer& answer) {
  addVaried(draft, answer.tiersBelow ? Inventory{{"tier"}} : answer.varied);
  if (!answer.tiersBelow && !answer.sets.empty()) addSets(draft, answer);
  for (std::size_t at = 0; at < answer.routes.size() && !answer.tiersBelow; ++at) {
    const Evidence& found = answer.routes[at];
    draft.addRoute(at == 0 ? "Route with the first set" : fmt::format("Route with set {}", at + 1),
                   found.problem, *found.route(),
                   at == 0 ? Shown::InMarkdownAndPage : Shown::OnPage);
  }
  if (const auto proofs = checked::proofs(answer.argument())) draft.open(*proofs);
  if (const auto cases = checked::cases(answer)) draft.open(*cases);
  if (answer.tiersBelow && !answer.routes.empty())
    draft.addRoute("Route", answer.routes.front().problem, *answer.routes.front().route());
}

}  // namespace smtroid::report

// The wording of `go-mode`.
#include <fmt/core.h>

#include <set>

#include "queries/go_mode/knowledge.h"
#include "src/report/checked.h"
#include "src/report/draft.h"

namespace smtroid::report {
namespace {

void addPlacement(Draft& draft, const std::string& title, const Placement& known) {
  if (std::ranges::all_of(known, [](ItemId item) { return item == kNo<ItemId>; })) return;
  const World& world = draft.world();
  draft.open({title});
  for (const LocationId location : known.ids()) {
    if (known[location] == kNo<ItemId>) continue;
    draft.add(location,
              {.text = world.items[known[location]].name + " at " + world.nameOf(location),
               .mark = Mark::Note});
  }
}

bool isUncertain(const Errand& errand) { return std::ssize(errand.locations) > errand.count; }

void addErrand(Draft& draft, const Errand& errand) {
  const World& world = draft.world();
  std::string what = counted(static_cast<std::size_t>(errand.count), "item");
  if (draft.tellsAll())
    what =
        errand.item ? copiesOf(nameOfItem(world, *errand.item), errand.count) : "a required item";
  Row row{.text = what + (isUncertain(errand) ? ", somewhere among" : ", at"), .mark = Mark::Open};
  if (errand.path) row.text = "whatever lies on the path, at";
  Texts names;
  for (const LocationId location : errand.locations) {
    names.push_back(world.nameOf(location));
    row.at.push_back(positionOf(world, world.locations[location].place));
  }
  row.details = {joined(names)};
  draft.add(std::move(row));
}

void addInGoMode(Draft& draft, const InGoMode& yes) {
  if (!yes.errands.empty()) draft.open({"Still to fetch"});
  for (const Errand& errand : yes.errands) addErrand(draft, errand);
  if (std::ranges::any_of(yes.errands, isUncertain) || yes.plan.whole ||
      yes.plan.tours.size() + yes.plan.legs.size() > 1 || !yes.plan.exclusions.empty())
    draft.open(checked::plan(yes.plan));
  if (draft.tellsAll()) {
    std::set<std::string_view> told;
    for (const auto& exclusion : yes.plan.exclusions) {
      const Evidence& lemma = exclusion.evidence;
      if (!told.insert(lemma.subject).second) continue;
      draft.add({fmt::format("Left out as no seed: even with every other item, one cannot {}.",
                             lemma.subject)});
    }
    if (!yes.errands.empty()) addPlacement(draft, "The route below supposes", yes.example);
  }
  draft.addPlaythrough(yes.route.problem, *yes.route.route());
}

void addNotInGoMode(Draft& draft, const NotInGoMode& no) {
  if (draft.tellsAll())
    addPlacement(draft, "A placement that fits what you know, and defeats you", no.defeating);
  if (draft.tellsAll() && no.missing) {
    Texts items;
    for (const auto& [item, count] : no.missing->items())
      items.push_back(copiesOf(draft.world().items[item].name, count));
    draft.open({checked::missing(*no.missing)});
    draft.add({joined(items)});
  }
  draft.open(checked::proof(no.defeat));
  draft.shadeReached(no.defeat);
}

}  // namespace

std::string statementOf(const Draft& /*unused*/, const GoModeAnswer& answer) {
  if (answer.verdict() == Verdict::Unknown) return "it is not settled whether you are in go mode.";
  const bool held = answer.definition == GoModeAnswer::Definition::Held;
  if (answer.verdict() == Verdict::Yes) {
    return fmt::format("you are in go mode: you hold{} all that it takes.",
                       held ? "" : ", or know where to find,");
  }
  return fmt::format("you are not in go mode: what you hold{} is not enough.",
                     held ? "" : " and know");
}

void addEvidence(Draft& draft, const GoModeAnswer& answer) {
  if (answer.state() == "done") draft.open({"The game is beaten already."});
  if (answer.state() == "stuck")
    draft.open({"You are stuck: no location that is left can be checked."});
  if (const auto* yes = std::get_if<InGoMode>(&answer.outcome)) addInGoMode(draft, *yes);
  if (const auto* no = std::get_if<NotInGoMode>(&answer.outcome)) addNotInGoMode(draft, *no);
}

}  // namespace smtroid::report

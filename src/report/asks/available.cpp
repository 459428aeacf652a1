// The wording of `available`.
#include <fmt/core.h>

#include <map>
#include <span>

#include "src/report/checked.h"
#include "src/report/draft.h"

namespace smtroid::report {
namespace {

using Entries = std::vector<const Availability::Entry*>;

/// In the order of the areas' names.
std::map<std::string, Entries> byArea(const World& world,
                                      const std::vector<Availability::Entry>& entries) {
  std::map<std::string, Entries> areas;
  for (const Availability::Entry& entry : entries)
    areas[world.rooms[world.places[world.locations[entry.location].place].room].area].push_back(
        &entry);
  return areas;
}

void addTiers(Draft& draft, const LowestTiers& tiers) {
  draft.open({"The lowest tier that reaches each location"});
  for (const LowestTiers::Stage& stage : tiers.stages) {
    for (const auto& [location, evidence] : stage.reached)
      draft.add(location, {.label = stage.tier, .facets = {{"tier", stage.tier}}});
  }
  if (!tiers.doubt.empty()) {
    draft.add({"The higher tiers are not settled."});
  } else if (tiers.stages.back().rest) {
    draft.add({"No tier reaches any other."});
  }
  Argument argument;
  tiers.addTo(argument);
  if (auto proofs = checked::proofs(argument)) draft.open(std::move(*proofs));
}

}  // namespace

std::string statementOf(const Draft& draft, const Availability& answer) {
  const std::size_t count = answer.locations.size();
  const std::string_view back = draft.question.returns ? ", with a way back" : "";
  const bool unknown = answer.verdict() == Verdict::Unknown;
  if (unknown && (count == 0 || draft.spoilers == Spoilers::None))
    return fmt::format("it is not settled which locations can be checked{}.", back);
  if (count == 0) return fmt::format("no location can be checked{}.", back);
  if (draft.spoilers == Spoilers::None) return fmt::format("some location can be checked{}.", back);
  return fmt::format("{}{} can be checked{}.", unknown ? "at least " : "",
                     counted(count, "location"), back);
}

void addEvidence(Draft& draft, const Availability& answer) {
  // In the order of their rows.
  std::vector<const Availability::Entry*> listed;
  const auto list = [&](const std::string& title, const auto& entries, Mark mark) {
    if (!entries.empty()) draft.open({title});
    for (const auto& [area, some] : byArea(draft.world(), entries)) {
      for (const Availability::Entry* entry : some) {
        draft.add(entry->location, {.mark = mark, .group = area});
        listed.push_back(entry);
      }
    }
  };
  list(checked::availableLocations(), answer.locations, Mark::Open);
  list("Only to be seen", answer.viewable, Mark::Note);
  const std::size_t lists = draft.entry.sections.size();
  if (!answer.exits.empty()) draft.open({"Exits that are not explored yet"});
  for (const Availability::Exit& exit : answer.exits)
    draft.add({.text = draft.world().nameOf(exit.place), .mark = Mark::Open});
  if (answer.rest && answer.rest->verdict() == Verdict::No) {
    draft.open({"No other location can be checked."});
    draft.open(checked::proof(*answer.rest));
    draft.shadeReached(*answer.rest);
  }
  if (answer.tiers) addTiers(draft, *answer.tiers);
  if (!answer.withRoutes) return;
  std::size_t route = draft.entry.sections.size();
  for (Section& section : std::span(draft.entry.sections).first(lists)) {
    for (Row& row : section.rows) row.route = route++;
  }
  for (const Availability::Entry* entry : listed) {
    draft.addRoute("Route to " + draft.world().nameOf(entry->location), draft.question.start,
                   *entry->evidence.route());
  }
}

}  // namespace smtroid::report

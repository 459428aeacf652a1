#include "src/report/asks/why_not.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "region/model/modes.h"
#include "region/support/lists.h"
#include "region/support/overloaded.h"

namespace smtroid::report {
namespace {

/// The data's name, unless it is an abbreviation and players spell it out.
std::string spokenName(const Item& item) {
  if (item.aliases.empty()) return item.name;
  const std::string name = foldName(item.name);
  const std::string alias = foldName(item.aliases.front());
  return name.starts_with(alias) || alias.starts_with(name) ? item.name : item.aliases.front();
}

std::string itemInWords(const Item& item, int held, int count) {
  if (item.kind == Item::Kind::Notable) return "the notable " + item.name;
  const bool expansion = item.resource != kNo<ResourceId>;
  if (!expansion && held == 0 && count == 1) return item.name;
  const bool pack = item.pickup == Item::Pickup::AddsAmount;
  std::string noun = spokenName(item) + (pack ? " pack" : "");
  // As in "Small Keys (Forest Temple)".
  if (count != 1) noun.insert(pack ? noun.size() : std::min(noun.find(" ("), noun.size()), "s");
  return fmt::format("{} {}{}", count == 1 ? "one" : std::to_string(count), held > 0 ? "more " : "",
                     noun);
}

std::string additionInWords(const World& world, const Progress& held, const Addition& addition) {
  return std::visit(
      Overloaded{
          [&](ItemId id) { return itemInWords(world.items[id], held.items[id], addition.count); },
          [&](FactId id) {
            const Fact& fact = world.facts[id];
            if (fact.kind == Fact::Kind::Flag) return fact.name;
            return fact.name + (fact.kind == Fact::Kind::Location ? " emptied" : " opened");
          },
          [&](ResourceId id) {
            const Resource& resource = world.resources[id];
            if (resource.kind != Resource::Kind::Pool) return "a " + inWords(resource.name);
            return fmt::format("{} ({} more)", inWords(resource.name), addition.count);
          },
          [](Pickups) -> std::string { return "items from the way there (--pickups)"; }},
      addition.what);
}

/// "a, b and c".
std::string listed(Texts words) {
  if (words.size() < 2) return words.empty() ? "" : words.front();
  return fmt::format("{} and {}", fmt::join(words.begin(), words.end() - 1, ", "), words.back());
}

Row rowOf(const Draft& draft, const Wall& wall) {
  const World& world = draft.world();
  const smtroid::Step& own = world.steps[wall.step];
  const Step step = locate(world, own, draft.spoilers);
  Texts where = {step.roomName, joined(step.way, " -> ")};
  for (const Mode* mode : modesOf(world, own)) where.push_back(mode->value);
  return {.text = joined({joined(where), step.strat}, ": "),
          .mark = Mark::Blocked,
          .at = {{step.room, step.from}},
          .source = step.source};
}

/// Fixes whose one wall is the same share a row.
void addWalls(Draft& draft, const std::vector<Wall>& walls) {
  if (walls.empty()) return;
  std::vector<Row> rows;
  std::map<StepId, std::size_t> loneRows;
  const Wall* last = nullptr;
  for (const Wall& wall : walls) {
    const bool lone = std::ranges::count(walls, wall.fix, &Wall::fix) == 1;
    const std::size_t at =
        lone ? loneRows.try_emplace(wall.step, rows.size()).first->second : rows.size();
    if (at == rows.size()) {
      rows.push_back(rowOf(draft, wall));
      if (last != nullptr) rows.back().link = last->fix == wall.fix ? "and" : "or";
    }
    last = &wall;
    if (!draft.tellsAll()) continue;
    Texts& openers = rows[at].details;
    openers.push_back((openers.empty() ? "opened by " : "or by ") +
                      inWords(draft.world(), draft.question.start.progress, wall.lacks));
  }
  draft.open({.title = "Blocked at", .rows = std::move(rows)});
}

/// Each item that is one of a few gets a row, and the rest a count.
void addItemsBehind(Draft& draft, const std::vector<LocationId>& behind) {
  constexpr int kFewCopies = 3;
  const World& world = draft.world();
  const Placement& placement = draft.question.start.placement;
  IdVector<ItemId, int> counts(world.items.size(), 0);
  for (const LocationId location : behind) {
    const ItemId item = placement[location];
    if (item == kNo<ItemId> || world.items[item].idle) continue;
    if (world.items[item].resource != kNo<ResourceId> ||
        std::ranges::count(placement, item) > kFewCopies) {
      ++counts[item];
    } else {
      draft.add(location, {.label = world.items[item].name});
    }
  }
  Texts expansions;
  for (const ItemId item : counts.ids()) {
    if (counts[item] > 0)
      expansions.push_back(fmt::format("{} x{}", world.items[item].name, counts[item]));
  }
  if (!expansions.empty()) draft.add({joined(expansions)});
}

void addBehind(Draft& draft, const std::vector<LocationId>& behind) {
  draft.open({.title = fmt::format("Out of reach: {} of {}", behind.size(),
                                   counted(draft.world().locations.size(), "location")),
              .aside = true});
  if (draft.tellsAll()) addItemsBehind(draft, behind);
  draft.open({.title = "Every location out of reach", .shown = Shown::OnPage, .aside = true});
  for (const LocationId location : behind)
    draft.add(location, {.label = draft.tellsAll() ? itemAt(draft.question.start, location) : ""});
}

}  // namespace

std::string inWords(const World& world, const Progress& held, const Additions& additions) {
  return listed(eachInWords(world, held, additions));
}

Texts eachInWords(const World& world, const Progress& held, const Additions& additions) {
  return mapped(additions, [&](const Addition& one) { return additionInWords(world, held, one); });
}

std::string missingInWords(const Question& question, const WhyNot& why) {
  Texts options;
  for (const Fix& fix : why.missing)
    options.push_back(inWords(question.world(), question.start.progress, fix.additions));
  if (!options.empty()) return joined(options, ", or ");
  if (why.cutShort) return "the time limit was reached before any addition was found";
  if (!why.hopeless) return "no small addition was found that would do";
  if (why.permanentLock) return "nothing would do: this lock is meant to stay shut";
  return fmt::format("nothing would do: the search finds no way{} with every item, trick and flag",
                     question.start.avoided.empty() ? " even" : " around what is avoided, even");
}

void addWhyNot(Draft& draft, const Problem& problem, const WhyNot& why) {
  if (draft.tellsAll()) {
    draft.open({.title = "Missing", .rows = {{missingInWords(draft.question, why)}}});
    if (why.cutShort && !why.missing.empty())
      draft.add({"The time limit ended the search for more."});
  }
  addWalls(draft, why.blocked);
  if (why.approach) {
    draft.addRoute("Route to where it is blocked", problem, *why.approach,
                   Shown::InMarkdownAndPage);
  }
  if (!why.behind.empty()) addBehind(draft, why.behind);
}

}  // namespace smtroid::report

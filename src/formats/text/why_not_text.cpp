#include "src/formats/text/why_not_text.h"

#include <fmt/format.h>

#include <algorithm>

#include "region/model/modes.h"
#include "region/support/overloaded.h"
#include "src/formats/text/route_text.h"

namespace smtroid {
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
  return fmt::format("{} {}{}{}{}", count == 1 ? "one" : std::to_string(count),
                     held > 0 ? "more " : "", spokenName(item), pack ? " pack" : "",
                     count == 1 ? "" : "s");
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
          }},
      addition.what);
}

std::vector<std::string> eachInWords(const World& world, const Progress& held,
                                     const Additions& additions) {
  std::vector<std::string> words;
  for (const Addition& addition : additions)
    words.push_back(additionInWords(world, held, addition));
  return words;
}

/// "a, b and c".
std::string listed(std::vector<std::string> words) {
  if (words.size() < 2) return words.empty() ? "" : words.front();
  return fmt::format("{} and {}", fmt::join(words.begin(), words.end() - 1, ", "), words.back());
}

void writeBlocked(TextBlock& block, const Question& question, const WhyNot& why,
                  Spoilers spoilers) {
  const World& world = question.world();
  if (!why.blocked.empty()) block.heading("Blocked at");
  for (const Blockage& blockage : why.blocked) {
    const Step& step = world.steps[blockage.step];
    std::string where = world.rooms[step.room].name;
    if (!world.plainRooms) where += ", " + NodeNames(world).wayOf(step);
    for (const Mode* mode : modesOf(world, step)) where += ", " + mode->value;
    if (spoilers != Spoilers::All) {
      block.line("  {}", where);
      continue;
    }
    block.line("  {}: {}", where, step.name);
    const auto lacks = lacksOf(world, question.start.progress, blockage);
    block.line("    {}", lacks.empty() ? "nothing would open this way" : "lacks " + listed(lacks));
  }
}

/// Each item that is one of a few gets a line, and the rest a count.
void writeBehind(TextBlock& block, const Question& question,
                 const std::vector<LocationId>& behind) {
  constexpr int kFewCopies = 3;
  const World& world = question.world();
  IdVector<ItemId, int> counts(world.items.size(), 0);
  for (const LocationId location : behind) {
    const ItemId item = question.start.placement[location];
    if (item == kNo<ItemId> || world.items[item].idle) continue;
    if (world.items[item].resource != kNo<ResourceId> ||
        std::ranges::count(question.start.placement, item) > kFewCopies) {
      ++counts[item];
    } else {
      block.line("  {:<14} {}", world.items[item].name, world.nameOf(location));
    }
  }
  std::vector<std::string> expansions;
  for (const ItemId item : counts.ids()) {
    if (counts[item] > 0)
      expansions.push_back(fmt::format("{} x{}", world.items[item].name, counts[item]));
  }
  if (!expansions.empty()) block.wrapped("  ", expansions);
}

}  // namespace

std::string inWords(const World& world, const Progress& held, const Additions& additions) {
  return listed(eachInWords(world, held, additions));
}

std::vector<std::string> lacksOf(const World& world, const Progress& held,
                                 const Blockage& blockage) {
  std::vector<std::string> words = eachInWords(world, held, blockage.lacks);
  if (blockage.avoided) words.emplace_back("permission: the query avoids it");
  return words;
}

std::string missingInWords(const Question& question, const WhyNot& why) {
  std::vector<std::string> options;
  for (const Additions& additions : why.missing)
    options.push_back(inWords(question.world(), question.start.progress, additions));
  if (!options.empty()) return fmt::format("{}", fmt::join(options, ", or "));
  if (why.cutShort) return "the time limit was reached before any addition was found";
  if (!why.hopeless) return "no small addition was found that would do";
  if (why.permanentLock) return "nothing would do: this lock is meant to stay shut";
  return fmt::format("nothing would do: the search finds no way{} with every item, trick and flag",
                     question.start.avoided.empty() ? " even" : " around what is avoided, even");
}

void writeWhyNot(TextBlock& block, const Question& question, const WhyNot& why, Spoilers spoilers) {
  if (spoilers == Spoilers::All) {
    block.heading("Missing");
    block.paragraph(2, missingInWords(question, why));
    if (why.cutShort && !why.missing.empty())
      block.line("  The time limit ended the search for more.");
  }
  writeBlocked(block, question, why, spoilers);
  if (why.behind.empty()) return;
  block.heading("Out of reach: {} of {}", why.behind.size(),
                counted(question.world().locations.size(), "location"));
  if (spoilers == Spoilers::All) writeBehind(block, question, why.behind);
}

}  // namespace smtroid

// The functions that rules call, and that the randomizer has in its code.
#include <fmt/core.h>

#include <algorithm>

#include "region/names/names.h"
#include "region/ocarina/lower/rule_lowering.h"
#include "region/ocarina/lower/vocabulary.h"
#include "region/support/error.h"

namespace smtroid::ocarina {

RequirementId RuleLowering::builtIn(const Rule& call, const Scope& scope) {
  const auto [least, most] = builtIns().at(call.name);
  requireArguments(call, least, most);
  const Rule& first = call.parts.front();
  if (call.name == "here") {
    ++particulars_;
    return doneAt(now_.node, first, scope);
  }
  if (call.name == "at") {
    std::vector<RequirementId> sides;
    for (const std::size_t node : map_.named(wordOf(first, scope), map_.nodes()[now_.node].side)) {
      sides.push_back(doneAt(node, call.parts[1], scope));
    }
    return counts_.unknown(world_.requirements.all(sides), world_.requirements.any(sides),
                           Luck::Tasks);
  }
  if (call.name == "has_all_notes_for_song") return notesOf(wordOf(first, scope));
  if (call.name == "can_live_dmg") return survival(call, scope);
  if (call.name == "has_soul") return soulOf(wordOf(first, scope));
  if (call.name.find("boulder") != std::string_view::npos) return passing(call, scope);
  if (call.name != "region_has_shortcuts") return rewards(call, scope);
  const auto host = map_.entrances().hostOf(wordOf(first, scope));
  if (!host)
    return counts_.unknown(kNever, seed_.settings.on("dungeon_shortcuts") ? kFree : kNever);
  return seed_.settings.lists("dungeon_shortcuts", *host) ? kFree : kNever;
}

RequirementId RuleLowering::rewards(const Rule& call, const Scope& scope) {
  constexpr int kMostHearts = 50;
  const int count = numberOf(call.parts.front(), scope);
  if (call.name == "has_hearts") {
    if (count <= kMostHearts) return counted("Piece of Heart", 4 * (count - 3));
    throw InputError(
        fmt::format("{} asks for more than {} hearts", quote(onOneLine(call.source)), kMostHearts));
  }
  if (call.name == "has_ocarina_buttons") return atLeast({familyRow("ocarina_button")}, count);
  Words rows;
  if (call.name != "has_stones") rows.push_back(familyRow("medallion"));
  if (call.name != "has_medallions") rows.push_back(familyRow("stone"));
  return atLeast(rows, count);
}

/// can_live_dmg(hearts, whether a fairy helps, whether Nayru's Love does), for three hearts.
RequirementId RuleLowering::survival(const Rule& call, const Scope& scope) {
  static const std::map<std::string_view, double> deadly = {
      {"half", 6}, {"normal", 3}, {"double", 1.5}, {"quadruple", 0.75}};
  const Rule& damage = resolve(call.parts.front(), scope).rule;
  const double hearts = numberOf(call.parts.front(), scope) + damage.fraction;
  const std::string& multiplier = seed_.settings.word("damage_multiplier");
  const Dialect& dialect = seed_.tables().dialect;
  const bool survives = deadly.contains(multiplier) && hearts < deadly.at(multiplier);
  if (!dialect.revives)
    return survives || (multiplier != "ohko" && multiplier != "quadruple") ? kFree : kNever;
  if (dialect.quadrupleKills && multiplier == "quadruple") return kNever;
  if (survives) return kFree;
  const auto helps = [&](std::size_t at, std::string_view text) {
    const bool allowed =
        at >= call.parts.size() || Settings::isTrue(valueOf(call.parts[at], scope));
    return allowed ? condition(parsed(text), {}) : kNever;
  };
  return world_.requirements.any({helps(1, "Fairy"), helps(2, "Nayrus_Love and Magic_Meter")});
}

RequirementId RuleLowering::soulOf(const std::string& enemy) {
  if (!seed_.settings.on("shuffle_enemy_spawns")) return kFree;
  // Which region's souls an enemy belongs to is in code that we do not read.
  if (seed_.settings.is("shuffle_enemy_spawns", {"regional"})) return notUnderstood();
  return counted(enemy + " Soul", 1);
}

/// can_pass_boulder(name), and can_pass_boulder_types(name, [the kinds that count]).
RequirementId RuleLowering::passing(const Rule& call, const Scope& scope) {
  static const std::map<std::string_view, std::string_view> ways = {
      {"BOULDER_TYPE_BROWN", "can_blast_or_smash"},
      {"BOULDER_TYPE_BRONZE", "age == 'adult' and Megaton_Hammer"},
      {"BOULDER_TYPE_SILVER", "age == 'adult' and (Progressive_Strength_Upgrade, 2)"},
      {"BOULDER_TYPE_RED_ICE", "Blue_Fire"}};
  const std::string kind = boulderAt(call.parts.front(), scope);
  const bool counts =
      call.parts.size() == 1 ||
      std::ranges::count(resolve(call.parts[1], scope).rule.parts, kind, &Rule::name) > 0;
  return counts && ways.contains(kind) ? condition(parsed(ways.at(kind)), {}) : kNever;
}

std::string RuleLowering::boulderAt(const Rule& name, const Scope& scope) {
  ++particulars_;
  const std::string boulder = wordOf(name, scope);
  const SeedMap::Node& node = map_.nodes()[now_.node];
  Words sides = {node.side, ""};
  for (const auto& [dungeon, masterQuest] : seed_.masterQuest)
    sides.push_back(masterQuest ? masterQuestOf(dungeon) : dungeon);
  for (const std::string& side : sides) {
    const std::string setting = boulderSetting(boulder, side);
    if (seed_.settings.has(setting)) return "BOULDER_TYPE_" + seed_.settings.word(setting);
  }
  throw InputError("Boulders.py has no boulder " + quote(boulder));
}

RequirementId RuleLowering::notesOf(const std::string& song) {
  static const std::map<char, std::string_view> buttons = {{'A', "Ocarina A Button"},
                                                           {'<', "Ocarina C left Button"},
                                                           {'^', "Ocarina C up Button"},
                                                           {'v', "Ocarina C down Button"},
                                                           {'>', "Ocarina C right Button"}};
  const std::string identifier = identifierOf(song);
  if (identifier == "Scarecrow_Song") {
    const bool free =
        seed_.tables().dialect.freeScarecrowNeedsNoNotes && seed_.settings.hasFreeScarecrow();
    return free ? kFree : atLeast({familyRow("ocarina_button")}, 2);
  }
  const auto tune = seed_.tunes.find(identifier);
  const bool known = tune != seed_.tunes.end();
  std::vector<RequirementId> needed;
  for (const auto& [note, button] : buttons) {
    if (!known || tune->second.find(note) != std::string::npos)
      needed.push_back(counted(button, 1));
  }
  const RequirementId all = world_.requirements.all(needed);
  return known ? all : counts_.unknown(all);
}

}  // namespace smtroid::ocarina

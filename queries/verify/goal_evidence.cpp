// The saved evidence of `reach`, `unlock` and `beat`.
#include <algorithm>

#include "queries/core/levels_json.h"
#include "queries/verify/ask_evidence.h"

namespace smtroid {
namespace {

Additions readAdditions(const Question& question, const Json& saved) {
  const WorldNames& names = question.names();
  Additions additions;
  for (const auto& [resource, amount] :
       readLevels(question.world(), optional(saved, "resources", kNoKeys)))
    additions.push_back({resource, amount});
  for (const auto& item : asObject(optional(saved, "items", kNoKeys)).items())
    additions.push_back({names.equipment(item.key()), asInt(item.value(), 1, kMaxItemCount)});
  for (const std::string& name : asStrings(optional(saved, "with", kNoElements)))
    additions.push_back({names.ability(name)});
  for (const std::string& name : asStrings(optional(saved, "flags", kNoElements)))
    additions.push_back({names.flag(name)});
  if (saved.value("pickups", Json()) == true) additions.push_back({Pickups()});
  return additions;
}

/// `spheres`, and `blocked` in release 0.1.0, are the search's opinion, but what they name must be
/// so.
void checkNamesInGuides(const Question& question, const Json& result) {
  const World& world = question.world();
  IdSet<LocationId> seen;
  for (const Json& sphere : asArray(optional(result, "spheres", kNoElements))) {
    for (const Json& entry : asArray(sphere)) {
      const LocationId location =
          naming([&] { return question.names().location(required(entry, "location")); });
      const ItemId item = question.start.placement[location];
      if (!seen.insert(location) ||
          required(entry, "item") != (item == kNo<ItemId> ? "Nothing" : world.items[item].name))
        throw Rejected("its spheres are wrong about " + quote(world.nameOf(location)));
    }
  }
  for (const Json& entry : asArray(optional(result, "blocked", kNoElements))) {
    const bool exists = std::ranges::any_of(world.steps, [&](const Step& step) {
      return required(entry, "strat") == step.name &&
             required(entry, "room") == world.rooms[step.room].name &&
             required(entry, "link") == Json::array({step.from, step.to});
    });
    if (!exists) throw Rejected("it is blocked at a step that the data lacks, " + toLine(entry));
  }
}

}  // namespace

Json saveEvidence(const GoalQuestion& /*unused*/, const GoalAnswer& answer, const World& /*unused*/,
                  EvidenceWriter& writer) {
  Json keys;
  if (!answer.whyNot) return keys;
  for (const Fix& fix : answer.whyNot->missing)
    keys["missing"].push_back(writer.entry(fix.evidence));
  return keys;
}

GoalAnswer restore(const Question& question, const GoalQuestion& asked, SavedEvidence& saved,
                   const Certifier& certifier) {
  const Json& result = saved.result();
  const bool yes = result["verdict"] == "yes";
  GoalAnswer answer{certifier.settle(asked.goal.phrase, question.problemFor(asked.goal.targets),
                                     yes ? saved.shownRoute(result) : saved.shownProof(result))};
  checkNamesInGuides(question, result);
  if (answer.evidence.proof() == nullptr) return answer;
  WhyNot& why = answer.whyNot.emplace(question, asked, answer.evidence.proof()->invariant());
  const Json& routes = asArray(optional(saved.keys(), "missing", kNoElements));
  for (const Json& missing : asArray(optional(result, "missing", kNoElements))) {
    const std::size_t at = why.missing.size();
    why.missing.push_back(
        Fix::confirm(question, asked, naming([&] { return readAdditions(question, missing); }),
                     at < routes.size() ? saved.entry(routes[at]) : saved.absent(), certifier));
  }
  if (!result.contains("blocked")) return answer;
  readEach(result, "blocked", [&](const Json& wall) {
    if (!wall.contains("fix")) return;
    const auto number = [&](const char* key) {
      return static_cast<std::size_t>(asInt(required(wall, key), 0, INT32_MAX));
    };
    why.addWalls(question, number("fix"), {number("step")});
  });
  return answer;
}

}  // namespace smtroid

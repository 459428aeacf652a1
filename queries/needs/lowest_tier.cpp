#include "queries/needs/lowest_tier.h"

#include <fmt/core.h>

#include "queries/reach/single_goal.h"

namespace smtroid {
namespace {

Question withSkill(const Question& question, Json skill, Effort& effort) {
  effort.deadline.check();
  const Stopwatch watch(effort.timing.load);
  Query query{question.keys};
  query.keys["skill"] = std::move(skill);
  return Question::resolve(query, *question.game);
}

/// The keys of the skill that differ from those of its base.
Json changesToTier(const Question& question, Effort& effort) {
  const Json& skill = question.keys["skill"];
  if (!skill.is_object() || !skill.contains("base")) return Json::object();
  const Json plain = withSkill(question, skill["base"], effort).keys["skill"];
  Json changes = Json::object();
  for (const Json& change : Json::diff(plain, skill)) {
    Json::json_pointer path(change["path"].get<std::string>());
    // A list differs as a whole.
    if (skill[path.parent_pointer()].is_array()) path = path.parent_pointer();
    if (skill.contains(path)) changes[path] = skill[path];
  }
  return changes;
}

void climb(const Question& question, Effort& effort, NeedsAnswer& answer) {
  NeedsAnswer::Tiers& tiers = answer.tiers.emplace();
  std::optional<Problem> below;
  std::optional<Inventory> lowest;
  for (const std::string& tier : question.game->tiers()) {
    const Question at = atTier(question, tier, effort);
    Problem problem = at.problemFor(goalOf(at).targets);
    Decision decision = decideUnproved(problem, effort, {});
    if (isYes(decision)) {
      tiers.worlds.push_back(at.scenario.world);
      answer.route = {answer.phrase, std::move(problem), std::move(decision)};
      lowest = Inventory{{tier}};
      break;
    }
    tiers.worlds = {at.scenario.world};
    tiers.below = tier;
    below = std::move(problem);
  }
  // A tier allows all that those under it do, so one proof speaks for them all.
  if (below) {
    answer.proofs.push_back(refute(fmt::format("{} at tier {}", answer.phrase, tiers.below),
                                   std::move(*below), effort));
  }
  if (lowest) answer.sets.push_back(answer.necessary = *lowest);
  answer.complete = true;
}

}  // namespace

Question atTier(const Question& question, const std::string& tier, Effort& effort) {
  Json skill = changesToTier(question, effort);
  skill["base"] = tier;
  return withSkill(question, std::move(skill), effort);
}

void findLowestTier(const Question& question, Effort& effort, NeedsAnswer& answer) {
  for (const std::string& tier : question.game->tiers()) answer.varied.push_back({tier});
  try {
    climb(question, effort, answer);
  } catch (const Interrupted& stop) {
    answer.stopped = Unknown{stop.what()};
    answer.route.reset();
  }
}

}  // namespace smtroid

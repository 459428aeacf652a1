#include "queries/core/other_tier.h"

#include "queries/core/question_reader.h"

namespace smtroid {
namespace {

/// The keys of the skill that differ from those of its base.
Json changesToTier(const Json& keys, Game& game) {
  const Json& skill = keys["skill"];
  if (!skill.is_object() || !skill.contains("base")) return Json::object();
  const Json plain = game.prepare({skill["base"], keys["rules"], keys["seed"], {}}).resolved.skill;
  Json changes = Json::object();
  for (const Json& change : Json::diff(plain, skill)) {
    Json::json_pointer path(change["path"].get<std::string>());
    // A list differs as a whole.
    if (skill[path.parent_pointer()].is_array()) path = path.parent_pointer();
    if (skill.contains(path)) changes[path] = skill[path];
  }
  return changes;
}

}  // namespace

Question readAtTier(Json& keys, Game& game, const std::string& tier) {
  keys["skill"] = changesToTier(keys, game);
  keys["skill"]["base"] = tier;
  return readQuestion(keys, {}, game);
}

}  // namespace smtroid

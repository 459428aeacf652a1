#include "queries/typed_query.h"

#include <fmt/core.h>
#include <algorithm>

#include "queries/core/goal_reader.h"
#include "queries/core/levels_json.h"
#include "queries/core/other_tier.h"
#include "queries/core/question_reader.h"
#include "queries/go_mode/go_mode_reader.h"
#include "queries/inventories/space_reader.h"
#include "queries/needs/needs_reader.h"
#include "queries/prove/prove_reader.h"
#include "region/support/error.h"

namespace smtroid {
namespace {

Asked readAsked(const Question& question, const Json& keys, Game& game) {
  switch (question.ask) {
    case AskKind::Available: {
      AvailableQuestion asked;
      readKey(keys, "routes", [&](const Json& value) { asked.withRoutes = asBool(value); });
      readKey(keys, "tiers", [&](const Json& value) {
        if (!asBool(value)) return;
        asked.tiers = game.tiers();
        // Where a seed has tricks of its own, what they reach is in logic whatever less would.
        if (const auto own = std::ranges::find(asked.tiers, "seed"); own != asked.tiers.end())
          asked.tiers.erase(asked.tiers.begin(), own);
        asked.atTier = [keys, &game](const std::string& tier) {
          Json own = keys;
          return readAtTier(own, game, tier);
        };
      });
      return asked;
    }
    case AskKind::GoMode: return readGoMode(question, keys);
    case AskKind::Needs: return readNeeds(question, keys, game);
    case AskKind::Prove: return readProve(question, keys);
    case AskKind::Softlocks: {
      SoftlocksQuestion asked;
      readKey(keys, "to", [&](const Json& to) { asked.goal = readDestination(question, to); });
      readKey(keys, "lose",
              [&](const Json& names) { asked.lost = readResources(question.world(), names); });
      return asked;
    }
    case AskKind::Reach:
    case AskKind::Unlock:
    case AskKind::Beat: break;
  }
  return GoalQuestion{readGoal(question, keys)};
}

Expected readExpected(const Question& question, const Asked& asked, const Json& expect) {
  if (!expect.is_array()) {
    if (isWord(expect, "yes") || expect == true) return Verdict::Yes;
    if (isWord(expect, "no") || expect == false) return Verdict::No;
    throw InputError(fmt::format(R"(expected "yes", "no" or a list, found {})", describe(expect)));
  }
  const World& world = question.world();
  Listed listed;
  if (question.ask == AskKind::Available) {
    for (const Json& name : expect) listed.insert(world.nameOf(question.names().location(name)));
  } else if (question.ask == AskKind::Softlocks) {
    for (const Json& name : expect) listed.insert(world.nameOf(question.names().place(name)));
  } else if (const auto* needs = std::get_if<NeedsQuestion>(&asked)) {
    for (const Json& set : expect) listed.insert(spelling(readSet(question, *needs, set)));
  } else {
    throw InputError(fmt::format(R"(expected "yes" or "no", found {})", describe(expect)));
  }
  return listed;
}

}  // namespace

TypedQuery TypedQuery::read(const Query& query, Game& game) {
  Json keys = query.merged();
  const Ask& ask = findAsk(asString(keys["ask"]));
  fillInVaryDefaults(keys);
  Question question = readQuestion(keys, query.folder, game);
  if (ask.argumentRequired && !keys.contains(ask.argument)) {
    throw InputError(fmt::format("{} needs {}", ask.name, quote(ask.argument)));
  }
  takeSeedsHints(question, keys);
  Asked asked = readAsked(question, keys, game);
  std::optional<Expected> expected;
  readKey(keys, "expect",
          [&](const Json& expect) { expected = readExpected(question, asked, expect); });
  return {std::move(question), std::move(asked), std::move(expected), std::move(keys)};
}

}  // namespace smtroid

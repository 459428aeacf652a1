#include "queries/review/metroid/room_trial.h"

#include <set>

#include "queries/review/audit/room_route.h"
#include "queries/review/metroid/need_walks.h"
#include "queries/review/metroid/readings.h"
#include "queries/review/metroid/skill_limit.h"

namespace smtroid::metroid {
namespace {

/// The flag is the catalog's last.
LoneRoom withNeverAsAFlag(LoneRoom lone) {
  const Need turnedOn{need::Flag{lone.data.catalog.flags.define({"never"})}};
  forEachStrat(lone.data.edit(0), [&](Strat& strat) {
    strat.need = rewritten(std::move(strat.need), [&](const Need& need) {
      const auto* any = std::get_if<need::Any>(&need.value);
      return any != nullptr && any->options.empty() ? std::optional(turnedOn) : std::nullopt;
    });
  });
  return lone;
}

/// The game's flags that can close a way in the room, or keep an enemy out of it.
IdSet<FactId> tellingFlags(const World& world, const Room& room, std::size_t ownFlags) {
  std::vector<RequirementId> requirements;
  for (const Edge& edge : world.edges()) requirements.push_back(edge.requirement);
  IdSet<FactId> flags = audit::Mentions(world, requirements).denied;
  for (const EnemyGroup& group : room.enemies) {
    for (const auto* test : allWithin<need::Flag>(group.present)) flags.insert(test->flag);
  }
  for (const FactId fact : flags.members()) {
    if (indexOf(fact) >= ownFlags) flags.erase(fact);
  }
  return flags;
}

}  // namespace

RoomTrial::RoomTrial(LoneRoom lone, std::size_t ownFlags, const audit::Request& request,
                     const Deadline& deadline)
    : lone_(withNeverAsAFlag(std::move(lone))),
      ownFlags_(ownFlags),
      skill_(bestNumbers(catalog())),
      open_(lone_, skill_),
      prover_(world(), open_.outside(), tellingFlags(world(), room(), ownFlags), request,
              deadline) {
  for (const Move& move : open_.moves()) {
    if (!move.strat->implicit && !move.strat->unknown && move.midwayFarm == nullptr &&
        !isBeyondSkill(move.strat->need)) {
      written_.push_back(move);
    }
  }
}

bool RoomTrial::isBeyondSkill(const Need& need) const { return SkillLimit::bars(catalog(), need); }

Need RoomTrial::notTurnedOff() const {
  return negationOf({need::Flag{idAt<FactId>(catalog().flags.size() - 1)}});
}

Need RoomTrial::asWritten() const {
  need::Any added;
  for (const FactId flag : IdRange<FactId>(ownFlags_, catalog().flags.size())) {
    added.options.push_back({need::Flag{flag}});
  }
  return negationOf({std::move(added)});
}

std::vector<Edge> RoomTrial::edgesOf(Move move, const Strat& variation) {
  move.strat = &variation;
  return open_.edgesOf(move);
}

std::vector<Edge> RoomTrial::edgesOf(const Move& move, Need need) {
  Strat variation = *move.strat;
  variation.need = std::move(need);
  return edgesOf(move, variation);
}

std::optional<Evidence> RoomTrial::routeThrough(const Move& move, Strat variation, int times) {
  variation.need = allOf({asWritten(), std::move(variation.need)});
  const std::vector<Edge> edges = edgesOf(move, variation);
  const auto taker = edges.empty() ? std::nullopt : prover_.taker(edges);
  if (!taker) return std::nullopt;
  // A strat that resets the room starts another visit.
  std::set<std::string> resetting;
  for (const Strat& strat : room().strats) {
    if (holdsAny(strat.need, is<need::ResetRoom>)) resetting.insert(strat.pointer);
  }
  const auto allowed = [&](const Step& step) {
    return times == 1 || !resetting.contains(step.pointer);
  };
  return audit::findRoomRoute({world(), open_.outside(), edges, times, allowed}, *taker,
                              prover_.request().search, prover_.deadline());
}

std::optional<Evidence> RoomTrial::routeThrough(const Move& move, Need need, int times) {
  Strat variation = *move.strat;
  variation.need = std::move(need);
  return routeThrough(move, std::move(variation), times);
}

}  // namespace smtroid::metroid

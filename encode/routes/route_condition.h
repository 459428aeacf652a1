// A route as a condition on the start. An extra item can do harm, so a route that was replayed from
// one start says nothing about another until Z3 has checked this condition for it.
#pragma once

#include "encode/core/requirement_encoder.h"
#include "region/check/replay.h"

namespace smtroid {

/// What the player starts with. The facts are those of the problem.
struct StartTerms {
  IdVector<ItemId, TermId> items;
  LevelTerms capacity;
  LevelTerms levels;
};

/// Holds only for starts from which the route meets the problem's targets. Where a choice of branch
/// concerns levels it is the one that the replay made, so the start's are the only variables.
TermId encodeRoute(const Problem& problem, const ReplayedRoute& route, const StartTerms& start,
                   Terms& terms);

}  // namespace smtroid

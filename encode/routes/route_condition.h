// A route as a condition on the start. An extra item can do harm, so a route that was replayed from
// one start says nothing about another until Z3 has checked this condition for it.
#pragma once

#include "encode/core/requirement_encoder.h"
#include "encode/core/start_terms.h"
#include "region/check/replay.h"

namespace smtroid {

/// Holds only for starts from which the route meets the problem's targets. Where a choice of branch
/// concerns levels it is the one that the replay made, so the start's are the only variables. The
/// facts are those of the problem.
TermId encodeRoute(const Problem& problem, const ReplayedRoute& route, const StartTerms& start,
                   Terms& terms);

/// As SMT-LIB 2: whether the route can fail from the problem's start, which it cannot.
std::string routeScript(const Problem& problem, const ReplayedRoute& route);

}  // namespace smtroid

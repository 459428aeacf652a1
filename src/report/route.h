// A route, for a player to follow.
#pragma once

#include "region/check/replay.h"
#include "src/report/rendering.h"
#include "src/report/report.h"

namespace smtroid::report {

/// `everyday` are the abilities that go without saying.
Route routeOf(const Problem& problem, const ReplayedRoute& route, const IdSet<ItemId>& everyday,
              Spoilers spoilers);
/// Its pickups and bosses, in order. Packs of one kind that follow each other share a row.
std::vector<Row> milestonesOf(const Problem& problem, const ReplayedRoute& route,
                              Spoilers spoilers);

/// The techs and notables that it uses and that do not go without saying, by their tiers.
std::vector<Row> tricksOf(const Question& question, const Problem& problem,
                          const ReplayedRoute& route);

/// Where the step is and, unless that is a spoiler, which strat it is.
Step locate(const World& world, const smtroid::Step& step, Spoilers spoilers);
Position positionOf(const World& world, PlaceId place);
/// Of the room or the place that has this full name, if any has.
std::vector<Position> positionsNamed(const World& world, const std::string& name);
/// The item's name, or "Nothing".
std::string itemAt(const Problem& problem, LocationId location);

}  // namespace smtroid::report

// Builds a world of two rooms over a catalog from one short JSON row, and asks it a question.
//
// Room A has the nodes 1 Door, 2 Start, 3 Goal and 4 Item; room B, beyond the door, 1 Door and
// 2 Goal. These keys of a row shape the world, and all others go into the query:
//
//   requires         a strat "Try" from A/Start to A/Goal, which is then the goal; `try` patches it
//   exit, entrance   a strat "Leave" from A/Start to its door, and a strat "Enter" from B's door to
//                    B/Goal, which is otherwise the goal; `leave` and `enter` patch them
//   a, b             patches of the rooms, in which `heated`, `physics`, `door` and `item` are
//                    short forms, and `strats` and `nodes` are added to those above
//   middle           a patch of both doors of a room that lies between the two
//   catalog          "planet" (the default) or "older", which are invented, or a real data set
//   files            files that replace those of the catalog
#pragma once

#include <string>
#include <vector>

#include "region/io/data_folder.h"
#include "region/io/user_json.h"

namespace smtroid::testing {

std::vector<DataFolder> twoRooms(const Json& row);
/// The result as `--format json` gives it.
Json askTwoRooms(const Json& row);

}  // namespace smtroid::testing

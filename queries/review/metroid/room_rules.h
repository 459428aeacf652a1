// The rules of `audit` that look at one room. They are defined under rules/.
#pragma once

#include "queries/review/metroid/room_source.h"
#include "queries/review/metroid/room_trial.h"

namespace smtroid::metroid {

// These only read.
void checkStructure(const Room& room, RoomReport& report);
void checkDoorReferences(const Room& room, RoomReport& report);
void checkDoorOrientations(const Room& room, RoomReport& report);
void checkExitsUnlock(const Room& room, RoomReport& report);
void checkToiletIsStated(const Room& room, RoomReport& report);

// These try the strats out.
void findDeadStrats(RoomTrial& trial, RoomReport& report);
void findDeadBranches(RoomTrial& trial, RoomReport& report);
void findIdleArms(RoomTrial& trial, RoomReport& report);
void findUnclearedObstacles(RoomTrial& trial, RoomReport& report);
void findUnopenedLocks(RoomTrial& trial, RoomReport& report);
void findIdleLoops(RoomTrial& trial, RoomReport& report);
void findFreeRefills(RoomTrial& trial, RoomReport& report);
void findAbsentEnemies(RoomTrial& trial, RoomReport& report);
void findMissingHeat(RoomTrial& trial, RoomReport& report);
void findUnpaidSparks(RoomTrial& trial, RoomReport& report);
void findFreeSuits(RoomTrial& trial, RoomReport& report);
void findStaleObstacles(RoomTrial& trial, RoomReport& report);
void findMissingItems(RoomTrial& trial, RoomReport& report);
void findOddSiblings(RoomTrial& trial, RoomReport& report);

void findDominatedStrats(const LoneRoom& lone, const audit::Request& request,
                         const Deadline& deadline, RoomReport& report);

}  // namespace smtroid::metroid

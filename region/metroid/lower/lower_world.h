// Turns rooms, rules and skill into a world.
//
// A vertex is a node with the state of its room, or a door with the way it is being left. Only
// those that can arise from some fresh room are made, and only the edges that some player could
// take.
#pragma once

#include "region/metroid/data.h"
#include "region/metroid/mechanics.h"
#include "region/metroid/skill_numbers.h"
#include "region/world.h"

namespace smtroid::metroid {

World lowerWorld(const Data& data, const SkillNumbers& skill, const Mechanics& mechanics);

}  // namespace smtroid::metroid

// Turns rooms, rules and skill into a world.
//
// A vertex is a node with the state of its room, or a door with the way it is being left. Only
// those that can arise from some fresh room are made, and only the edges that some player could
// take.
#pragma once

#include "region/metroid/model/data.h"
#include "region/metroid/model/mechanics.h"
#include "region/metroid/model/skill_numbers.h"
#include "region/model/caveat.h"
#include "region/model/world.h"

namespace smtroid::metroid {

struct LoweredWorld {
  World world;
  /// Where it rests on numbers that the data does not give.
  std::vector<Caveat> caveats;
};

LoweredWorld lowerWorld(const Data& data, const SkillNumbers& skill, const Mechanics& mechanics,
                        unsigned jobs);

}  // namespace smtroid::metroid

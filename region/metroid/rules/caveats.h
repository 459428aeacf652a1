// Caveats as rule sets and seeds write them, so that a saved query keeps its own.
#pragma once

#include <string>
#include <vector>

#include "region/game.h"

namespace smtroid::metroid {

/// A caveat before there is a world in which to find its steps.
struct WrittenCaveat {
  Caveat caveat;
  /// {rooms, strat, setting, needing}: the steps that fit all of these; and {during, onlyAmounts},
  /// as in a Caveat. Null for the whole world.
  Json on{};
  /// A name in `on` that the world lacks fits no step, and is no error.
  bool optional = false;
};

/// Adds {text, doubts, on} to the object's `caveats`.
void addCaveat(Json& object, const std::string& text, Caveat::Doubts doubts, const Json& on = {});
/// The object's `caveats`. Text alone doubts both answers.
std::vector<WrittenCaveat> readCaveats(const Json& object);
/// Finds the steps of each.
std::vector<Caveat> caveatsIn(const World& world, const std::vector<WrittenCaveat>& written);

}  // namespace smtroid::metroid

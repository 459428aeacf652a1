// Caveats as rule sets and seeds write them, so that a saved query keeps its own.
#pragma once

#include <string>
#include <vector>

#include "region/game.h"

namespace smtroid::metroid {

/// Adds {text, doubts} to the object's `caveats`.
void addCaveat(Json& object, const std::string& text, Caveat::Doubts doubts);
/// The object's `caveats`. Text alone doubts both answers.
std::vector<Caveat> readCaveats(const Json& object);

}  // namespace smtroid::metroid

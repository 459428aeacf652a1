// Reads `vary`.
#pragma once

#include "queries/inventories/space.h"

namespace smtroid {

/// Fills in `vary`. Also `pickups`, where the question is about a playthrough and does not say.
void fillInVaryDefaults(Json& keys);
/// Throws an InputError that names `vary`.
Space readSpace(const Question& question, const Json& keys);

/// A piece of equipment, a tech or "Room/Notable". Throws an InputError that suggests the nearest.
ItemId itemOrAbility(const WorldNames& names, std::string_view name);
/// Whether the value is this word, however it is spelt.
bool isWord(const Json& value, std::string_view word);

}  // namespace smtroid

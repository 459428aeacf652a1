// Reads weapons, enemies and boss scenarios.
#pragma once

#include "region/metroid/read/need_reader.h"

namespace smtroid::metroid {

/// All but its requirements, which defineWeapon() reads once every name is known.
Weapon declareWeapon(const JsonCursor& at);
void defineWeapon(NeedReader& reader, const JsonCursor& at, Weapon& weapon);

/// The catalog's weapons must have been declared.
Enemy readEnemy(Unknowns& unknowns, const JsonCursor& at, const Catalog& catalog);
void readBossScenario(NeedReader& reader, const JsonCursor& at, Enemy& boss);

}  // namespace smtroid::metroid

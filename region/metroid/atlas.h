// The rooms' shapes, from their `mapTileMask`.
#pragma once

#include "region/atlas.h"
#include "region/metroid/data.h"

namespace smtroid::metroid {

Atlas atlasOf(const Data& data);

}  // namespace smtroid::metroid

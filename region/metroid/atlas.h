// The rooms' shapes, from their `mapTileMask`.
#pragma once

#include "region/metroid/model/data.h"
#include "region/model/atlas.h"

namespace smtroid::metroid {

Atlas atlasOf(const Data& data);

}  // namespace smtroid::metroid

// When one entrance or exit condition can stand in for another, on any map.
#pragma once

#include "region/metroid/model/passage.h"

namespace smtroid::metroid {

/// Every exit that matches `other` matches `entrance` too. Each has at most one side platform.
bool admitsAllOf(const Entrance& entrance, const Entrance& other);
/// Every entrance that matches `other` matches `exit` too.
bool servesAs(const Exit& exit, const Exit& other);

}  // namespace smtroid::metroid

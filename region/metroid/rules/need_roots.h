// Where a data set keeps its requirements, for the rule changes that rewrite them all.
#pragma once

#include <functional>

#include "region/metroid/model/data.h"

namespace smtroid::metroid {

using NeedRewrite = std::function<void(Need&)>;

/// Each calls `rewrite` with every need that is not a part of another.
void rewriteRoots(Tech& tech, const NeedRewrite& rewrite);
void rewriteRoots(Room& room, const NeedRewrite& rewrite);
void rewriteRoots(Data& data, const NeedRewrite& rewrite);

}  // namespace smtroid::metroid

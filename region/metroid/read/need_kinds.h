// The kinds of requirement object, such as {"ammo": ...}, of both generations of the format.
#pragma once

#include <string_view>

#include "region/metroid/read/need_reader.h"

namespace smtroid::metroid {

/// need::Unknown, with a warning, if the kind or anything directly within it is not known.
Need readNeedOfKind(NeedReader& reader, std::string_view kind, const JsonCursor& value);

}  // namespace smtroid::metroid

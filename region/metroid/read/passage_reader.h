// Reads exit and entrance conditions.
#pragma once

#include <string_view>

#include "region/metroid/model/passage.h"
#include "region/metroid/read/need_reader.h"

namespace smtroid::metroid {

/// The kind is Unknown, with a warning, if the reader does not know it or one of its properties.
Exit readExit(NeedReader& reader, const JsonCursor& condition);
Entrance readEntrance(NeedReader& reader, const JsonCursor& condition);

/// The format's name for the kind, such as "leaveWithRunway".
std::string_view nameOf(Exit::Kind kind);

}  // namespace smtroid::metroid

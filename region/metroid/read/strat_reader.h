// Reads one strat, wherever it stands: in a room, a link, a lock or a viewable node.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "region/metroid/read/need_reader.h"

namespace smtroid::metroid {

using Link = std::pair<std::size_t, std::size_t>;

/// The strats in the list under `key`. `pointer` is that of the object; `link` is given where the
/// place of the list implies it.
std::vector<Strat> readStrats(NeedReader& reader, const JsonCursor& object, std::string_view key,
                              const std::string& pointer, std::optional<Link> link);

}  // namespace smtroid::metroid

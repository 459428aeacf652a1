// Reads the nodes of a room, in two passes, since they refer to one another.
#pragma once

#include <optional>
#include <string>

#include "region/metroid/read/need_reader.h"

namespace smtroid::metroid {

/// The name and type of a node that has its id.
void declareNode(Unknowns& unknowns, const JsonCursor& at, Node& node);
/// The rest of the room's node at that index.
void defineNode(NeedReader& reader, const JsonCursor& at, const std::string& pointer,
                std::size_t index);

/// A ROM address such as "0x7D646"; absent if the text is none.
std::optional<std::uint32_t> parseAddress(std::string_view text);
std::optional<std::uint32_t> readAddress(const JsonCursor& object, std::string_view key);
TileMask readTileMask(const JsonCursor& object);

}  // namespace smtroid::metroid

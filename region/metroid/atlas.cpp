#include "region/metroid/atlas.h"

#include <algorithm>

namespace smtroid::metroid {
namespace {

/// In the order of Orientation.
constexpr std::array<std::string_view, 5> kFacings = {"", "left", "right", "up", "down"};

std::vector<Atlas::Tile> tilesOf(const TileMask& mask, int least) {
  std::vector<Atlas::Tile> tiles;
  for (std::size_t y = 0; y < mask.size(); ++y) {
    for (std::size_t x = 0; x < mask[y].size(); ++x) {
      if (mask[y][x] >= least) tiles.push_back({static_cast<int>(x), static_cast<int>(y)});
    }
  }
  return tiles;
}

}  // namespace

Atlas atlasOf(const Data& data) {
  Atlas atlas;
  for (const auto& room : data.rooms) {
    Atlas::Room& shape = atlas.rooms[room->id];
    shape.tiles = tilesOf(room->tiles, kInRoom);
    for (const Node& node : room->nodes) {
      // An invented world has no addresses in the game's ROM, and no pages.
      if (node.address)
        shape.stratPages = "https://maprando.com/logic/room/" + std::to_string(room->id);
      const bool isDoor = node.canEnter() || node.canLeave();
      std::vector<Atlas::Tile> tiles = tilesOf(node.tiles, kAtNode);
      const bool sideways =
          node.orientation == Orientation::Left || node.orientation == Orientation::Right;
      if (sideways && node.name.find("Bottom") != std::string::npos) std::ranges::reverse(tiles);
      shape.nodes[node.id] = {std::move(tiles),
                              isDoor ? kFacings[static_cast<std::size_t>(node.orientation)] : ""};
    }
  }
  return atlas;
}

}  // namespace smtroid::metroid

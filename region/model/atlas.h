// What a map of the rooms is drawn from. Nothing in it bears on an answer.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace smtroid {

struct Atlas {
  /// From the room's top left corner, with y downwards.
  struct Tile {
    int x = 0;
    int y = 0;
  };
  struct Node {
    /// Where a door could be on several of them, the likelier come first.
    std::vector<Tile> tiles;
    /// The way that a door leads: "left", "right", "up" or "down". Empty for any other node.
    std::string_view facing;
  };
  struct Room {
    std::vector<Tile> tiles;
    /// By their ids in the data.
    std::map<int, Node> nodes;
    /// The address to which "/FROM/TO/STRAT" is added for a strat's page; empty if there is none.
    std::string stratPages;
  };

  /// By their ids in the data.
  std::map<int, Room> rooms;
};

}  // namespace smtroid

// What players call the items that the randomizer names otherwise.
#pragma once

#include <string>
#include <vector>

namespace smtroid::ocarina {

struct PlayersName {
  std::string name;
  std::string item;
  /// Above 1 for an upgrade: the Longshot is the second Progressive Hookshot.
  int copies = 1;
};

const std::vector<PlayersName>& playersNames();

}  // namespace smtroid::ocarina

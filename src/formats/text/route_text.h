// A route, for a player to follow.
#pragma once

#include <map>

#include "queries/core/question.h"
#include "region/check/replay.h"
#include "src/formats/text/text_block.h"
#include "src/report/rendering.h"

namespace smtroid {

class NodeNames {
 public:
  explicit NodeNames(const World& world);

  const std::string& at(RoomId room, int node) const { return names_.at({room, node}); }
  /// "Left Door -> Item", or one name for a step that stays where it is.
  std::string wayOf(const Step& step) const;

 private:
  std::map<std::pair<RoomId, int>, std::string> names_;
};

/// Grouped by room. Going through a door is left out unless it uses or changes something. Short
/// of Spoilers::All, it is only the rooms, and the locations to check in them.
void writeRoute(TextBlock& block, const Question& question, const Problem& problem,
                const ReplayedRoute& route, Spoilers spoilers = Spoilers::All);
/// Its pickups and bosses, in order.
void writeMilestones(TextBlock& block, const Problem& problem, const ReplayedRoute& route,
                     Spoilers spoilers = Spoilers::All);

/// A randomizer's own log counts spheres from 0.
inline std::size_t firstSphereOf(const Question& question) {
  return question.scenario.shuffle ? 0 : 1;
}
/// The item's name, or "Nothing".
std::string itemAt(const Problem& problem, LocationId location);
/// "powerBombs" as "power bombs".
std::string inWords(std::string_view camelCase);
/// A notable goes without its room's name.
std::string shortNameOf(const Item& item);
/// "energy 99 -> 30", or "gains flash suit".
std::string changeInWords(const Resource& resource, int before, int after);

}  // namespace smtroid

// A query with its names resolved against a game: the part that all asks share.
#pragma once

#include <string>
#include <vector>

#include "queries/core/ask.h"
#include "region/game.h"
#include "region/model/problem.h"

namespace smtroid {

/// The most pickups of one item that a query may give.
inline constexpr int kMaxItemCount = 1000;

struct Question {
  AskKind ask = AskKind::Reach;
  /// Empty if the query has none.
  std::string name;
  /// It outlives the question.
  const Game* game = nullptr;
  Scenario scenario;
  PlaceId from{};
  /// The query names only a room, and `from` is its hub.
  bool fromHub = false;
  bool returns = false;
  /// False if Z3 is not to check a no.
  bool certify = true;
  /// The start, with no targets yet.
  Problem start;
  /// The levels that the query sets. Every other pool starts full, whatever is held.
  std::vector<std::pair<ResourceId, int>> givenLevels;
  /// What the query avoids, in its own words.
  std::vector<std::string> avoiding;

  const World& world() const { return *scenario.world; }
  const WorldNames& names() const { return *scenario.names; }
  std::string title() const { return name.empty() ? std::string(nameOf(ask)) : name; }

  /// The start with these targets and, if the query asks to return, the way home.
  Problem problemFor(std::vector<Target> targets) const {
    Problem problem = start;
    problem.targets = std::move(targets);
    if (returns) problem.targets.push_back(Target::standingAt(world(), from));
    return problem;
  }
};

}  // namespace smtroid

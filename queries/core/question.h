// A query with its names resolved against a game: the part that all asks share.
#pragma once

#include "queries/core/query.h"
#include "region/game.h"
#include "region/model/problem.h"

namespace smtroid {

/// The most pickups of one item that a query may give.
inline constexpr int kMaxItemCount = 1000;

struct Question {
  std::string ask;
  std::string name;
  /// The query with every default filled in and every file read in.
  Json keys;
  /// For asks that vary the setup. It outlives the question.
  Game* game = nullptr;
  Scenario scenario;
  PlaceId from{};
  bool returns = false;
  /// The start, with no targets yet.
  Problem start;

  /// Throws an InputError that names the key at fault.
  static Question resolve(const Query& query, Game& game);

  const World& world() const { return *scenario.world; }
  const WorldNames& names() const { return *scenario.names; }
  /// The start with these targets and, if the query asks to return, the way home.
  Problem problemFor(std::vector<Target> targets) const;
};

}  // namespace smtroid

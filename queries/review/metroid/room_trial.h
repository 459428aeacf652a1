// A room, lowered with every entrance open, in which strats and variations on them can be tried.
#pragma once

#include <optional>
#include <vector>

#include "queries/review/audit/room_prover.h"
#include "region/metroid/lower/open_room.h"

namespace smtroid::metroid {

class RoomTrial {
 public:
  /// `ownFlags` is how many flags the catalog had before Variables opened it.
  RoomTrial(LoneRoom lone, std::size_t ownFlags, const audit::Request& request,
            const Deadline& deadline);

  const Room& room() const { return lone_.room(); }
  const Catalog& catalog() const { return lone_.data.catalog; }
  const World& world() const { return open_.world(); }
  bool canBeEntered(std::size_t node) const { return lone_.arrivals[node]; }
  bool understood() const { return !open_.startsAnywhere(); }
  /// The strats that the data spells out, and that the reader understands.
  const std::vector<Move>& written() const { return written_; }
  audit::RoomProver& prover() { return prover_; }

  /// A strat that says "never" has been turned off on purpose, so a flag stands in for the word.
  /// This is that the flag is false.
  Need notTurnedOff() const;
  /// That, and that no helper is overridden.
  Need asWritten() const;

  /// Whether every way through the need takes a tech or a notable that the audit's skill lacks.
  bool isBeyondSkill(const Need& need) const;

  std::vector<Edge> edgesOf(const Move& move) { return open_.edgesOf(move); }
  /// Of the move, if its strat were this one.
  std::vector<Edge> edgesOf(Move move, const Strat& variation);
  /// Of the move, if it had this need.
  std::vector<Edge> edgesOf(const Move& move, Need need);
  bool canRun(const Move& move) { return prover_.taker(edgesOf(move)).has_value(); }

  /// A route, in the game as written, that runs the variation so many times in one visit.
  std::optional<Evidence> routeThrough(const Move& move, Strat variation, int times = 1);
  /// The same for the move, if it had this need.
  std::optional<Evidence> routeThrough(const Move& move, Need need, int times = 1);

 private:
  LoneRoom lone_;
  std::size_t ownFlags_;
  SkillNumbers skill_;
  OpenRoom open_;
  audit::RoomProver prover_;
  std::vector<Move> written_;
};

}  // namespace smtroid::metroid

// Whether some ways of doing a thing always do as well as another: whenever that one can be taken,
// one of them can be too, and leaves at least as much of everything.
#pragma once

#include <map>
#include <optional>
#include <variant>
#include <vector>

#include "queries/review/audit/any_player.h"

namespace smtroid::audit {

struct Contest {
  RequirementId way;
  std::vector<RequirementId> rivals;

  auto operator<=>(const Contest&) const = default;
  /// Nothing is left to ask: the way is impossible, or is itself among the rivals.
  bool settled() const;
};

/// By the interpreter: the way gives this player something that no rival does.
bool wins(const World& world, const Contest& contest, const Player& player);
/// The number of items and techs that a player holds, counting each pack.
int sizeOf(const World& world, const Player& player);

class Referee {
 public:
  Referee(const World& world, const Request& request, const Deadline& deadline)
      : player_(world, request, deadline) {}

  /// A player for whom the way wins, or the proof that there is none. Throws Interrupted if neither
  /// can be had.
  const std::variant<Player, Refuted>& judge(const Contest& contest);
  /// Of the players who hold fewer than `limit` items and techs and for whom the way wins, one who
  /// holds the fewest.
  std::optional<Player> leanestWinner(const Contest& contest, int limit);

 private:
  class Search;
  std::optional<Player> likelyWinner(const Contest& contest);

  AnyPlayer player_;
  /// For the rivals' choices, once all else is fixed.
  std::optional<SmtSolver> chooser_;
  std::map<RequirementId, std::vector<Player>> players_;
  std::map<Contest, std::variant<Player, Refuted>> judged_;
};

}  // namespace smtroid::audit

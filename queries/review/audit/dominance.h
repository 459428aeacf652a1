// Whether some ways of doing a thing always do as well as another: whenever that one can be taken,
// one of them can be too, and leaves at least as much of everything. Energy that is still in a
// reserve is as good as energy that has left it.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "queries/review/audit/any_player.h"
#include "queries/review/audit/common_world.h"

namespace smtroid::audit {

struct Contest {
  RequirementId way;
  std::vector<RequirementId> rivals;

  auto operator<=>(const Contest&) const = default;
  /// Nothing is left to ask: the way is impossible, or is itself among the rivals.
  bool settled() const;
  /// The rivals and the way.
  std::vector<RequirementId> sides() const;
};

/// By the interpreter: the way gives this player something that no rival does.
bool wins(const World& world, const Contest& contest, const Player& player);
/// The number of items and techs that a player holds, counting each pack.
int sizeOf(const World& world, const Player& player);

/// Its calls throw Interrupted for what cannot be settled.
class Referee {
 public:
  Referee(CommonWorld& common, const Request& request, const Deadline& deadline)
      : common_(common), player_(common.world(), request, deadline) {}

  /// A player for whom the way wins, from a few that are tried without Z3.
  std::optional<Player> likelyWinner(const Contest& contest);
  /// A player for whom the way wins. If there is none, that has been proved.
  std::optional<Player> winner(const Contest& contest);
  /// For contests that have no winner.
  Refuted proofOf(const std::set<Contest>& contests) const;
  /// Of the players who hold fewer than `limit` items and techs and for whom the way wins, one who
  /// holds the fewest.
  std::optional<Player> leanestWinner(const Contest& contest, int limit);

 private:
  class Search;
  /// The way never wins: Z3 has shown that of the whole, or else of each piece.
  struct Loss {
    Refuted whole;
    std::vector<Contest> pieces;
  };

  bool isModelled(const Contest& contest);

  CommonWorld& common_;
  AnyPlayer player_;
  /// For the rivals' choices, once all else is fixed.
  std::optional<SmtSolver> chooser_;
  std::map<RequirementId, std::vector<Player>> players_;
  std::map<RequirementId, bool> modelled_;
  std::map<Contest, Player> won_;
  std::map<Contest, Loss> lost_;
};

}  // namespace smtroid::audit

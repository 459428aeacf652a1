// What the routes found so far show about each moment: that it can come about, and that the goal
// can be met after it. A moment counts as safe only on the word of a replay.
#pragma once

#include <map>
#include <optional>

#include "queries/core/refutations.h"
#include "queries/softlocks/moments.h"
#include "queries/softlocks/softlocks.h"

namespace smtroid {

class SoftlockLedger {
 public:
  SoftlockLedger(const Question& question, const SoftlocksQuestion& asked, Certifier certifier);
  SoftlockLedger(const SoftlockLedger&) = delete;
  SoftlockLedger& operator=(const SoftlockLedger&) = delete;

  /// The start, with the goal as its targets.
  const Problem& problem() const { return problem_; }
  const Moments& moments() const { return moments_; }

  /// The steps by which the player runs out of what the question says.
  IdSet<StepId> runningOut() const;

  /// Meet one of the moments; and meet one of them and then the goal.
  Problem wayInto(const std::vector<MomentId>& moments) const;
  Problem wayThrough(const std::vector<MomentId>& moments) const;

  /// Keeps the route's beginning for each moment on it that has no shorter way in.
  void noteWayIn(const Route& route);
  /// Also takes as safe each moment after which the route meets the goal.
  void noteWayThrough(const Route& route);
  /// The same for routes that each meet the goal after its own moment, and that may share a start.
  void noteWaysThrough(const std::vector<std::pair<MomentId, Route>>& ways);

  /// In place of whatever way in the moment has.
  void setWayIn(MomentId moment, Route route);
  /// Each begins a check. It counts once awaitProof() has ended it.
  void ruleOutUnvisited(const Source& invariant);
  void ruleOutWaysThrough(const std::vector<MomentId>& moments, const Source& invariant);
  bool isChecking() const { return !checks_.empty(); }
  /// Ends the oldest check, and throws what the certifier does.
  void awaitProof();
  /// It has a verdict only if each moment is safe, lost or ruled out. If not, `doubt` says why.
  SoftlockAnswer conclude(const std::string& doubt) &&;

  /// On to the goal from where the way in ends, with nothing left of what was lost.
  static Problem escapeFrom(const SoftlockAnswer::Loss& loss, const std::vector<Target>& goal);
  /// Throws what the certifier does.
  static void rescue(SoftlockAnswer::Loss& loss, const std::vector<Target>& goal, Additions kept,
                     const Source& route, const Certifier& certifier);

  bool isSafe(MomentId moment) const { return safe_.contains(moment); }
  /// Those with no way in so far, and those with a way in but none through.
  std::vector<MomentId> unvisited() const { return moments_.all().without(visited_); }
  std::vector<MomentId> suspects() const { return visited_.without(safe_); }
  /// For a suspect.
  const Route& wayIn(MomentId moment) const { return waysIn_.at(moment); }

 private:
  struct Check {
    enum class RulesOut { WaysIn, WaysThrough };
    RulesOut rulesOut;
    std::vector<MomentId> moments;
  };

  bool isLost(MomentId moment) const { return deadEndOf_.contains(moment); }
  /// Each with its own moment as the problem's first target.
  std::vector<std::optional<ReplayedRoute>> replayEachOf(
      const std::vector<std::pair<MomentId, Route>>& ways, const Problem& problem) const;
  void vouchUpTo(MomentId last, const Route& route, ReplayedRoute replayed);
  Evidence owning(Evidence evidence) const;
  std::optional<ReplayedStep> causeOn(const ReplayedRoute& route) const;

  Certifier certifier_;
  /// The problem's world, where it is not the question's.
  std::shared_ptr<const World> world_;
  IdVector<PlaceId, StepId> runningOut_;
  Problem problem_;
  Moments moments_;
  SoftlockAnswer answer_;
  /// For each moment that is lost, its place in the answer's `noWayOut`.
  std::map<MomentId, std::size_t> deadEndOf_;
  IdSet<MomentId> ruledOut_;
  IdSet<MomentId> visited_;
  IdSet<MomentId> safe_;
  std::map<MomentId, Route> waysIn_;
  /// In the order of `refutations_`.
  std::deque<Check> checks_;
  Refutations refutations_{certifier_};
};

}  // namespace smtroid

// A few searches find most of the routes, and a route on to the goal vouches for all that it
// passes. Two questions are left, each about many moments at once: can any of the unvisited come
// about, and can any suspect be followed by the goal? A yes starts another search, and the no at
// the end is the proof for all that remain. With Z3 alone there are only those questions.

#include <algorithm>

#include "queries/search/answers.h"
#include "queries/search/many_goals.h"
#include "queries/softlocks/ledger.h"
#include "queries/softlocks/search/ways_in.h"
#include "region/support/parallel.h"
#include "solver/proposals.h"

namespace smtroid {
namespace {

class SoftlockFinder {
 public:
  SoftlockFinder(const Question& question, const SoftlocksQuestion& asked, Effort& effort)
      : lost_(asked.lost),
        effort_(effort),
        ledger_(question, asked, effort.certifier()),
        moments_(ledger_.moments()) {
    if (effort.engine == Engine::Auto)
      scout_ = Scout::of(ledger_.problem(), ledger_.runningOut(), effort.search());
  }

  SoftlockAnswer find() && {
    try {
      if (scout_) scoutFromTheStart();
      visitTheRest();
      settle(ledger_.suspects());
    } catch (const Interrupted& stop) {
      doubt_ = stop.what();
    }
    if (scout_) shortenWaysIn(ledger_, *scout_, effort_);
    while (ledger_.isChecking()) {
      try {
        ledger_.awaitProof();
      } catch (const Interrupted& stop) {
        doubt_ = stop.what();
      }
    }
    const std::vector<Target> goal = ledger_.problem().targets;
    SoftlockAnswer answer = std::move(ledger_).conclude(doubt_);
    try {
      for (SoftlockAnswer::Loss& loss : answer.losses) {
        if (!lost_.empty() && loss.place != kNo<PlaceId>) findRescue(loss, goal);
      }
    } catch (const Interrupted&) {
      return answer;
    }
    return answer;
  }

 private:
  void findRescue(SoftlockAnswer::Loss& loss, const std::vector<Target>& goal) {
    const Problem stuck = SoftlockLedger::escapeFrom(loss, goal);
    Additions pool;
    for (const ResourceId id : lost_) {
      const int room = stuck.progress.capacity[id] - stuck.levels[id];
      if (room > 0) pool.push_back({id, room});
    }
    const Stopwatch watch(effort_.timing.search);
    if (const auto least = pool.empty() ? std::nullopt : leastOf(pool, stuck, {}, effort_.deadline))
      SoftlockLedger::rescue(loss, goal, least->additions, offering(least->route.edges()),
                             effort_.certifier());
  }

  /// A second thread meanwhile searches what the questions will begin with.
  void scoutFromTheStart() {
    const unsigned lanes = std::clamp(effort_.jobs, 1U, 2U);
    std::atomic<bool> scouted = false;
    SearchEffort meanwhile = effort_.search();
    meanwhile.deadline = effort_.deadline.orOnce(scouted);
    parallelFor(lanes, lanes, [&](std::size_t lane, unsigned /*worker*/) {
      if (lane == 1) return prepareLoop(ledger_.problem(), meanwhile);
      scoutAfter({});
      scoutAfter({.gathers = true});
      scouted = true;
    });
  }

  void scoutAfter(const Outset& outset) {
    if (!scout_) return;
    const Stopwatch watch(effort_.timing.search);
    scout_->setOut(outset);
    for (const MomentId moment : ledger_.unvisited()) {
      const PlaceId place = moments_.placeOf(moment);
      if (place == kNo<PlaceId>) continue;
      if (const auto route = scout_->routeTo(place)) ledger_.noteWayIn(*route);
    }
    // The scout heads for one target only.
    if (ledger_.problem().targets.size() > 1) return;
    std::vector<std::pair<MomentId, Route>> ways;
    IdSet<MomentId> passed;
    for (const MomentId moment : farthestSuspects(ledger_)) {
      const PlaceId place = moments_.placeOf(moment);
      if (place == kNo<PlaceId> || passed.contains(moment)) continue;
      effort_.deadline.check();
      auto route = scout_->routeThrough(place);
      if (!route) continue;
      // The route ends at the goal, so it vouches for the last place that is new, and all before.
      MomentId last = moment;
      for (const Moments::Occurrence& one : moments_.along(*route)) {
        const bool isPlace = moments_.placeOf(one.moment) != kNo<PlaceId>;
        if (passed.insert(one.moment) && isPlace && !ledger_.isSafe(one.moment)) last = one.moment;
      }
      ways.emplace_back(last, std::move(*route));
    }
    ledger_.noteWaysThrough(ways);
  }

  enum class Ends { Anywhere, AtTheGoal };

  /// Searches on from the first of the moments, which are sorted, that the route comes to.
  void scoutFromFirstOf(const std::vector<MomentId>& moments, const Route& route, Ends ends) {
    for (const auto& [moment, steps] : moments_.along(route)) {
      if (!std::ranges::binary_search(moments, moment)) continue;
      const auto there = route.begin() + static_cast<std::ptrdiff_t>(steps);
      Outset outset{.prefix = Route(route.begin(), there),
                    .ending = ends == Ends::AtTheGoal ? Route(there, route.end()) : Route()};
      // The moments next to it mostly share its way in and its ending, which gathering may spoil.
      scoutAfter(outset);
      outset.gathers = true;
      scoutAfter(outset);
      return;
    }
  }

  LoopHints hints() const { return {.headStarts = scout_ ? &scout_->headStarts() : nullptr}; }

  bool isInDoubt(const Support& support) {
    const auto* unknown = std::get_if<Unknown>(&support);
    if (unknown != nullptr) doubt_ = unknown->reason;
    return unknown != nullptr;
  }

  void visitTheRest() {
    std::vector<MomentId> unvisited;
    Support rest = askUntilNo([&] { return ledger_.wayInto(unvisited = ledger_.unvisited()); },
                              [&](const Route& route) {
                                ledger_.noteWayIn(route);
                                scoutFromFirstOf(unvisited, route, Ends::Anywhere);
                              },
                              effort_, hints());
    if (!isInDoubt(rest)) ledger_.ruleOutUnvisited(offering(std::move(rest)));
  }

  /// Leaves each of the suspects safe, proved lost, or in doubt on its own account.
  void settle(std::vector<MomentId> everySuspect) {
    std::vector<std::vector<MomentId>> batches = {std::move(everySuspect)};
    while (!batches.empty()) {
      std::vector<MomentId> batch = std::move(batches.back());
      batches.pop_back();
      Support rest = askUntilNo(
          [&] {
            effort_.deadline.check();
            std::erase_if(batch, [&](MomentId moment) { return ledger_.isSafe(moment); });
            return batch.empty() ? std::nullopt : std::optional(ledger_.wayThrough(batch));
          },
          [&](const Route& route) {
            ledger_.noteWayThrough(route);
            scoutFromFirstOf(batch, route, Ends::AtTheGoal);
          },
          effort_, hints());
      if (batch.empty()) continue;
      if (!std::holds_alternative<Unknown>(rest) || batch.size() == 1) {
        if (!isInDoubt(rest)) ledger_.ruleOutWaysThrough(batch, offering(std::move(rest)));
      } else {
        const auto middle = batch.begin() + std::ssize(batch) / 2;
        batches.emplace_back(middle, batch.end());
        batches.emplace_back(batch.begin(), middle);
      }
    }
  }

  const std::vector<ResourceId>& lost_;
  Effort& effort_;
  SoftlockLedger ledger_;
  const Moments& moments_;
  std::string doubt_;
  /// Null with Z3 alone.
  std::unique_ptr<Scout> scout_;
};

}  // namespace

SoftlockAnswer answerTo(const Question& question, const SoftlocksQuestion& asked, Effort& effort) {
  return SoftlockFinder(question, asked, effort).find();
}

}  // namespace smtroid

// A few searches find most of the routes, and a route on to the goal vouches for all that it
// passes. Two questions are left, each about many moments at once: can any of the unvisited come
// about, and can any suspect be followed by the goal? A yes starts another search, and the no at
// the end is the proof for all that remain. With Z3 alone there are only those questions.
#include "queries/softlocks/softlocks.h"

#include <algorithm>
#include <map>

#include "queries/core/many_goals.h"
#include "queries/softlocks/ledger.h"
#include "solver/proposals.h"

namespace smtroid {
namespace {

/// The start, with the goal as its targets. Fills in the answer's `goal` and `ownWorld`.
Problem problemOf(const Question& question, const SoftlocksQuestion& asked,
                  SoftlockAnswer& answer) {
  Problem problem = question.start;
  problem.targets = {Target::standingAt(question.world(), question.from)};
  answer.goal = "get back to " + question.world().nameOf(question.from);
  if (!asked.goal) return problem;
  answer.withFacts = true;
  answer.goal = asked.goal->asAsked(question).phrase;
  problem = question.problemFor(asked.goal->targets);
  if (asked.goal->fact == kNo<FactId>) return problem;
  // A flag that was set earlier on the route need not be set again. That takes a test of the flag,
  // and the game may have none.
  auto world = std::make_shared<World>(question.world());
  problem.targets.front() =
      Target::holding(*world, world->requirements.add(HasFact{asked.goal->fact}));
  problem.world = world.get();
  answer.ownWorld = std::move(world);
  return problem;
}

class SoftlockFinder {
 public:
  SoftlockFinder(const Question& question, const SoftlocksQuestion& asked, Effort& effort)
      : effort_(effort),
        problem_(problemOf(question, asked, answer_)),
        moments_(problem_, asked.goal ? Moments::Kinds::PlacesAndFacts : Moments::Kinds::Places),
        ledger_(problem_, moments_) {
    if (effort.engine == Engine::Auto) scout_ = Scout::of(problem_, {effort.deadline});
  }

  SoftlockAnswer find() && {
    try {
      scoutAfter({});
      scoutAfter({.gathers = true});
      visitTheRest();
      settle(ledger_.suspects());
      if (scout_) shortenWaysIn();
    } catch (const Interrupted& stop) {
      answer_.doubt = stop.what();
    }
    for (const MomentId moment : ledger_.suspects()) report(moment);
    return std::move(answer_);
  }

 private:
  /// Longest first, since a long route passes many of the others.
  std::vector<MomentId> farthestSuspects() const {
    std::vector<MomentId> suspects = ledger_.suspects();
    std::ranges::stable_sort(suspects, std::greater<>(),
                             [&](MomentId moment) { return ledger_.wayIn(moment).size(); });
    return suspects;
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
    if (problem_.targets.size() > 1) return;
    for (const MomentId moment : farthestSuspects()) {
      const PlaceId place = moments_.placeOf(moment);
      if (place == kNo<PlaceId> || ledger_.isSafe(moment)) continue;
      effort_.deadline.check();
      if (const auto route = scout_->routeThrough(place)) ledger_.noteWayThrough(*route);
    }
  }

  /// Searches on from the first of the moments, which are sorted, that the route comes to.
  void scoutFromFirstOf(const std::vector<MomentId>& moments, Route route) {
    for (const auto& [moment, steps] : moments_.along(route)) {
      if (!std::ranges::binary_search(moments, moment)) continue;
      route.resize(steps);
      scoutAfter({.prefix = route, .gathers = true});
      return;
    }
  }

  void visitTheRest() {
    std::vector<MomentId> unvisited;
    auto rest = askUntilNo([&] { return ledger_.wayInto(unvisited = ledger_.unvisited()); },
                           [&](const Route& route) {
                             ledger_.noteWayIn(route);
                             scoutFromFirstOf(unvisited, route);
                           },
                           effort_);
    answer_.doubt = reasonOf(rest->decision);
    answer_.rest = {std::move(rest->problem), std::move(rest->decision)};
  }

  /// Leaves each of the suspects safe, proved lost, or in doubt on its own account.
  void settle(std::vector<MomentId> everySuspect) {
    std::vector<std::vector<MomentId>> batches = {std::move(everySuspect)};
    while (!batches.empty()) {
      std::vector<MomentId> batch = std::move(batches.back());
      batches.pop_back();
      auto rest = askUntilNo(
          [&] {
            effort_.deadline.check();
            std::erase_if(batch, [&](MomentId moment) { return ledger_.isSafe(moment); });
            return batch.empty() ? std::nullopt : std::optional(ledger_.wayThrough(batch));
          },
          [&](const Route& route) {
            ledger_.noteWayThrough(route);
            scoutFromFirstOf(batch, route);
          },
          effort_);
      if (!rest) continue;
      if (verdictOf(rest->decision) == Verdict::No) {
        for (const MomentId moment : batch) proofOf_[moment] = answer_.noWayOut.size();
        answer_.noWayOut.push_back({std::move(rest->problem), std::move(rest->decision)});
      } else if (batch.size() == 1) {
        answer_.doubt = reasonOf(rest->decision);
      } else {
        const auto middle = batch.begin() + std::ssize(batch) / 2;
        batches.emplace_back(middle, batch.end());
        batches.emplace_back(batch.begin(), middle);
      }
    }
  }

  void shortenWaysIn() {
    const Stopwatch watch(effort_.timing.search);
    for (const MomentId moment : farthestSuspects()) {
      if (!proofOf_.contains(moment) || effort_.deadline.passed()) continue;
      const Problem problem = ledger_.wayInto({moment});
      const Route route = trim(problem, ledger_.wayIn(moment), {effort_.deadline});
      if (std::holds_alternative<ReplayedRoute>(replay(problem, route))) ledger_.noteWayIn(route);
    }
  }

  std::optional<ReplayedStep> causeOn(const ReplayedRoute& route) const {
    for (const auto& [moment, steps] : moments_.along(route.edges())) {
      if (proofOf_.contains(moment))
        return steps == 0 ? std::nullopt : std::optional(route.steps()[steps - 1]);
    }
    return std::nullopt;
  }

  void report(MomentId suspect) {
    const PlaceId place = moments_.placeOf(suspect);
    const FactId fact = moments_.factOf(suspect);
    auto route = ledger_.replayWayIn(suspect);
    if (!route) {
      answer_.doubt = "a route failed its replay; this is a fault in smtroid, so please report it";
    } else if (proofOf_.contains(suspect)) {
      auto cause = causeOn(*route);
      answer_.losses.push_back(
          {place, fact, std::move(*route), proofOf_.at(suspect), std::move(cause)});
    } else {
      answer_.unsettled.push_back(SoftlockAnswer::nameOf(*problem_.world, place, fact));
    }
  }

  Effort& effort_;
  SoftlockAnswer answer_;
  Problem problem_;
  Moments moments_;
  Ledger ledger_;
  /// For each moment that is lost, its place in the answer's `noWayOut`.
  std::map<MomentId, std::size_t> proofOf_;
  /// Null with Z3 alone.
  std::unique_ptr<Scout> scout_;
};

}  // namespace

std::string SoftlockAnswer::nameOf(const World& world, PlaceId place, FactId fact) {
  return place != kNo<PlaceId> ? world.nameOf(place) : world.facts[fact].name;
}

std::size_t SoftlockAnswer::placeCount() const {
  return static_cast<std::size_t>(std::ranges::count(losses, kNo<FactId>, &Loss::fact));
}

std::vector<std::vector<const SoftlockAnswer::Loss*>> SoftlockAnswer::traps(
    const World& world) const {
  std::vector<std::vector<const Loss*>> groups;
  std::map<StepId, std::size_t> groupOf;
  for (const Loss& loss : losses) {
    const StepId step = loss.cause ? world.edges()[loss.cause->edge].step : kNo<StepId>;
    const auto [entry, isNew] = groupOf.emplace(step, groups.size());
    if (isNew) groups.emplace_back();
    groups[entry->second].push_back(&loss);
  }
  return groups;
}

Verdict SoftlockAnswer::verdict() const {
  if (!doubt.empty()) return Verdict::Unknown;
  return placeCount() == 0 ? Verdict::No : Verdict::Yes;
}

std::vector<Refutation> SoftlockAnswer::refutations() const {
  std::vector<Refutation> all;
  const auto add = [&](const std::string& subject, const Refuted& one) {
    std::ranges::copy(refutationsOf(subject, one.problem, one.decision), std::back_inserter(all));
  };
  for (const Refuted& one : noWayOut) add(goal + " after a softlock", one);
  if (rest) add("get anywhere that no route has been found to", *rest);
  return all;
}

Listed SoftlockAnswer::listed(const World& world) const {
  Listed names;
  for (const Loss& loss : losses) {
    if (loss.place != kNo<PlaceId>) names.insert(world.nameOf(loss.place));
  }
  return names;
}

SoftlockAnswer answerTo(const Question& question, const SoftlocksQuestion& asked, Effort& effort) {
  return SoftlockFinder(question, asked, effort).find();
}

}  // namespace smtroid

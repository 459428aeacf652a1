#include "queries/softlocks/ledger.h"

namespace smtroid {
namespace {

/// A flag that was set earlier on the route need not be set again. That takes a test of the flag,
/// and the game may have none, so `world` may become a copy that has one.
Problem softlockProblem(const Question& question, const SoftlocksQuestion& asked,
                        std::shared_ptr<const World>& world) {
  if (!asked.goal)
    return question.start.aimedAt({Target::standingAt(question.world(), question.from)});
  Problem problem = question.problemFor(asked.goal->targets);
  if (asked.goal->fact == kNo<FactId>) return problem;
  const auto own = std::make_shared<World>(question.world());
  problem.targets.front() = Target::holding(*own, own->requirements.add(HasFact{asked.goal->fact}));
  problem.world = own.get();
  world = own;
  return problem;
}

}  // namespace

SoftlockLedger::SoftlockLedger(const Question& question, const SoftlocksQuestion& asked,
                               Certifier certifier)
    : certifier_(certifier),
      problem_(softlockProblem(question, asked, world_)),
      moments_(problem_, asked.goal ? Moments::Kinds::PlacesAndFacts : Moments::Kinds::Places) {
  answer_.withFacts = asked.goal.has_value();
  answer_.goal = asked.goal ? asked.goal->asAsked(question).phrase
                            : "get back to " + question.world().nameOf(question.from);
}

Problem SoftlockLedger::wayInto(const std::vector<MomentId>& moments) const {
  Problem problem = problem_;
  problem.targets = {moments_.anyOf(moments)};
  return problem;
}

Problem SoftlockLedger::wayThrough(const std::vector<MomentId>& moments) const {
  Problem problem = problem_;
  problem.targets.insert(problem.targets.begin(), moments_.anyOf(moments));
  return problem;
}

void SoftlockLedger::noteWayIn(const Route& route) {
  for (const auto& [moment, steps] : moments_.along(route)) {
    if (isSafe(moment)) continue;
    if (visited_.insert(moment) || steps < wayIn(moment).size())
      waysIn_[moment].assign(route.begin(), route.begin() + static_cast<std::ptrdiff_t>(steps));
  }
}

void SoftlockLedger::noteWayThrough(const Route& route) {
  std::vector<Moments::Occurrence> open = moments_.along(route);
  std::erase_if(open, [&](const Moments::Occurrence& one) { return isSafe(one.moment); });
  // A goal that is met after one moment is met after all the earlier ones.
  for (; !open.empty(); open.pop_back()) {
    Problem through = wayThrough({open.back().moment});
    auto replayed = tryReplay(through, route);
    if (!replayed) continue;
    answer_.waysOut.push_back(
        owning({answer_.goal + " by way of " + moments_.nameOf(open.back().moment),
                std::move(through), Yes{std::move(*replayed)}}));
    break;
  }
  for (const Moments::Occurrence& one : open) {
    visited_.insert(one.moment);
    safe_.insert(one.moment);
    waysIn_.erase(one.moment);
  }
  noteWayIn(route);
}

void SoftlockLedger::setWayIn(MomentId moment, Route route) {
  visited_.insert(moment);
  waysIn_[moment] = std::move(route);
}

void SoftlockLedger::ruleOutUnvisited(const Source& invariant) {
  const std::vector<MomentId> rest = unvisited();
  answer_.rest = owning(
      certifier_.refute("get anywhere that no route has been found to", wayInto(rest), invariant));
  for (const MomentId moment : rest) ruledOut_.insert(moment);
}

void SoftlockLedger::ruleOutWaysThrough(const std::vector<MomentId>& moments,
                                        const Source& invariant) {
  SoftlockAnswer::DeadEnd end{{},
                              {},
                              owning(certifier_.refute(answer_.goal + " after a softlock",
                                                       wayThrough(moments), invariant))};
  for (const MomentId moment : moments) {
    deadEndOf_[moment] = answer_.noWayOut.size();
    (moments_.placeOf(moment) != kNo<PlaceId> ? end.places : end.facts)
        .push_back(moments_.nameOf(moment));
  }
  answer_.noWayOut.push_back(std::move(end));
}

SoftlockAnswer SoftlockLedger::conclude(const std::string& doubt) && {
  answer_.doubt = doubt;
  const auto distrust = [&](const std::string& why) {
    if (answer_.doubt.empty()) answer_.doubt = why;
  };
  for (const MomentId moment : unvisited()) {
    if (!ruledOut_.contains(moment)) distrust("nothing is shown of " + moments_.nameOf(moment));
  }
  for (const MomentId moment : suspects()) {
    const std::string name = moments_.nameOf(moment);
    Evidence way = owning(
        certifier_.settleOrSayWhy("reach " + name, wayInto({moment}), offering(wayIn(moment))));
    if (way.route() == nullptr) {
      distrust(way.reason());
    } else if (isLost(moment)) {
      auto cause = causeOn(*way.route());
      answer_.losses.push_back({moments_.placeOf(moment), moments_.factOf(moment), std::move(way),
                                deadEndOf_.at(moment), std::move(cause)});
    } else {
      distrust("there is neither a way on from " + name + " nor a proof");
      answer_.unsettled.push_back(name);
    }
  }
  return std::move(answer_);
}

Evidence SoftlockLedger::owning(Evidence evidence) const {
  evidence.world = world_;
  return evidence;
}

std::optional<ReplayedStep> SoftlockLedger::causeOn(const ReplayedRoute& route) const {
  for (const auto& [moment, steps] : moments_.along(route.edges())) {
    if (isLost(moment)) return steps == 0 ? std::nullopt : std::optional(route.steps()[steps - 1]);
  }
  return std::nullopt;
}

}  // namespace smtroid

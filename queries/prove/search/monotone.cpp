#include "queries/prove/search/monotone.h"

#include <deque>
#include <mutex>

#include "queries/prove/search/frontier.h"
#include "queries/search/own_effort.h"
#include "region/support/lists.h"
#include "region/support/parallel.h"

namespace smtroid {
namespace {

/// The locations are dealt to so many searches, however many threads there are. Each finds the
/// early gates of the game for itself, so more would add to the work.
constexpr unsigned kLanes = 2;
/// Neighbours in the list share most of their gates.
constexpr std::size_t kDealtTogether = 10;

/// Has the ledger rely on as much as can be shown to do no harm.
void findHarmless(const Space& space, ClaimLedger& ledger) {
  // Mostly a step asks for none of a thing, if for less at all. So no higher count is worth a try.
  Point from = space.top();
  for (const int count : {0, 1}) {
    const Point before = from;
    const Point least = mapped(from, [&](int own) { return std::min(own, count); });
    from = pushToward(from, least, [&](const Point& tried) {
      for (std::size_t at = 0; at < tried.size(); ++at) {
        if (tried[at] != least[at] && tried[at] != before[at]) return false;
      }
      return tried != space.bottom() && ledger.relyOnHarmless(tried);
    });
  }
}

/// The first location that is lost, or else the first that is not settled.
class Findings {
 public:
  void add(std::size_t goal, ProveAnswer answer) {
    const std::lock_guard lock(mutex_);
    answers_.insert_or_assign({answer.verdict(), goal}, std::move(answer));
  }
  bool hasLossBefore(std::size_t goal) {
    const std::lock_guard lock(mutex_);
    return !answers_.empty() && answers_.begin()->first < std::pair(Verdict::No, goal);
  }
  std::optional<ProveAnswer> first() && {
    return answers_.empty() ? std::nullopt : std::optional(std::move(answers_.begin()->second));
  }

 private:
  static_assert(Verdict::No < Verdict::Unknown);

  std::mutex mutex_;
  std::map<std::pair<Verdict, std::size_t>, ProveAnswer> answers_;
};

ProveAnswer unsettled(const ProveQuestion& asked, const ClaimLedger& ledger,
                      const Interrupted& stop) {
  ProveAnswer answer(asked);
  answer.stopped = Unknown{stop.what()};
  if (ledger.harmless() && !ledger.harmless()->things().empty())
    answer.harmless = ledger.harmless();
  return answer;
}

/// One of the searches, and what it has established.
class Lane {
 public:
  Lane(const ProveQuestion& asked, const ClaimLedger& whole, Findings& findings, Effort& effort)
      : asked_(asked),
        findings_(findings),
        own_(effort, asked.space.world()),
        ledger_(whole.part(effort_.certifier())),
        barred_(asked) {}

  void examine(std::size_t goal) {
    try {
      ClaimLedger routes = ledger_.part(effort_.certifier());
      Frontier frontier(asked_, goal, routes, barred_, effort_);
      if (const std::optional<Loss> loss = frontier.findLoss()) {
        // It stands if time runs out while smaller ones are being ruled out.
        show(goal, *loss, ledger_.part(effort_.certifier()), /*minimal=*/false);
        const Loss least = frontier.leastLoss();
        barred_.forgetNeeds();
        frontier.noteNeeds();
        barred_.enter(routes, effort_);
        return show(goal, least, std::move(routes), /*minimal=*/true);
      }
      frontier.noteNeeds();
      ledger_.add(std::move(routes));
    } catch (const Interrupted& stop) {
      findings_.add(goal, unsettled(asked_, ledger_, stop));
    }
  }

  void handOver(ClaimLedger& routes, BarredBoxes& barred) && {
    routes.add(std::move(ledger_));
    barred.takeNeeds(barred_);
  }

 private:
  void show(std::size_t goal, const Loss& loss, ClaimLedger ledger, bool minimal) {
    GoalBoxes boxes(asked_.space, asked_.goals()[goal].targets, effort_);
    ledger.show(goal, loss.lesser, boxes.shownAt(loss.lesser));
    ledger.show(goal, loss.greater, boxes.shownAt(loss.greater));
    Point both = loss.lesser;
    both.insert(both.end(), loss.greater.begin(), loss.greater.end());
    findings_.add(goal, std::move(ledger).fails({asked_.statements()[goal], both, minimal}));
  }

  const ProveQuestion& asked_;
  Findings& findings_;
  OwnEffort own_;
  Effort& effort_ = *own_;
  ClaimLedger ledger_;
  BarredBoxes barred_;
};

ProveAnswer examineEach(const ProveQuestion& asked, const ClaimLedger& ledger, Effort& effort) {
  Findings findings;
  std::deque<Lane> lanes;
  while (lanes.size() < kLanes) lanes.emplace_back(asked, ledger, findings, effort);
  const unsigned threads = std::clamp(effort.jobs, 1U, kLanes);
  parallelFor(threads, threads, [&](std::size_t thread, unsigned /*worker*/) {
    for (std::size_t goal = 0; goal < asked.goals().size(); ++goal) {
      const std::size_t lane = goal / kDealtTogether % kLanes;
      if (lane % threads == thread && !findings.hasLossBefore(goal)) lanes[lane].examine(goal);
    }
  });
  if (std::optional<ProveAnswer> other = std::move(findings).first()) return std::move(*other);
  ClaimLedger whole = ledger.part(effort.certifier());
  BarredBoxes barred(asked);
  for (; !lanes.empty(); lanes.pop_front()) std::move(lanes.front()).handOver(whole, barred);
  barred.enter(whole, effort);
  return std::move(whole).holds();
}

}  // namespace

ProveAnswer answerMonotone(const ProveQuestion& asked, Effort& effort) {
  ClaimLedger ledger(asked, effort.certifier());
  try {
    if (auto yes = ledger.holdsStepByStep()) return std::move(*yes);
    findHarmless(asked.space, ledger);
    return examineEach(asked, ledger, effort);
  } catch (const Interrupted& stop) {
    return unsettled(asked, ledger, stop);
  }
}

}  // namespace smtroid

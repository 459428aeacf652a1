#include "queries/prove/claim_ledger.h"

#include <fmt/core.h>

#include <algorithm>

#include "encode/routes/harmless.h"
#include "region/support/parallel.h"

namespace smtroid {

StatementTerms::StatementTerms(const ProveQuestion& asked, const Statement& statement,
                               CaseTerms& cases)
    : statement_(statement), cases_(cases) {
  for (std::size_t copy = 0; copy < statement.inventories; ++copy) {
    for (const std::size_t goal : statement.goals)
      answers_.push_back(cases.terms().boolVariable(
          fmt::format("answer {}: can {}", answers_.size(), asked.goals()[goal].phrase)));
  }
}

void StatementTerms::note(std::size_t goal, const Box& box, Verdict verdict) {
  const auto position = std::ranges::find(statement_.goals, goal);
  if (position == statement_.goals.end()) return;
  Terms& terms = cases_.terms();
  const bool yes = verdict == Verdict::Yes;
  for (std::size_t copy = 0; copy < statement_.inventories; ++copy) {
    const TermId answer = answers_[copy * statement_.goals.size() +
                                   static_cast<std::size_t>(position - statement_.goals.begin())];
    cases_.require(terms.implies(cases_.inside(box, copy * box.low.size()),
                                 yes ? answer : terms.negation(answer)),
                   yes ? "by a route" : "by an invariant");
  }
}

ClaimLedger ClaimLedger::part(Certifier certifier) const {
  ClaimLedger empty(asked_, certifier);
  empty.answer_.harmless = answer_.harmless;
  return empty;
}

void ClaimLedger::add(ClaimLedger&& part) {
  if (&part.asked_ != &asked_ || part.harmless() != harmless())
    throw Rejected("a part of the argument is about something else");
  std::ranges::move(std::move(part).answer_.claims, std::back_inserter(answer_.claims));
}

void ClaimLedger::addRoute(std::size_t goal, const Box& box, const Source& route) {
  BoxClaim claim = confirmRoute(goal, box, route);
  // A few routes serve thousands of boxes, and a replay takes far more memory than a box.
  const auto isAlike = [&](const BoxClaim& known) {
    return known.goals == claim.goals && !known.throughout && known.evidence.route() != nullptr &&
           std::ranges::equal(known.evidence.route()->steps(), claim.evidence.route()->steps(), {},
                              &ReplayedStep::edge, &ReplayedStep::edge);
  };
  const auto alike = harmless() && !claim.throughout ? std::ranges::find_if(answer_.claims, isAlike)
                                                     : answer_.claims.end();
  if (alike == answer_.claims.end()) return answer_.claims.push_back(std::move(claim));
  alike->boxes.push_back(box);
  alike->replays += claim.replays;
}

BoxClaim ClaimLedger::confirmRoute(std::size_t goal, const Box& box, const Source& route) const {
  certifier_.deadline.check();
  const Space& space = asked_.space;
  const Goal& own = asked_.goals()[goal];
  BoxClaim claim{
      {goal}, {box}, certifier_.confirm(own.phrase, space.problemAt(box.low, own.targets), route)};
  if (box.low == box.high) return claim;
  const std::vector<Point> points =
      harmless() ? harmless()->pointsThatDecide(box) : std::vector<Point>();
  const Source same = offering(claim.evidence.route()->edges());
  for (const Point& point : points) {
    if (point == box.low) continue;
    certifier_.confirm(own.phrase, space.problemAt(point, own.targets), same);
    ++claim.replays;
  }
  if (!points.empty()) return claim;
  CaseTerms cases(space);
  cases.require(cases.inside(box), "the case lies in the range");
  cases.ruleOut(space.conditionFor(claim.evidence.problem, *claim.evidence.route(), cases.counts(),
                                   cases.terms()),
                "the route fails");
  const std::string range = space.wordsFor(box);
  claim.throughout = certifier_.prove(cases.noneLeft(fmt::format(
      "one route lets you {}{}", own.phrase, range.empty() ? " in every case" : range)));
  return claim;
}

void ClaimLedger::addBarred(const std::vector<std::size_t>& goals, const Box& box,
                            const Source& invariant) {
  if (goals.empty() || (goals.size() > 1 && std::holds_alternative<Claim>(asked_.subject)))
    throw Rejected("an invariant of a claim must be about one goal");
  Goal any = asked_.goals()[goals.front()];
  for (const std::size_t goal : goals)
    any.targets.front().add(asked_.goals()[goal].targets.front());
  const std::string range = asked_.space.wordsFor(box);
  if (goals.size() > 1)
    any.phrase +=
        fmt::format(", or any of {} more such goals{}", goals.size() - 1, range.empty() ? "" : ",");
  answer_.claims.push_back(
      {goals,
       {box},
       certifier_.refute(any.phrase + range, asked_.space.problemOver(box, any.targets),
                         invariant)});
}

void ClaimLedger::show(std::size_t goal, const Point& point, const Source& source) {
  const Goal& own = asked_.goals()[goal];
  shown_.push_back(
      certifier_.settle(own.phrase, asked_.space.problemAt(point, own.targets), source));
  answer_.claims.push_back({{goal}, {Box{point, point}}, shown_.back()});
}

TermId ClaimLedger::stateClaims(const Statement& statement, CaseTerms& cases) const {
  StatementTerms stated(asked_, statement, cases);
  for (const BoxClaim& claim : answer_.claims) {
    for (const std::size_t goal : claim.goals) {
      for (const Box& box : claim.boxes) stated.note(goal, box, claim.evidence.verdict());
    }
  }
  return stated.holds();
}

void ClaimLedger::noteVacuity() {
  const Statement statement = asked_.statements().front();
  std::vector<std::size_t> never;
  std::vector<Theorem> theorems;
  for (const std::size_t goal : statement.goals) {
    CaseTerms cases(asked_.space);
    cases.ruleOut(stateClaims(ProveQuestion::never(goal), cases), "the goal can be met");
    auto theorem = Theorem::prove(
        cases.noneLeft("in no case can you " + asked_.goals()[goal].phrase), certifier_.deadline);
    if (!theorem) continue;
    never.push_back(goal);
    theorems.push_back(std::move(*theorem));
  }
  if (never.empty()) return;

  CaseTerms cases(asked_.space);
  StatementTerms stated(asked_, statement, cases);
  for (const BoxClaim& claim : answer_.claims) {
    if (std::ranges::count(never, claim.goals.front()) > 0) continue;
    for (const Box& box : claim.boxes)
      stated.note(claim.goals.front(), box, claim.evidence.verdict());
  }
  cases.ruleOut(stated.holds(), "the claim fails");
  if (Theorem::prove(cases.noneLeft("the claim holds anyway"), certifier_.deadline)) return;
  for (const std::size_t goal : never) answer_.vacuousFor.push_back(asked_.goals()[goal].phrase);
  answer_.coverage.insert(answer_.coverage.end(), theorems.begin(), theorems.end());
}

std::optional<Theorem> ClaimLedger::proveHarmless(const Point& from) const {
  if (!asked_.isMonotone()) return std::nullopt;
  std::vector<Target> targets;
  for (const Goal& goal : asked_.goals())
    targets.insert(targets.end(), goal.targets.begin(), goal.targets.end());
  const Space& space = asked_.space;
  Thresholds differing;
  for (const Space::Dimension& thing : space.dimensions()) {
    // To allow a pickup takes no route away, and changes nobody's start.
    if (thing.location == kNo<LocationId>) differing[thing.item] = space.countAt(thing.item, from);
  }
  const Stopwatch watch(certifier_.timing.solver);
  return proveMoreIsHarmless(space.problemOver({space.bottom(), space.top()}, targets), differing,
                             certifier_.deadline);
}

bool ClaimLedger::relyOnHarmless(const Point& from) {
  std::optional<Theorem> theorem = answer_.claims.empty() ? proveHarmless(from) : std::nullopt;
  if (!theorem) return false;
  answer_.harmless =
      std::make_shared<const Harmless>(Harmless{asked_.space, from, std::move(*theorem)});
  return true;
}

std::optional<ProveAnswer> ClaimLedger::holdsStepByStep() const {
  std::optional<Theorem> theorem = proveHarmless(asked_.space.bottom());
  if (!theorem) return std::nullopt;
  ProveAnswer answer(asked_);
  answer.coverage.push_back(std::move(*theorem));
  answer.stepByStep = true;
  answer.stopped.reset();
  return answer;
}

ProveAnswer ClaimLedger::holds() && {
  const std::vector<Statement> statements = asked_.statements();
  std::vector<std::optional<Theorem>> theorems(statements.size());
  {
    const Stopwatch watch(certifier_.timing.solver);
    parallelFor(statements.size(), certifier_.jobs, [&](std::size_t at, unsigned /*worker*/) {
      CaseTerms cases(asked_.space, statements[at].inventories);
      cases.ruleOut(stateClaims(statements[at], cases), "the claim fails");
      Timing counted;
      theorems[at] = Certifier{certifier_.deadline, 1, certifier_.checksInvariants, counted}.prove(
          cases.noneLeft("the routes and the invariants leave no case open"));
    });
  }
  for (std::optional<Theorem>& theorem : theorems) answer_.coverage.push_back(std::move(*theorem));
  if (asked_.canBeVacuous()) noteVacuity();
  answer_.stopped.reset();
  return std::move(answer_);
}

ProveAnswer ClaimLedger::fails(const Breach& breach) && {
  const Point& point = breach.point;
  CaseTerms cases(asked_.space, breach.statement.inventories);
  const TermId holds = stateClaims(breach.statement, cases);
  CaseTerms below = cases;
  cases.require(cases.terms().all({cases.inside({point, point}), holds}),
                "the claim holds for the counterexample");
  answer_.coverage.push_back(
      certifier_.prove(cases.noneLeft("the counterexample breaks the claim")));
  if (breach.minimal && point != Point(point.size())) {
    below.require(below.terms().all({below.strictlyBelow(point), below.terms().negation(holds)}),
                  "the claim fails below the counterexample");
    answer_.coverage.push_back(certifier_.prove(below.noneLeft(
        fmt::format("nothing less than the counterexample {}",
                    asked_.isMonotone() ? "loses that location" : "breaks the claim"))));
  }
  Counterexample& found =
      answer_.counterexample.emplace(Counterexample{{}, std::move(shown_), breach.minimal});
  for (std::size_t copy = 0; copy < breach.statement.inventories; ++copy)
    found.inventories.push_back(asked_.space.inventoryOf(asked_.space.pointOf(point, copy)));
  answer_.stopped.reset();
  return std::move(answer_);
}

ProveAnswer ClaimLedger::surveyed() && {
  std::vector<std::string> impossible;
  std::vector<std::string> possible;
  std::vector<const BoxClaim*> breaking;
  for (std::size_t goal = 0; goal < asked_.goals().size(); ++goal) {
    const std::string& phrase = asked_.goals()[goal].phrase;
    const auto claim = std::ranges::find_if(answer_.claims, [&](const BoxClaim& one) {
      return std::ranges::count(one.goals, goal) > 0;
    });
    if (claim == answer_.claims.end()) throw Rejected("nothing shows whether you can " + phrase);
    const bool can = claim->evidence.verdict() == Verdict::Yes;
    if (can == asked_.surveyed()->subjects[goal].possible) continue;
    (can ? possible : impossible).push_back(phrase);
    if (std::ranges::count(breaking, &*claim) == 0) breaking.push_back(&*claim);
  }
  if (breaking.empty()) return std::move(*this).holds();
  std::ranges::stable_sort(breaking, {},
                           [](const BoxClaim* claim) { return claim->evidence.verdict(); });
  shown_.clear();
  for (const BoxClaim* claim : breaking) shown_.push_back(claim->evidence);
  ProveAnswer answer = std::move(*this).fails(
      {.statement = asked_.statements().front(), .point = asked_.space.top(), .minimal = true});
  answer.counterexample->impossible = std::move(impossible);
  answer.counterexample->possible = std::move(possible);
  return answer;
}

}  // namespace smtroid

#include "queries/prove/claim_ledger.h"

#include <fmt/core.h>

#include <algorithm>

#include "encode/routes/harmless.h"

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

void ClaimLedger::addRoute(std::size_t goal, const Box& box, const Source& route) {
  certifier_.deadline.check();
  const Space& space = asked_.space;
  const Goal& own = asked_.goals()[goal];
  BoxClaim claim{
      {goal}, box, certifier_.confirm(own.phrase, space.problemAt(box.low, own.targets), route)};
  if (box.low != box.high) {
    CaseTerms cases(space);
    cases.require(cases.inside(box), "the case lies in the range");
    cases.ruleOut(space.conditionFor(claim.evidence.problem, *claim.evidence.route(),
                                     cases.counts(), cases.terms()),
                  "the route fails");
    const std::string range = space.wordsFor(box);
    claim.throughout = certifier_.prove(cases.noneLeft(fmt::format(
        "one route lets you {}{}", own.phrase, range.empty() ? " in every case" : range)));
  }
  answer_.claims.push_back(std::move(claim));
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
      {goals, box,
       certifier_.refute(any.phrase + range, asked_.space.problemOver(box, any.targets),
                         invariant)});
}

void ClaimLedger::show(std::size_t goal, const Point& point, const Source& source) {
  const Goal& own = asked_.goals()[goal];
  shown_.push_back(
      certifier_.settle(own.phrase, asked_.space.problemAt(point, own.targets), source));
  answer_.claims.push_back({{goal}, {point, point}, shown_.back()});
}

TermId ClaimLedger::stateClaims(const Statement& statement, CaseTerms& cases) const {
  StatementTerms stated(asked_, statement, cases);
  for (const BoxClaim& claim : answer_.claims) {
    for (const std::size_t goal : claim.goals)
      stated.note(goal, claim.box, claim.evidence.verdict());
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
    if (std::ranges::count(never, claim.goals.front()) == 0)
      stated.note(claim.goals.front(), claim.box, claim.evidence.verdict());
  }
  cases.ruleOut(stated.holds(), "the claim fails");
  if (Theorem::prove(cases.noneLeft("the claim holds anyway"), certifier_.deadline)) return;
  for (const std::size_t goal : never) answer_.vacuousFor.push_back(asked_.goals()[goal].phrase);
  answer_.coverage.insert(answer_.coverage.end(), theorems.begin(), theorems.end());
}

std::optional<Harmless> ClaimLedger::harmlessAmong(const Point& things) const {
  const auto* property = std::get_if<Property>(&asked_.subject);
  if (property == nullptr || !property->monotone) return std::nullopt;
  std::vector<Target> targets;
  for (const Goal& goal : property->goals)
    targets.insert(targets.end(), goal.targets.begin(), goal.targets.end());
  const Space& space = asked_.space;
  IdSet<ItemId> differing;
  for (std::size_t at = 0; at < things.size(); ++at) {
    if (things[at] > 0) differing.insert(space.dimensions()[at].item);
  }
  const Stopwatch watch(certifier_.timing.solver);
  std::optional<Theorem> theorem = proveMoreIsHarmless(
      space.problemOver({space.bottom(), space.top()}, targets), differing, certifier_.deadline);
  if (!theorem) return std::nullopt;
  return Harmless{space.inventoryOf(things), std::move(*theorem)};
}

std::optional<ProveAnswer> ClaimLedger::holdsStepByStep() const {
  std::optional<Harmless> harmless = harmlessAmong(asked_.space.top());
  if (!harmless) return std::nullopt;
  ProveAnswer answer(asked_);
  answer.coverage.push_back(std::move(harmless->theorem));
  answer.stepByStep = true;
  answer.stopped.reset();
  return answer;
}

ProveAnswer ClaimLedger::holds() && {
  for (const Statement& statement : asked_.statements()) {
    CaseTerms cases(asked_.space, statement.inventories);
    cases.ruleOut(stateClaims(statement, cases), "the claim fails");
    answer_.coverage.push_back(
        certifier_.prove(cases.noneLeft("the routes and the invariants leave no case open")));
  }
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
    answer_.coverage.push_back(
        certifier_.prove(below.noneLeft("nothing less than the counterexample breaks the claim")));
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

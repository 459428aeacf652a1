#include "queries/go_mode/go_mode.h"

#include <fmt/format.h>

#include <algorithm>

#include "queries/go_mode/hint_constraints.h"
#include "region/model/shuffle.h"

namespace smtroid {
namespace {

using Definition = GoModeAnswer::Definition;

/// Where the free items may lie that the player has not seen.
std::vector<Hint> impliedHints(const Question& question, const PlayerView& view) {
  std::vector<Hint> hints;
  for (const auto& [item, count] : view.pool()) {
    if (!question.scenario.shuffle || !view.isFree(item) || view.world().items[item].idle) continue;
    const Shuffle& shuffle = *question.scenario.shuffle;
    Hint hint{{{item, count}}, {}, {"the locations not seen yet"}, true};
    for (const LocationId location : shuffle.homes[item].members()) {
      if (shuffle.unseen.contains(location) && !view.seen().contains(location)) {
        hint.locations.insert(location);
      }
    }
    hints.push_back(std::move(hint));
  }
  return hints;
}

/// The query's own come first, so that errors can name them by their position.
std::vector<Hint> hintsFor(const Question& question, const GoModeQuestion& asked,
                           const PlayerView& view) {
  std::vector<Hint> hints = asked.hints;
  if (asked.definition == Definition::Held) hints.clear();
  std::ranges::move(impliedHints(question, view), std::back_inserter(hints));
  return hints;
}

Cover::Scope scopeFor(const Question& question, Definition definition,
                      const std::vector<Hint>& hints) {
  if (hints.empty() || !hints.back().implied) {
    return definition == Definition::Known ? Cover::Scope::Seeds : Cover::Scope::All;
  }
  return question.scenario.shuffle->allCollectable ? Cover::Scope::CollectableSeeds
                                                   : Cover::Scope::Seeds;
}

class Judge {
 public:
  Judge(const Question& question, const GoModeQuestion& asked, Effort& effort)
      : oracle_(effort),
        view_(question, asked),
        hints_(hintsFor(question, asked, view_)),
        clues_(constraintsFrom(hints_, question, view_, oracle_)),
        cover_(view_, clues_.constraints, scopeFor(question, asked.definition, hints_), oracle_) {}

  decltype(GoModeAnswer::outcome) judge() {
    auto outcome = cover_.decide({});
    if (auto* defeat = std::get_if<Defeat>(&outcome)) return no(std::move(*defeat));
    if (!cover_.anySeed()) rejectKnowledge();
    return yes(std::get<Plan>(std::move(outcome)));
  }

 private:
  std::vector<Lemma> checked(std::vector<Lemma> lemmas) {
    for (Lemma& lemma : lemmas) oracle_.check(lemma);
    return lemmas;
  }

  [[noreturn]] void rejectKnowledge() {
    std::vector<std::string> subjects;
    for (const Lemma& lemma : checked(cover_.takeLemmas())) {
      if (std::ranges::count(subjects, lemma.subject) == 0) subjects.push_back(lemma.subject);
    }
    contradiction(fmt::format(
        "no placement that fits it can be beaten from here, even with every other item held (one "
        "cannot {})",
        fmt::join(subjects, ", or ")));
  }

  NotInGoMode no(Defeat defeat) {
    oracle_.check(defeat.lemma);
    std::vector<Lemma> required = std::move(clues_.requiredAndSeen);
    for (auto& [item, lemma] : clues_.requiredInPool) {
      if (std::ranges::find(defeat.known, item) != defeat.known.end()) {
        required.push_back(std::move(lemma));
      }
    }
    required = checked(std::move(required));
    auto missing = findMissingItems(view_, cover_, defeat.known, oracle_);
    return {std::move(defeat), std::move(required), std::move(missing)};
  }

  InGoMode yes(Plan plan) {
    std::vector<Lemma> exclusions = checked(cover_.takeLemmas());
    const bool onePlacement = cover_.isOnly(plan.front().known);
    const Supposition modest = onePlacement ? Supposition() : doWithout(plan, exclusions);

    Problem problem = view_.beatingWith(plan.front().known, modest);
    Decision trimmed = decide(problem, oracle_.effort());
    auto* shorter = std::get_if<Yes>(&trimmed);
    ReplayedRoute route = shorter != nullptr ? std::move(shorter->route) : plan.front().route;
    if (onePlacement) plan = {{plan.front().known, route, cover_.stopsOf(route.steps())}};
    std::vector<Errand> errands = errandsOf(plan, modest);
    return {std::move(errands), std::move(plan),       std::move(problem),
            std::move(route),   std::move(exclusions), cover_.plansInLegs()};
  }

  /// Finds the kinds of known item that the player need not fetch, and plans without them.
  Supposition doWithout(Plan& plan, std::vector<Lemma>& exclusions) {
    Supposition modest;
    try {
      for (const HintConstraint& constraint : clues_.constraints) {
        const ItemId item = constraint.kinds.front();
        Supposition fewer = modest;
        if (constraint.kinds.size() > 1 || item == kNo<ItemId> || view_.isFree(item) ||
            !fewer.ignored.insert(item))
          continue;
        auto outcome = cover_.decide(fewer);
        auto* shorter = std::get_if<Plan>(&outcome);
        if (shorter == nullptr) continue;
        std::ranges::move(checked(cover_.takeLemmas()), std::back_inserter(exclusions));
        plan = std::move(*shorter);
        modest = std::move(fewer);
      }
    } catch (const Interrupted&) {
      return modest;
    }
    return modest;
  }

  std::vector<Errand> errandsOf(const Plan& plan, const Supposition& modest) const {
    IdSet<LocationId> stops;
    for (const PlanRoute& route : plan) {
      for (const LocationId location : route.stops) stops.insert(location);
    }
    std::vector<Errand> errands;
    for (std::size_t at = 0; at < clues_.constraints.size(); ++at) {
      const HintConstraint& constraint = clues_.constraints[at];
      const ItemId item = constraint.kinds.front();
      if (item == kNo<ItemId> || hints_[clues_.hints[at]].implied ||
          (constraint.kinds.size() == 1 && modest.ignored.contains(item)))
        continue;
      Errand errand{std::nullopt, constraint.count, constraint.locations};
      if (!hints_[clues_.hints[at]].required()) errand.item = item;
      std::erase_if(errand.locations,
                    [&](LocationId location) { return !stops.contains(location); });
      errand.count = std::min(errand.count, static_cast<int>(errand.locations.size()));
      if (errand.count > 0) errands.push_back(std::move(errand));
    }
    return errands;
  }

  Oracle oracle_;
  PlayerView view_;
  std::vector<Hint> hints_;
  HintConstraints clues_;
  Cover cover_;
};

}  // namespace

Verdict GoModeAnswer::verdict() const {
  if (std::holds_alternative<Unknown>(outcome)) return Verdict::Unknown;
  return std::holds_alternative<InGoMode>(outcome) ? Verdict::Yes : Verdict::No;
}

std::string GoModeAnswer::reason() const {
  const auto* unknown = std::get_if<Unknown>(&outcome);
  return unknown != nullptr ? unknown->reason : "";
}

std::vector<Refutation> GoModeAnswer::refutations() const {
  std::vector<Refutation> all;
  const auto add = [&](const Lemma& lemma) {
    if (lemma.proof) all.push_back({lemma.subject, &lemma.problem, &*lemma.proof});
  };
  if (const auto* yes = std::get_if<InGoMode>(&outcome))
    std::ranges::for_each(yes->exclusions, add);
  if (const auto* no = std::get_if<NotInGoMode>(&outcome)) {
    add(no->defeat.lemma);
    std::ranges::for_each(no->required, add);
  }
  return all;
}

GoModeAnswer answerTo(const Question& question, const GoModeQuestion& asked, Effort& effort) {
  try {
    return {asked.definition, Judge(question, asked, effort).judge()};
  } catch (const Interrupted& stop) {
    return {asked.definition, Unknown{stop.what()}};
  }
}

}  // namespace smtroid

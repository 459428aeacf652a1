// "For some player and some choices of the way, no choices of a rival do as well" has a quantifier
// inside. Z3 is asked for a player whom none of the rivals' choices tried so far serves. If the
// interpreter finds that a rival does serve, those choices are ruled out too, until no player is
// left. A link can have dozens of strats, so Z3 hears only of the rivals that have served.
#include "queries/review/audit/dominance.h"

#include <algorithm>

#include "queries/core/certifier.h"
#include "queries/review/audit/pieces.h"
#include "region/check/interpreter.h"
#include "solver/formulas.h"

namespace smtroid::audit {
namespace {

constexpr std::string_view kRivalPrefix = "rival";

bool isAsGood(const World& world, Levels theirs, Levels ours) {
  for (const ResourceTotal& total : world.totals) {
    for (Levels* levels : {&theirs, &ours}) {
      levels->set(total.first, (*levels)[total.first] + (*levels)[total.second]);
    }
  }
  return theirs.covers(ours);
}

}  // namespace

std::vector<RequirementId> Contest::sides() const {
  std::vector<RequirementId> all = rivals;
  all.push_back(way);
  return all;
}

bool Contest::settled() const { return way == kNever || std::ranges::count(rivals, way) > 0; }

bool wins(const World& world, const Contest& contest, const Player& player) {
  const Outcomes own = interpret(world, contest.way, player.progress, player.levels);
  std::vector<Outcome> unmatched(own.begin(), own.end());
  for (const RequirementId rival : contest.rivals) {
    if (unmatched.empty()) break;
    for (const Outcome& theirs : interpret(world, rival, player.progress, player.levels)) {
      std::erase_if(unmatched, [&](const Outcome& ours) {
        return isAsGood(world, theirs.levels, ours.levels);
      });
    }
  }
  return !unmatched.empty();
}

int sizeOf(const World& world, const Player& player) {
  int size = 0;
  for (const ItemId item : world.items.ids()) {
    if (!world.items[item].implicit) size += player.progress.items[item];
  }
  return size;
}

class Referee::Search {
 public:
  Search(Referee& referee, const Contest& contest)
      : referee_(referee),
        player_(referee.player_),
        terms_(player_.terms()),
        contest_(contest),
        mentions_(player_.world(), contest.sides()),
        way_(player_.encode(contest.way)),
        inquiry_(player_),
        rivals_(contest.rivals) {
    inquiry_.add(way_.passes);
    // A rival is often the way with a small change, and then the way's own choices serve it.
    if (contest.rivals.empty()) return;
    const RequirementId closest =
        closestTo(player_.world().requirements, contest.way, contest.rivals);
    inquiry_.add(terms_.negation(matches(player_.encode(closest))));
    std::stable_partition(rivals_.begin(), rivals_.end(),
                          [&](RequirementId one) { return one == closest; });
  }

  const Mentions& mentions() const { return mentions_; }
  void holdFewerThan(int limit) {
    inquiry_.add(terms_.atMost(player_.countOf(mentions_.items), limit - 1));
  }
  Refuted refuted() { return inquiry_.refuted("No player gains by the one way over its rivals."); }

  std::optional<Player> nextWinner() {
    while (inquiry_.satisfiable()) {
      Player example = inquiry_.example(mentions_);
      if (wins(player_.world(), contest_, example)) return example;
      ruleOutWhatServed(example);
    }
    return std::nullopt;
  }

 private:
  TermId matches(const Transition& rival) {
    std::vector<TermId> conditions = {rival.passes};
    for (const ResourceId resource : player_.world().resources.ids()) {
      const TermId ours = player_.counted(way_.after, resource);
      conditions.push_back(terms_.atMost(ours, player_.counted(rival.after, resource)));
    }
    return terms_.all(conditions);
  }

  /// That the rival does as well, by choices with which it does for the player in Z3's model.
  std::optional<TermId> howItServes(RequirementId rival) {
    const auto [entry, isNew] = served_.try_emplace(rival);
    if (isNew) entry->second = matches(player_.encode(rival, std::string(kRivalPrefix)));
    const auto isRivals = [&](TermId variable) {
      return terms_.nameOf(terms_[variable]).starts_with(kRivalPrefix);
    };
    const TermId forExample = substitute(terms_, entry->second, [&](TermId variable) {
      return isRivals(variable) ? variable : inquiry_.valueOf(variable);
    });
    if (forExample == kFalse) return std::nullopt;
    if (!referee_.chooser_) referee_.chooser_.emplace(terms_, player_.deadline());
    SmtSolver& chooser = *referee_.chooser_;
    chooser.push();
    chooser.add(forExample);
    std::optional<TermId> withChoices;
    if (chooser.satisfiable()) {
      withChoices = substitute(terms_, entry->second, [&](TermId variable) {
        return isRivals(variable) ? Terms::boolean(chooser.holds(variable)) : variable;
      });
    }
    chooser.pop();
    return withChoices;
  }

  void ruleOutWhatServed(const Player& example) {
    for (const RequirementId rival : rivals_) {
      if (!passes(player_.world(), rival, example)) continue;
      if (const auto served = howItServes(rival)) return inquiry_.add(terms_.negation(*served));
    }
    throw Rejected("Z3 and the interpreter disagree");
  }

  Referee& referee_;
  AnyPlayer& player_;
  Terms& terms_;
  const Contest& contest_;
  Mentions mentions_;
  Transition way_;
  AnyPlayer::Inquiry inquiry_;
  /// The closest first.
  std::vector<RequirementId> rivals_;
  std::map<RequirementId, TermId> served_;
};

bool Referee::isModelled(const Contest& contest) {
  const auto modelled = [&](RequirementId requirement) {
    const auto [entry, isNew] = modelled_.try_emplace(requirement);
    if (isNew) entry->second = !Mentions(player_.world(), std::span(&requirement, 1)).unmodelled;
    return entry->second;
  };
  return modelled(contest.way) && std::ranges::all_of(contest.rivals, modelled);
}

std::optional<Player> Referee::likelyWinner(const Contest& contest) {
  if (player_.request().z3Only || !isModelled(contest)) return std::nullopt;
  player_.deadline().check();
  const World& world = player_.world();
  const auto [entry, isNew] = players_.try_emplace(contest.way);
  if (isNew) entry->second = playersFor(world, contest.way);
  for (const Player& player : entry->second) {
    if (wins(world, contest, player)) return player;
  }
  return std::nullopt;
}

std::optional<Player> Referee::winner(const Contest& contest) {
  if (contest.settled() || lost_.contains(contest)) return std::nullopt;
  if (won_.contains(contest)) return won_.at(contest);
  if (!isModelled(contest)) throw Interrupted("it holds something that is not modelled");
  if (auto likely = likelyWinner(contest)) return likely;
  for (const std::vector<Contest>& pieces : splitsOf(common_, contest)) {
    const auto isLikelyWon = [&](const Contest& one) {
      return !one.settled() && likelyWinner(one);
    };
    if (std::ranges::any_of(pieces, isLikelyWon) ||
        std::ranges::any_of(pieces, [&](const Contest& one) { return winner(one).has_value(); })) {
      continue;
    }
    lost_[contest] = {{}, pieces};
    return std::nullopt;
  }
  Search search(*this, contest);
  if (const auto found = search.nextWinner()) {
    if (players_.contains(contest.way)) players_.at(contest.way).push_back(*found);
    return won_[contest] = *found;
  }
  lost_[contest] = {search.refuted(), {}};
  return std::nullopt;
}

Refuted Referee::proofOf(const std::set<Contest>& contests) const {
  Refuted proof;
  std::set<Contest> seen;
  for (std::vector<Contest> open(contests.begin(), contests.end()); !open.empty();) {
    const Contest contest = std::move(open.back());
    open.pop_back();
    if (contest.settled() || !seen.insert(contest).second) continue;
    const Loss& loss = lost_.at(contest);
    proof += loss.whole;
    open.insert(open.end(), loss.pieces.begin(), loss.pieces.end());
  }
  return proof;
}

std::optional<Player> Referee::leanestWinner(const Contest& contest, int limit) {
  const World& world = player_.world();
  Search search(*this, contest);
  std::optional<Player> best;
  search.holdFewerThan(limit);
  while (const std::optional<Player> next = search.nextWinner()) {
    best = pared(world, *next, search.mentions().items,
                 [&](const Player& player) { return wins(world, contest, player); });
    search.holdFewerThan(sizeOf(world, *best));
  }
  return best;
}

}  // namespace smtroid::audit

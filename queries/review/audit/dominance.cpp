// "For some player and some choices of the way, no choices of a rival do as well" has a quantifier
// inside. Z3 is asked for a player whom none of the rivals' choices tried so far serves. If the
// interpreter finds that a rival does serve, those choices are ruled out too, until no player is
// left.
#include "queries/review/audit/dominance.h"

#include <fmt/core.h>

#include <algorithm>

#include "region/check/interpreter.h"
#include "solver/formulas.h"

namespace smtroid::audit {
namespace {

constexpr std::string_view kRivalPrefix = "rival";

Mentions mentionsOf(const World& world, const Contest& contest) {
  std::vector<RequirementId> all = contest.rivals;
  all.push_back(contest.way);
  return {world, all};
}

}  // namespace

bool Contest::settled() const { return way == kNever || std::ranges::count(rivals, way) > 0; }

bool wins(const World& world, const Contest& contest, const Player& player) {
  std::vector<Outcome> unmatched = interpret(world, contest.way, player.progress, player.levels);
  for (const RequirementId rival : contest.rivals) {
    if (unmatched.empty()) break;
    for (const Outcome& theirs : interpret(world, rival, player.progress, player.levels)) {
      std::erase_if(unmatched,
                    [&](const Outcome& ours) { return theirs.levels.covers(ours.levels); });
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
        mentions_(mentionsOf(player_.world(), contest)),
        way_(player_.encode(contest.way)),
        inquiry_(player_) {
    inquiry_.add(way_.passes);
    // A rival is often the way with a small change, and then the way's own choices serve it.
    for (const RequirementId rival : contest.rivals) {
      inquiry_.add(terms_.negation(matches(player_.encode(rival))));
    }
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
      ruleOutWhatServed();
    }
    return std::nullopt;
  }

 private:
  TermId matches(const Transition& rival) {
    std::vector<TermId> conditions = {rival.passes};
    for (const ResourceId resource : player_.world().resources.ids()) {
      conditions.push_back(terms_.atMost(way_.after[resource], rival.after[resource]));
    }
    return terms_.all(conditions);
  }

  TermId anyRivalMatches() {
    std::vector<TermId> options;
    options.reserve(contest_.rivals.size());
    for (const RequirementId rival : contest_.rivals) {
      options.push_back(
          matches(player_.encode(rival, fmt::format("{} {}", kRivalPrefix, options.size()))));
    }
    return terms_.any(options);
  }

  void ruleOutWhatServed() {
    if (served_ == kNo<TermId>) served_ = anyRivalMatches();
    const auto isRivals = [&](TermId variable) {
      return terms_.nameOf(terms_[variable]).starts_with(kRivalPrefix);
    };
    const TermId forExample = substitute(terms_, served_, [&](TermId variable) {
      return isRivals(variable) ? variable : inquiry_.valueOf(variable);
    });
    if (!referee_.chooser_) referee_.chooser_.emplace(terms_, player_.deadline());
    SmtSolver& chooser = *referee_.chooser_;
    chooser.push();
    chooser.add(forExample);
    const bool found = chooser.satisfiable();
    const TermId withChoices = substitute(terms_, served_, [&](TermId variable) {
      return found && isRivals(variable) ? Terms::boolean(chooser.holds(variable)) : variable;
    });
    chooser.pop();
    if (!found) {
      throw Interrupted(
          "Z3 and the interpreter disagree; this is a fault in smtroid, so please report it");
    }
    inquiry_.add(terms_.negation(withChoices));
  }

  Referee& referee_;
  AnyPlayer& player_;
  Terms& terms_;
  const Contest& contest_;
  Mentions mentions_;
  Transition way_;
  AnyPlayer::Inquiry inquiry_;
  TermId served_ = kNo<TermId>;
};

std::optional<Player> Referee::likelyWinner(const Contest& contest) {
  if (player_.request().z3Only) return std::nullopt;
  const World& world = player_.world();
  const auto [entry, isNew] = players_.try_emplace(contest.way);
  if (isNew) entry->second = playersFor(world, contest.way);
  for (const Player& player : entry->second) {
    if (wins(world, contest, player)) return player;
  }
  return std::nullopt;
}

const std::variant<Player, Refuted>& Referee::judge(const Contest& contest) {
  if (const auto known = judged_.find(contest); known != judged_.end()) return known->second;
  if (contest.settled()) return judged_[contest] = Refuted{};
  const World& world = player_.world();
  if (mentionsOf(world, contest).unmodelled) {
    throw Interrupted("it holds something that is not modelled");
  }
  if (auto winner = likelyWinner(contest)) return judged_[contest] = std::move(*winner);
  Search search(*this, contest);
  if (auto winner = search.nextWinner()) return judged_[contest] = std::move(*winner);
  return judged_[contest] = search.refuted();
}

std::optional<Player> Referee::leanestWinner(const Contest& contest, int limit) {
  const auto* first = std::get_if<Player>(&judge(contest));
  if (first == nullptr) return std::nullopt;
  const World& world = player_.world();
  Search search(*this, contest);
  std::optional<Player> best;
  for (std::optional<Player> next = *first; next; next = search.nextWinner()) {
    Player lean = pared(world, *next, search.mentions().items,
                        [&](const Player& player) { return wins(world, contest, player); });
    if (sizeOf(world, lean) < limit) {
      limit = sizeOf(world, lean);
      best = std::move(lean);
    }
    search.holdFewerThan(limit);
  }
  return best;
}

}  // namespace smtroid::audit

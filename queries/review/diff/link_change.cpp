#include "queries/review/diff/link_change.h"

#include <fmt/format.h>

#include <algorithm>

#include "queries/review/diff/witness.h"
#include "region/names/names.h"

namespace smtroid::audit {
namespace {

/// Past so many different parts, Z3 takes too long to show that no smaller player would do.
constexpr std::size_t kMostPartsForTheFewest = 60;

struct Win {
  const Challenge* challenge;
  Contest contest;
  Player player;
};

bool isSmall(const World& world, const Contest& contest) {
  return partsOf(world.requirements, contest.sides()).members().size() <= kMostPartsForTheFewest;
}

Contest asWritten(Contest contest, const Arena& arena) {
  contest.way = arena.common.pool().all({arena.asWritten, contest.way});
  return contest;
}

/// `wins` must not be empty.
Win leanestOf(std::vector<Win> wins, const Arena& arena) {
  const World& world = arena.common.world();
  for (Win& win : wins) {
    win.player =
        pared(world, win.player, Mentions(world, win.contest.sides()).items,
              [&](const Player& player) { return audit::wins(world, win.contest, player); });
  }
  Win best = std::ranges::min(wins, {}, [&](const Win& win) { return sizeOf(world, win.player); });
  try {
    for (const Win& win : wins) {
      if (!isSmall(world, win.challenge->contest)) continue;
      if (auto leaner = arena.referee.leanestWinner(win.contest, sizeOf(world, best.player))) {
        best = {win.challenge, win.contest, std::move(*leaner)};
      }
    }
  } catch (const Interrupted&) {
    // The player at hand shows the change all the same.
  }
  return best;
}

/// A few, from each strat's first challenges.
std::vector<Win> likelyWins(const std::vector<Challenge>& challenges, const Arena& arena) {
  constexpr int kMostOfAStrat = 2;
  std::vector<Win> wins;
  std::set<Contest> tried;
  std::map<std::string, int> counts;
  for (const Challenge& challenge : challenges) {
    if (counts[challenge.strat] == kMostOfAStrat || !tried.insert(challenge.contest).second)
      continue;
    const Contest contest = asWritten(challenge.contest, arena);
    if (auto player = arena.referee.likelyWinner(contest)) {
      wins.push_back({&challenge, contest, std::move(*player)});
      ++counts[challenge.strat];
    }
  }
  return wins;
}

std::string effectOn(const Witness& witness) {
  std::vector<std::string> player;
  if (!witness.telling.empty())
    player.push_back(fmt::format("with {}", fmt::join(witness.telling, ", ")));
  if (!witness.without.empty())
    player.push_back(fmt::format("without {}", fmt::join(witness.without, ", ")));
  std::string who = fmt::format("{}", fmt::join(player, " and "));
  std::vector<std::string> state = witness.given;
  state.insert(state.end(), witness.where.begin(), witness.where.end());
  if (who.empty() && state.empty() && holdingsOf(witness).empty()) who = "with no items or tech";
  if (!state.empty())
    who += fmt::format(fmt::runtime(who.empty() ? "given {}" : " ({})"), fmt::join(state, ", "));
  const bool easier = witness.change == Change::Easier;
  const char* possible = easier ? "now does what no strat did" : "did what no strat does now";
  const char* cheaper =
      easier ? "now leaves more than any strat did" : "left more than any strat does now";
  return fmt::format("{}{}{} {}", who, who.empty() ? "" : ", ", quote(witness.strat),
                     witness.onlyWay ? possible : cheaper);
}

}  // namespace

bool LinkChange::hasWitness(Change direction) const {
  return std::ranges::count(witnesses_, direction, &Witness::change) > 0;
}

void LinkChange::settle(Change direction, const std::vector<Challenge>& challenges,
                        const Arena& arena) {
  if (hasWitness(direction)) return;
  if (firstStrat_.empty() && !challenges.empty()) firstStrat_ = challenges.front().strat;
  const std::vector<Challenge> open = filtered(
      challenges, [&](const Challenge& one) { return !refuted_[direction].contains(one.contest); });
  std::vector<Win> wins = likelyWins(open, arena);
  std::optional<Win> underOtherRules;
  for (auto challenge = open.begin(); challenge != open.end() && wins.empty(); ++challenge) {
    try {
      const std::optional<Player> player = arena.referee.winner(challenge->contest);
      if (!player) {
        refuted_[direction].insert(challenge->contest);
        continue;
      }
      if (!underOtherRules) underOtherRules = {&*challenge, challenge->contest, *player};
      const Contest plain = asWritten(challenge->contest, arena);
      const bool serves = audit::wins(arena.common.world(), plain, *player);
      if (auto plainer = serves ? player : arena.referee.winner(plain))
        wins.push_back({&*challenge, plain, *plainer});
    } catch (const Interrupted& stop) {
      unsettled_[direction] = stop.what();
    }
  }
  if (wins.empty() && underOtherRules) wins.push_back(*underOtherRules);
  if (wins.empty()) return;
  const Win best = leanestOf(std::move(wins), arena);
  witnesses_.push_back(witnessOf(arena.common.world(), *best.challenge, best.player));
  witnesses_.back().change = direction;
  std::ranges::sort(witnesses_, {}, &Witness::change);
  unsettled_.erase(direction);
  refuted_.erase(direction);
}

void LinkChange::giveUp(const std::string& reason) {
  for (const Change direction : {Change::Easier, Change::Harder}) {
    if (!hasWitness(direction)) unsettled_.emplace(direction, reason);
  }
}

const std::string& LinkChange::strat() const {
  return witnesses_.empty() ? firstStrat_ : witnesses_.front().strat;
}

std::string LinkChange::reason() const {
  return unsettled_.empty() ? "" : unsettled_.begin()->second;
}

void LinkChange::describe(Finding& finding, const Referee& referee) const {
  finding.strat = strat();
  finding.witnesses = witnesses_;
  describeChange(effectOn, reason(), finding);
  finding.subject = nameOf(*finding.change);
  if (finding.change == Change::Unknown || finding.change == Change::Both) return;
  std::set<Contest> refuted;
  for (const auto& [direction, contests] : refuted_)
    refuted.insert(contests.begin(), contests.end());
  finding.proof = referee.proofOf(refuted);
}

}  // namespace smtroid::audit

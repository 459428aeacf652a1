#include "queries/review/diff/link_change.h"

#include <fmt/format.h>

#include <algorithm>
#include <climits>

#include "region/names/names.h"

namespace smtroid::audit {
namespace {

bool anyRivalPasses(const World& world, const Contest& contest, const Player& player) {
  return std::ranges::any_of(contest.rivals,
                             [&](RequirementId rival) { return passes(world, rival, player); });
}

/// Gives the player each item in turn, unless that hides the difference or makes it one of cost.
std::vector<std::string> itemsThatHide(const World& world, const Contest& contest, Player player) {
  std::vector<std::string> hiding;
  const bool rivalled = anyRivalPasses(world, contest, player);
  for (const ItemId item : world.items.ids()) {
    if (world.items[item].kind != Item::Kind::Equipment || player.progress.items[item] > 0)
      continue;
    Player richer = player;
    setCount(world, richer, item, 1);
    if (const ResourceId pool = world.items[item].resource; pool != kNo<ResourceId>) {
      richer.levels.set(pool, richer.progress.capacity[pool]);
    }
    if (wins(world, contest, richer) && (rivalled || !anyRivalPasses(world, contest, richer))) {
      player = std::move(richer);
    } else {
      hiding.push_back(world.items[item].name);
    }
  }
  return hiding;
}

Witness witnessOf(const World& world, const Challenge& challenge, const Player& player) {
  Witness witness;
  witness.strat = challenge.strat;
  witness.where = challenge.where;
  for (const ItemId id : world.items.ids()) {
    const Item& item = world.items[id];
    if (item.implicit || player.progress.items[id] == 0) continue;
    if (item.kind == Item::Kind::Equipment) {
      witness.items.emplace_back(item.name, player.progress.items[id]);
    } else {
      witness.tech.push_back(item.name);
    }
  }
  for (const FactId fact : player.progress.facts.members()) {
    witness.flags.push_back(world.facts[fact].name);
  }
  const Levels usual = fullLevels(world, player.progress);
  for (const ResourceId id : world.resources.ids()) {
    if (player.levels[id] == usual[id]) continue;
    witness.resources.emplace_back(world.resources[id].name, player.levels[id]);
  }
  witness.onlyWay = !anyRivalPasses(world, challenge.contest, player);
  witness.lacking = itemsThatHide(world, challenge.contest, player);
  return witness;
}

std::string sentenceOn(const Witness& witness) {
  std::vector<std::string> held;
  for (const auto& [name, count] : witness.items) {
    held.push_back(count == 1 ? name : fmt::format("{} x{}", name, count));
  }
  held.insert(held.end(), witness.tech.begin(), witness.tech.end());
  if (held.empty()) held.emplace_back("no items or tech");
  std::vector<std::string> state = witness.flags;
  for (const auto& [name, level] : witness.resources)
    state.push_back(fmt::format("{} {}", name, level));
  state.insert(state.end(), witness.where.begin(), witness.where.end());
  const bool easier = witness.change == Change::Easier;
  const char* possible = easier ? "now does what no strat did" : "did what no strat does now";
  const char* cheaper =
      easier ? "now leaves more than any strat did" : "left more than any strat does now";
  const char* outcome = witness.onlyWay ? possible : cheaper;
  return fmt::format("{}: with {}{}, {} {}.", easier ? "Easier" : "Harder", fmt::join(held, ", "),
                     state.empty() ? "" : fmt::format(" ({})", fmt::join(state, ", ")),
                     quote(witness.strat), outcome);
}

}  // namespace

void LinkChange::settle(Change direction, const std::vector<Challenge>& challenges,
                        const World& world, Referee& referee) {
  if (std::ranges::count(witnesses_, direction, &Witness::change) > 0) return;
  if (firstStrat_.empty() && !challenges.empty()) firstStrat_ = challenges.front().strat;
  std::optional<Witness> best;
  int size = INT_MAX;
  std::set<Contest> tried;
  for (const Challenge& challenge : challenges) {
    if (!tried.insert(challenge.contest).second) continue;
    try {
      if (const auto* proof = std::get_if<Refuted>(&referee.judge(challenge.contest))) {
        if (refuted_.insert(challenge.contest).second) proof_ += *proof;
      } else if (const auto winner = referee.leanestWinner(challenge.contest, size)) {
        size = sizeOf(world, *winner);
        best = witnessOf(world, challenge, *winner);
      }
    } catch (const Interrupted& stop) {
      unsettled_[direction] = stop.what();
    }
  }
  if (!best) return;
  best->change = direction;
  witnesses_.push_back(std::move(*best));
  std::ranges::sort(witnesses_, {}, &Witness::change);
  unsettled_.erase(direction);
}

const std::string& LinkChange::strat() const {
  return witnesses_.empty() ? firstStrat_ : witnesses_.front().strat;
}

std::string LinkChange::reason() const {
  return unsettled_.empty() ? "" : unsettled_.begin()->second;
}

Change LinkChange::change() const {
  if (!unsettled_.empty()) return Change::Unknown;
  if (witnesses_.size() == 1) return witnesses_.front().change;
  return witnesses_.empty() ? Change::Equivalent : Change::Both;
}

void LinkChange::describe(Finding& finding) const {
  finding.kind = Kind::Diff;
  finding.severity = witnesses_.empty() ? Severity::Note : Severity::Warning;
  finding.strat = strat();
  finding.change = change();
  finding.subject = nameOf(change());
  finding.witnesses = witnesses_;
  std::vector<std::string> sentences;
  sentences.reserve(witnesses_.size() + 1);
  for (const Witness& witness : witnesses_) sentences.push_back(sentenceOn(witness));
  if (change() == Change::Unknown) {
    sentences.push_back(fmt::format("Not settled: {}.", reason()));
  } else if (change() == Change::Equivalent) {
    sentences.emplace_back("Equivalent: it is written differently, and no player can tell.");
  }
  finding.message = fmt::format("{}", fmt::join(sentences, " "));
  if (change() != Change::Unknown && change() != Change::Both) finding.proof = proof_;
}

}  // namespace smtroid::audit

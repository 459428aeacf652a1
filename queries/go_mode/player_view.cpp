#include "queries/go_mode/player_view.h"

#include "queries/core/goal.h"

namespace smtroid {
namespace {

/// An item that names a group stands for each of its members.
void spreadOverGroups(const World& world, const Shuffle& shuffle, IdVector<ItemId, int>& counts) {
  for (const ItemId item : counts.ids()) {
    const auto group = shuffle.groups.find(foldName(world.items[item].name));
    if (group == shuffle.groups.end()) continue;
    for (const ItemId member : group->second.members()) {
      if (member != item) counts[member] += counts[item];
    }
  }
}

}  // namespace

PlayerView::PlayerView(const Question& question, const GoModeQuestion& asked)
    : base_(question.problemFor(Goal::beating(question).targets)),
      free_(asked.free),
      fromSomewhere_(base_.progress.items),
      givenLevels_(question.givenLevels) {
  const Shuffle& shuffle = shuffleOf(question);
  const bool takesKnown = asked.definition == GoModeDefinition::Known;
  luck_ = shuffle.luck;
  minor_ = shuffle.minor;
  for (const Hint& hint : asked.hints) {
    if (takesKnown && hint.kind == Hint::Kind::Barren) barren_.insertAll(hint.locations);
  }
  Progress accounted = question.scenario.progress;
  base_.pickups = false;
  for (const LocationId location : world().locations.ids()) {
    const ItemId item = std::exchange(base_.placement[location], kNo<ItemId>);
    const FactId emptied = world().locations[location].emptied;
    if (base_.progress.facts.contains(emptied)) {
      seen_[location] = item;
      accounted.gain(world(), question.start.placement, emptied);
    } else if (free_.contains(item) || (takesKnown && shuffle.known.contains(location))) {
      seen_[location] = base_.placement[location] = item;
      base_.pickups = true;
    } else {
      ++pool_[item];
    }
  }
  for (const ItemId item : fromSomewhere_.ids()) fromSomewhere_[item] -= accounted.items[item];
  if (!question.scenario.shuffle) return;

  spreadOverGroups(world(), shuffle, fromSomewhere_);
  IdVector<ItemId, int> untold = fromSomewhere_;
  for (const auto& [item, count] : shuffle.unseenItems) {
    if (count > fromSomewhere_[item]) pool_[item] += count - fromSomewhere_[item];
    if (isFree(item)) untold[item] -= count;
  }
  addUnseenFreeItems(shuffle);
  for (const ItemId item : untold.ids()) {
    if (untold[item] > 0) doubtWhatIsLeft(item, untold[item]);
  }
}

void PlayerView::addUnseenFreeItems(const Shuffle& shuffle) {
  for (const auto& [item, count] : pool_) {
    if (!isFree(item) || world().items[item].idle) continue;
    Hint hint{.items = {{item, count}},
              .locations = {},
              .places = {"the locations not seen yet"},
              .implied = true};
    for (const LocationId location : shuffle.homes[item].members()) {
      if (shuffle.unseen.contains(location) && !seen_.contains(location))
        hint.locations.insert(location);
    }
    implied_.push_back(std::move(hint));
  }
}

/// `items` does not say where an item was found. If go mode may also pick that item up, some of its
/// locations are empty already, or it would count twice. Which ones is part of the placement.
void PlayerView::doubtWhatIsLeft(ItemId item, int untold) {
  Hint hint{.items = {}, .locations = {}, .places = {}, .implied = true, .ofWhatIsLeft = true};
  int left = -untold;
  for (const LocationId location : base_.placement.ids()) {
    if (base_.placement[location] != item) continue;
    base_.placement[location] = kNo<ItemId>;
    hint.locations.insert(location);
    ++left;
  }
  if (left <= 0) return;
  pool_[item] += hint.items[item] = left;
  implied_.push_back(std::move(hint));
}

bool PlayerView::isBarrenOf(ItemId item, LocationId location) const {
  return barren_.contains(location) && item != kNo<ItemId> && !world().items[item].idle &&
         !minor_.contains(item);
}

PlayerView PlayerView::fromStart(const Question& question) const {
  const Scenario& scenario = question.scenario;
  const Shuffle& shuffle = shuffleOf(question);
  PlayerView view = *this;
  Problem& start = view.base_;
  start.progress = shuffle.start.value_or(scenario.progress);
  start.from = world().places[scenario.start.value_or(question.from)].start;
  start.avoided = {};
  start.pickups = true;
  view.givenLevels_.clear();
  Question anew = question;
  anew.start = start;
  start.targets = Goal::beating(anew).targets;
  if (shuffle.victory != kNo<RequirementId> && shuffle.victory != world().victory)
    start.targets = {Target::holding(world(), shuffle.victory)};
  for (const auto& [location, item] : seen_) {
    const FactId emptied = world().locations[location].emptied;
    if (base_.progress.facts.contains(emptied) && !start.progress.facts.contains(emptied))
      start.placement[location] = item;
  }
  return view;
}

ItemCounts PlayerView::restOf(const Placement& known) const {
  ItemCounts rest = pool_;
  rest.erase(kNo<ItemId>);
  for (const ItemId item : known) {
    if (item != kNo<ItemId>) --rest.at(item);
  }
  return rest;
}

Problem PlayerView::beating(const ItemCounts& extra, const IdSet<LocationId>& open) const {
  Problem problem = base_;
  for (const auto& [item, count] : extra) problem.progress.addItem(world(), item, count);
  problem.levels = fullLevels(world(), problem.progress);
  for (const auto& [resource, level] : givenLevels_) {
    problem.levels.set(resource, std::min(level, problem.progress.capacity[resource]));
  }
  problem.pickups = base_.pickups || !open.empty();
  for (const StepId id : world().steps.ids()) {
    const Step& step = world().steps[id];
    if (step.kind == Step::Kind::Take && !open.contains(step.location) &&
        base_.placement[step.location] == kNo<ItemId>) {
      problem.avoided.insert(id);
    }
  }
  return problem;
}

Problem PlayerView::beatingWith(const Placement& known, const Supposition& supposition) const {
  IdSet<LocationId> open;
  bool anyKnown = false;
  for (const LocationId location : known.ids()) {
    if (known[location] == kNo<ItemId>) continue;
    anyKnown = true;
    if (!supposition.ignored.contains(known[location]) && !supposition.skipped.contains(location))
      open.insert(location);
  }
  Problem problem = beating(supposition.extra, open);
  problem.pickups = problem.pickups || anyKnown;
  for (const LocationId location : open.members()) problem.placement[location] = known[location];
  return problem;
}

Problem PlayerView::upTo(Problem problem, const ItemCounts& most) const {
  Problem richest = beating(most);
  problem.levels = richest.levels;
  problem.progressAtMost = std::move(richest.progress);
  return problem;
}

Problem PlayerView::withLuck(Problem problem, Luck luck) const {
  if (luck_ == kNo<ItemId>) return problem;
  problem.progress.addItem(world(), luck_, static_cast<int>(luck));
  if (problem.progressAtMost)
    problem.progressAtMost->addItem(world(), luck_, static_cast<int>(luck));
  return problem;
}

}  // namespace smtroid

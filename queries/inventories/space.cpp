#include "queries/inventories/space.h"

#include <fmt/core.h>

#include <algorithm>

namespace smtroid {

std::vector<std::string> wordsOf(const Inventory& inventory, bool withContents) {
  std::vector<std::string> words;
  for (const Holding& holding : inventory) {
    words.push_back(holding.name);
    if (holding.count != 1) words.back() += fmt::format(" x{}", holding.count);
    if (withContents && !holding.content.empty()) words.back() += " (" + holding.content + ")";
  }
  return words;
}

Json inventoryToJson(const Inventory& inventory) {
  Json counts = Json::object();
  for (const Holding& holding : inventory) counts[holding.name] = holding.count;
  return counts;
}

Space::Space(const Question& question, std::vector<Dimension> dimensions)
    : dimensions_(std::move(dimensions)), start_(question.start) {
  std::ranges::stable_sort(dimensions_, {}, [](const Dimension& dimension) {
    return std::pair(dimension.location, dimension.item);
  });
  for (const Dimension& dimension : dimensions_) {
    whole_.low.push_back(0);
    whole_.high.push_back(dimension.highest);
    if (dimension.location != kNo<LocationId>) continue;
    // What is varied replaces what the query says of it, but not what the game starts with.
    const Item& item = world().items[dimension.item];
    const Progress& given = question.scenario.progress;
    start_.progress.items[dimension.item] =
        item.kind == Item::Kind::Equipment ? given.items[dimension.item] : 0;
    if (item.resource != kNo<ResourceId>)
      start_.progress.capacity.set(item.resource, given.capacity[item.resource]);
  }

  for (const ResourceId id : world().resources.ids()) {
    if (world().resources[id].kind == Resource::Kind::Pool) levelsAtMost_.set(id, kMaxLevel);
  }
  for (const auto& [id, level] : question.givenLevels) levelsAtMost_.set(id, level);

  pickups_.resize(dimensions_.size());
  for (const StepId step : world().steps.ids()) {
    for (const LocationId location : takenBy(step)) {
      const auto varied = std::ranges::find(dimensions_, location, &Dimension::location);
      if (varied != dimensions_.end())
        pickups_[static_cast<std::size_t>(varied - dimensions_.begin())].push_back(step);
    }
  }
}

std::vector<LocationId> Space::takenBy(StepId step) const {
  const Step& info = world().steps[step];
  std::vector<LocationId> taken = info.collects;
  if (info.kind == Step::Kind::Take) taken.push_back(info.location);
  return taken;
}

Inventory Space::inventoryOf(const Point& point) const {
  Inventory inventory;
  for (std::size_t at = 0; at < dimensions_.size(); ++at) {
    const Dimension& dimension = dimensions_[at];
    if (point[at] == 0) continue;
    inventory.push_back({dimension.name, point[at]});
    if (dimension.location != kNo<LocationId>)
      inventory.back().content = world().items[dimension.item].name;
  }
  return inventory;
}

std::string Space::wordsFor(const Box& box) const {
  std::string words;
  for (std::size_t at = 0; at < box.low.size(); ++at) {
    const std::string& name = dimensions()[at].name;
    const auto add = [&](const std::string& bound) {
      words += fmt::format("{} {} {}", words.empty() ? " with" : ",", bound, name);
    };
    if (box.low[at] > 0) add(fmt::format("at least {}", box.low[at]));
    if (box.high[at] < top()[at])
      add(box.high[at] == 0 ? "no" : fmt::format("at most {}", box.high[at]));
  }
  return words;
}

Progress Space::progressAt(const Point& point) const {
  Progress progress = start_.progress;
  for (std::size_t at = 0; at < dimensions_.size(); ++at) {
    if (dimensions_[at].location == kNo<LocationId>)
      progress.addItem(world(), dimensions_[at].item, point[at]);
  }
  return progress;
}

Problem Space::problemAt(const Point& point, const std::vector<Target>& targets) const {
  return problemOver({point, point}, targets);
}

Problem Space::problemOver(const Box& box, const std::vector<Target>& targets) const {
  Problem problem = start_;
  problem.targets = targets;
  problem.progress = progressAt(box.low);
  Progress most = progressAt(box.high);
  for (const ResourceId id : world().resources.ids())
    problem.levels.set(id, std::min(levelsAtMost_[id], most.capacity[id]));
  if (most != problem.progress) problem.progressAtMost = std::move(most);
  // Allowing a step takes no route away, so for locations the top of the box stands for all of it.
  for (std::size_t at = 0; at < dimensions_.size(); ++at) {
    if (box.high[at] > 0) continue;
    for (const StepId step : pickups_[at]) problem.avoided.insert(step);
  }
  return problem;
}

int Space::countAt(ItemId item, const Point& point) const {
  int total = start_.progress.items[item];
  for (std::size_t at = 0; at < dimensions_.size(); ++at) {
    if (dimensions_[at].item == item) total += point[at];
  }
  return total;
}

TermId Space::countOf(ItemId item, std::span<const TermId> counts, Terms& terms) const {
  TermId total = terms.number(start_.progress.items[item]);
  for (std::size_t at = 0; at < dimensions_.size(); ++at) {
    if (dimensions_[at].item == item) total = terms.plus(total, counts[at]);
  }
  return total;
}

TermId Space::conditionFor(const Problem& problem, const ReplayedRoute& route,
                           std::span<const TermId> counts, Terms& terms) const {
  StartTerms start;
  for (const int count : start_.progress.items) start.items.add(terms.number(count));
  for (const ResourceId id : world().resources.ids())
    start.capacity[id] = terms.number(start_.progress.capacity[id]);
  std::vector<TermId> conditions;
  const Point used = usedBy(route, top());
  for (std::size_t at = 0; at < dimensions_.size(); ++at) {
    const Dimension& dimension = dimensions_[at];
    if (dimension.location != kNo<LocationId>) {
      conditions.push_back(terms.atLeast(counts[at], used[at]));
      continue;
    }
    start.items[dimension.item] = terms.plus(start.items[dimension.item], counts[at]);
    const Item& item = world().items[dimension.item];
    if (item.resource == kNo<ResourceId>) continue;
    start.capacity[item.resource] =
        terms.plus(start.capacity[item.resource], terms.times(counts[at], item.amount));
  }
  for (const ResourceId id : world().resources.ids()) {
    start.levels[id] = levelsAtMost_[id] == kMaxLevel
                           ? start.capacity[id]
                           : terms.min(start.capacity[id], terms.number(levelsAtMost_[id]));
  }
  conditions.push_back(encodeRoute(problem, route, start, terms));
  return terms.all(conditions);
}

Point Space::usedBy(const ReplayedRoute& route, Point point) const {
  IdSet<ItemId> items;
  IdSet<LocationId> locations;
  for (const ReplayedStep& step : route.steps()) {
    for (const ItemId item : step.uses) items.insert(item);
    for (const LocationId location : takenBy(world().edges()[step.edge].step))
      locations.insert(location);
  }
  for (std::size_t at = 0; at < dimensions_.size(); ++at) {
    const Dimension& dimension = dimensions_[at];
    const bool used = dimension.location != kNo<LocationId>
                          ? locations.contains(dimension.location)
                          : items.contains(dimension.item) ||
                                world().items[dimension.item].resource != kNo<ResourceId>;
    if (!used) point[at] = 0;
  }
  return point;
}

}  // namespace smtroid

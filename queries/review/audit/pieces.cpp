#include "queries/review/audit/pieces.h"

#include <algorithm>
#include <map>

#include "region/support/overloaded.h"

namespace smtroid::audit {
namespace {

using Steps = std::vector<RequirementId>;

void addSteps(const RequirementPool& pool, RequirementId requirement, Steps& steps) {
  const auto* all = std::get_if<AllOf>(&pool[requirement]);
  if (all == nullptr) return steps.push_back(requirement);
  for (const RequirementId part : all->parts) addSteps(pool, part, steps);
}

/// What is left without the steps that both start with and end with, if there are any.
std::optional<Contest> middleOf(RequirementPool& pool, Steps ours, Steps theirs) {
  const std::size_t size = ours.size();
  const auto [our, their] = std::ranges::mismatch(ours, theirs);
  ours.erase(ours.begin(), our);
  theirs.erase(theirs.begin(), their);
  while (!ours.empty() && !theirs.empty() && ours.back() == theirs.back()) {
    ours.pop_back();
    theirs.pop_back();
  }
  if (ours.size() == size) return std::nullopt;
  return Contest{pool.all(ours), {pool.all(theirs)}};
}

/// The stretches between the steps of a longest common subsequence. Empty if they share no step.
std::vector<Contest> stretchesOf(RequirementPool& pool, const Steps& ours, const Steps& theirs) {
  constexpr std::size_t kMostCells = 1'000'000;
  if (ours.size() * theirs.size() > kMostCells) return {};
  std::vector<std::vector<int>> shared(ours.size() + 1, std::vector<int>(theirs.size() + 1));
  for (std::size_t our = ours.size(); our-- > 0;) {
    for (std::size_t their = theirs.size(); their-- > 0;) {
      shared[our][their] = ours[our] == theirs[their]
                               ? shared[our + 1][their + 1] + 1
                               : std::max(shared[our + 1][their], shared[our][their + 1]);
    }
  }
  if (shared[0][0] == 0) return {};
  std::vector<Contest> stretches;
  for (std::size_t our = 0, their = 0; our <= ours.size(); ++our, ++their) {
    Steps way;
    Steps rival;
    while (our < ours.size() || their < theirs.size()) {
      const bool both = our < ours.size() && their < theirs.size();
      if (both && ours[our] == theirs[their]) break;
      if (both ? shared[our + 1][their] >= shared[our][their + 1] : our < ours.size()) {
        way.push_back(ours[our++]);
      } else {
        rival.push_back(theirs[their++]);
      }
    }
    stretches.push_back({pool.all(way), {pool.all(rival)}});
  }
  return stretches;
}

/// The levels that a primitive reads or changes.
void addLevels(const World& world, RequirementId id, IdSet<ResourceId>& levels) {
  const auto add = [&](ResourceId first, ResourceId second = kNo<ResourceId>) {
    levels.insert(first);
    if (second != kNo<ResourceId>) levels.insert(second);
  };
  std::visit(
      Overloaded{[](const AllOf& /*unused*/) {}, [](const AnyOf& /*unused*/) {},
                 [](const HasItem& /*unused*/) {}, [](const HasFact& /*unused*/) {},
                 [](const HasCapacity& /*unused*/) {},
                 [&](const AtLeast& r) { add(r.resource, r.plus); },
                 [&](const NearlyFull& r) { add(r.resource, r.plus); },
                 [&](const Spend& r) { add(r.resource, r.backup); },
                 [&](const Drain& r) { add(r.resource); }, [&](const Cap& r) { add(r.resource); },
                 [&](const Refill& r) { add(r.resource); }, [&](const Gain& r) { add(r.resource); },
                 [&](const Transfer& r) { add(r.resource, r.source); },
                 [&](const Replace& r) { add(r.resource, r.source); },
                 [&](const Unmodelled& /*unused*/) {
                   for (const ResourceId resource : world.resources.ids()) add(resource);
                 }},
      world.requirements[id]);
}

/// Steps that have no level in common cannot affect each other, so each such strand is a contest
/// of its own, and so are the tests of progress. Empty if there is only one strand.
std::vector<Contest> strandsOf(CommonWorld& common, const Steps& ours, const Steps& theirs) {
  const World& world = common.world();
  // Each level is in the strand of the level that it maps to.
  IdVector<ResourceId, ResourceId> strand;
  for (const ResourceId resource : world.resources.ids()) strand.add(resource);
  const auto join = [&](ResourceId first, ResourceId second) {
    const ResourceId from = strand[second];
    const ResourceId to = strand[first];
    std::ranges::replace(strand, from, to);
  };
  for (const ResourceTotal& total : world.totals) join(total.first, total.second);
  std::map<RequirementId, ResourceId> someLevel;
  for (const Steps* steps : {&ours, &theirs}) {
    for (const RequirementId step : *steps) {
      IdSet<ResourceId> levels;
      for (const RequirementId part : partsOf(world.requirements, {step}).members())
        addLevels(world, part, levels);
      for (const ResourceId level : levels.members())
        join(someLevel.try_emplace(step, level).first->second, level);
    }
  }
  Steps ourTests;
  Steps theirTests;
  std::map<ResourceId, std::pair<Steps, Steps>> strands;
  for (const RequirementId step : ours)
    (someLevel.contains(step) ? strands[strand[someLevel[step]]].first : ourTests).push_back(step);
  for (const RequirementId step : theirs)
    (someLevel.contains(step) ? strands[strand[someLevel[step]]].second : theirTests)
        .push_back(step);
  if (strands.size() < 2) return {};

  RequirementPool& pool = common.pool();
  const RequirementId given = pool.all(ourTests);
  std::vector<Contest> pieces = {{given, {pool.all(theirTests)}}};
  for (const auto& [level, steps] : strands) {
    if (steps.first != steps.second)
      pieces.push_back(
          {pool.all({given, pool.all(steps.first)}), {pool.all({given, pool.all(steps.second)})}});
  }
  return pieces;
}

/// Each option of the way, against every option of the rivals.
std::vector<Contest> optionsOf(const RequirementPool& pool, const AnyOf& way, const Steps& others) {
  Steps rivals;
  for (const RequirementId rival : others) {
    const auto* any = std::get_if<AnyOf>(&pool[rival]);
    const std::span<const RequirementId> options =
        any != nullptr ? any->options : std::span(&rival, 1);
    rivals.insert(rivals.end(), options.begin(), options.end());
  }
  return mapped(way.options, [&](RequirementId option) { return Contest{option, rivals}; });
}

}  // namespace

std::vector<RequirementId> stepsOf(const RequirementPool& pool, RequirementId requirement) {
  Steps steps;
  addSteps(pool, requirement, steps);
  return steps;
}

RequirementId closestTo(const RequirementPool& pool, RequirementId way,
                        std::span<const RequirementId> others) {
  if (others.size() == 1) return others.front();
  const IdSet<RequirementId> ours = partsOf(pool, {way});
  const auto distances = mapped(others, [&](RequirementId other) {
    const IdSet<RequirementId> theirs = partsOf(pool, {other});
    return ours.without(theirs).size() + theirs.without(ours).size();
  });
  return others[static_cast<std::size_t>(std::ranges::min_element(distances) - distances.begin())];
}

std::vector<std::vector<Contest>> splitsOf(CommonWorld& common, const Contest& contest) {
  if (contest.rivals.empty()) return {};
  RequirementPool& pool = common.pool();
  const Steps ours = stepsOf(pool, contest.way);
  if (const auto* any = ours.size() == 1 ? std::get_if<AnyOf>(&pool[ours.front()]) : nullptr)
    return {optionsOf(pool, *any, contest.rivals)};
  const Steps theirs = stepsOf(pool, closestTo(pool, contest.way, contest.rivals));
  const std::optional<Contest> middle = middleOf(pool, ours, theirs);
  std::vector<std::vector<Contest>> splits = {
      middle ? std::vector{*middle} : stretchesOf(pool, ours, theirs),
      strandsOf(common, ours, theirs)};
  std::erase_if(splits, [](const std::vector<Contest>& pieces) { return pieces.empty(); });
  return splits;
}

}  // namespace smtroid::audit

#include "solver/planner.h"

#include <algorithm>
#include <climits>

#include "solver/passing.h"

namespace smtroid {
namespace {

/// A failed search for the way back that is at least this large is not repeated from within itself.
constexpr std::size_t kLargeRegion = 300;

int wealthOf(const Walk& walk) {
  int best = 0;
  for (const Levels& levels : walk.front) {
    int wealth = 0;
    for (std::size_t at = 0; at < kMaxResources; ++at) wealth += levels[idAt<ResourceId>(at)];
    best = std::max(best, wealth);
  }
  return best;
}

}  // namespace

Planner::Planner(const Terrain& terrain)
    : terrain_(terrain),
      evaluator_(terrain.world(), false),
      search_(terrain, Search::Order::Nearest),
      walker_(terrain),
      wayBack_(terrain) {}

std::optional<Route> Planner::plan(Walk from, const PlanOptions& options) {
  options_ = options;
  seeksTargets_ = true;
  return explore(std::move(from), {});
}

Walk Planner::absorbAll(Walk walk) {
  options_ = {};
  seeksTargets_ = false;
  anchorAt(walk);
  while (true) {
    Scan found = scan(walk, {INT_MAX, false});
    if (!found.safe) return walk;
    walk = std::move(*found.safe);
  }
}

void Planner::anchorAt(const Walk& walk) {
  wayBack_.dropAnchors();
  for (const Levels& levels : walk.front) wayBack_.addAnchor(walk.at, levels);
}

std::optional<Route> Planner::explore(Walk walk, Appetite appetite) {
  const Walk anchor = walk;
  anchorAt(anchor);
  while (!walker_.finished(walk)) {
    Scan found = scan(walk, appetite);
    if (found.safe) {
      walk = std::move(*found.safe);
      continue;
    }
    // A cautious planner takes a risk only when nothing else is left.
    const bool lastResort = !found.declined;
    std::ranges::stable_sort(found.risks, std::greater<>(), &Risk::room);
    if (!lastResort)
      found.risks.resize(options_.cautious ? 0 : std::min<std::size_t>(1, found.risks.size()));
    for (Risk& risk : found.risks) {
      if (auto route = explore(std::move(risk.walk), appetite)) return route;
      if (--options_.retries < 0) return std::nullopt;
      anchorAt(anchor);
    }
    if (lastResort) return std::nullopt;

    constexpr int kMostExpansions = 1 << 20;
    const int before = appetite.expansions;
    appetite.expansions = std::min(kMostExpansions, before + 1 + before / 2);
    appetite.doors = before >= static_cast<int>(terrain_.world().locations.size()) / 4;
  }
  return std::move(walk.route);
}

Planner::Scan Planner::scan(const Walk& walk, const Appetite& appetite) {
  Scan found;
  lastWayBackFailed_ = false;
  evaluator_.assume(walk.progress);
  search_.clear();
  for (const Levels& levels : walk.front) search_.offer(walk.at, levels);
  const auto onMarked = [&](LabelId from, EdgeId edge, const Front& /*unused*/) {
    if (!wants(walk, edge, appetite, found)) return false;
    Route path = search_.pathTo(from);
    path.push_back(edge);
    return consider(walk, path, found);
  };
  while (const auto id = search_.next()) {
    const Label label = search_.labels()[*id];
    if (seeksTargets_ &&
        Terrain::meets(terrain_.problem().targets[walk.targetsMet], label.vertex, label.levels,
                       evaluator_) &&
        consider(walk, search_.pathTo(*id), found)) {
      break;
    }
    if (label.live && expandExactly(terrain_, search_, *id, evaluator_, onMarked)) break;
  }
  return found;
}

bool Planner::wants(const Walk& walk, EdgeId edge, const Appetite& appetite, Scan& scan) const {
  const World& world = terrain_.world();
  const StepId step = world.edges()[edge].step;
  if (seeksTargets_ && terrain_.problem().targets[walk.targetsMet].steps.contains(step))
    return true;
  bool wanted = false;
  terrain_.problem().forEachFact(world.steps[step], [&](FactId fact) {
    if (walk.progress.facts.contains(fact)) return;
    // A fact that may do harm keeps its edge from being passed, so it can be worth having too.
    if (options_.only ? !options_.only->contains(fact)
                      : !terrain_.mayHelp(fact) && !terrain_.mayHarm(fact)) {
      return;
    }
    const Fact::Kind kind = world.facts[fact].kind;
    const ItemId item = terrain_.itemOf(fact);
    bool hungry = appetite.doors || (kind != Fact::Kind::Door && kind != Fact::Kind::Lock);
    if (item != kNo<ItemId> && !options_.only)
      hungry = walk.progress.items[item] < appetite.expansions;
    wanted = wanted || hungry;
    scan.declined = scan.declined || !hungry;
  });
  return wanted;
}

bool Planner::consider(const Walk& walk, const Route& path, Scan& scan) {
  Walk next = walk;
  if (!walker_.extend(next, path)) return false;
  if (seeksTargets_ && walker_.finished(next)) {
    scan.safe = std::move(next);
    return true;
  }
  std::vector<FactId> gains = next.progress.facts.without(walk.progress.facts);
  if (gains.empty() && next.targetsMet == walk.targetsMet) return false;
  const bool harmed =
      std::ranges::any_of(gains, [&](FactId fact) { return terrain_.mayHarm(fact); });

  const Search& last = wayBack_.lastSearch();
  const bool knownRisk = lastWayBackFailed_ && last.labels().size() >= kLargeRegion &&
                         last.covers(next.at, next.front.front());
  if (options_.cautious && harmed) {
    addRisk(scan, {std::move(next), std::move(gains), 0});
    return false;
  }
  if (!knownRisk) {
    lastWayBackFailed_ =
        !wayBack_.exists(next.at, next.front, harmed, [&](Search& search, LabelId id) {
          expandExactly(terrain_, search, id, walker_.evaluator(),
                        [](LabelId, EdgeId, const Front&) { return false; });
        });
    if (!lastWayBackFailed_) {
      scan.safe = std::move(next);
      return true;
    }
  }
  addRisk(scan, {std::move(next), std::move(gains), last.labels().size()});
  return false;
}

void Planner::addRisk(Scan& scan, Risk risk) {
  for (Risk& known : scan.risks) {
    if (known.gains != risk.gains || known.walk.at != risk.walk.at) continue;
    if (wealthOf(risk.walk) > wealthOf(known.walk)) known = std::move(risk);
    return;
  }
  scan.risks.push_back(std::move(risk));
}

}  // namespace smtroid

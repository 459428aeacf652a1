#include "solver/plan/planner.h"

#include <algorithm>
#include <utility>

#include "region/support/lists.h"
#include "solver/search/marked_edges.h"

namespace smtroid {
namespace {

/// The labels that a hasty search expands without coming to a new vertex.
constexpr std::size_t kPatience = 1500;
/// Most scans end within so many, and to steer one costs more than that.
constexpr std::size_t kLabelsUnsteered = 30;
constexpr std::size_t kMostWalks = 24;
constexpr int kSpeculativeRetries = 6;
constexpr int kSlackShare = 8;

}  // namespace

Planner::Planner(const SearchContext& context)
    : context_(context),
      evaluator_(context.memory(), context.world(), IfUnmodelled::Fail),
      guide_(context),
      search_(context, Search::Order::Nearest),
      walker_(context),
      wayBack_(context) {}

void Planner::prepare(const PlanOptions& options) {
  options_ = options;
  postponed_ = {};
  effortLimit_ = effort() + options.effort;
  search_.setWidth(options.width);
  wayBack_.setWidth(options.width);
  walker_.setWidth(options.greedy ? Walker::kWide : Walker::kNarrow);
}

std::optional<Route> Planner::plan(Walk from, const PlanOptions& options) {
  if (walker_.finished(from)) return std::move(from.route);
  prepare(options);
  seeksTargets_ = true;
  int retries = options.retries;
  const Appetite appetite = leastFor(from);
  return explore({std::move(from)}, appetite, retries);
}

Walk Planner::absorbAll(Walk walk) {
  prepare({.effort = SIZE_MAX / 2});
  seeksTargets_ = false;
  Walks walks = {std::move(walk)};
  anchorAt(walks);
  while (true) {
    Scan found = lookAround(walks, {.expansions = INT_MAX});
    if (!found.safe && postponed_.empty()) break;
    if (!found.safe) {
      postponed_ = {};
      continue;
    }
    for (const Risk& risk : found.risks) {
      for (const FactId fact :
           risk.walks.front().progress.facts.without(found.safe->progress.facts))
        postponed_.insert(fact);
    }
    walks.front() = std::move(*found.safe);
  }
  return std::move(walks.front());
}

std::optional<Walk> Planner::venture(const Walk& walk) {
  prepare({.effort = SIZE_MAX / 2});
  seeksTargets_ = false;
  anchorAt({walk});
  Scan found = scan({walk}, {.expansions = INT_MAX});
  if (found.safe || found.risks.empty()) return std::move(found.safe);
  return std::move(std::ranges::max_element(found.risks, {}, &Risk::room)->walks.front());
}

void Planner::anchorAt(const Walks& walks) {
  wayBack_.dropAnchors();
  for (const Walk& walk : walks) {
    for (const Levels& levels : walk.front) wayBack_.addAnchor(walk.at, levels);
  }
}

std::optional<Route> Planner::explore(Walks walks, Appetite appetite, int& retries) {
  const Walks anchors = walks;
  anchorAt(anchors);
  bool progressed = true;
  while (effort() < effortLimit_) {
    Scan found = lookAround(walks, appetite);
    if (found.safe) {
      if (walker_.finished(*found.safe)) return std::move(found.safe->route);
      walks.clear();
      walks.push_back(std::move(*found.safe));
      if (options_.errandsFirst) appetite = leastFor(walks.front());
      progressed = true;
      continue;
    }
    // Past any other one-way step, a target that can be met now may be out of reach.
    std::ranges::stable_sort(found.risks, std::greater<>(), [&](const Risk& risk) {
      return std::pair(options_.roomiestFirst ? 0 : risk.walks.front().targetsMet, risk.room);
    });
    if (!found.declined.any) return takeRisks(found.risks, appetite, retries);

    // Before fetching more, see on a small budget whether what is held will do.
    if (progressed && appetite.flags && !found.risks.empty() && !options_.cautious &&
        !options_.greedy) {
      int few = std::min(options_.retries, kSpeculativeRetries);
      if (auto route = takeRisks(found.risks, appetite, few)) return route;
      anchorAt(anchors);
    }
    progressed = progressed && !appetite.flags;
    appetite = raised(appetite, found.declined);
  }
  return std::nullopt;
}

std::optional<Route> Planner::takeRisks(std::vector<Risk>& risks, const Appetite& appetite,
                                        int& retries) {
  for (Risk& risk : risks) {
    if (auto route = explore(std::move(risk.walks), appetite, retries)) return route;
    if (--retries < 0) break;
  }
  return std::nullopt;
}

Planner::Appetite Planner::leastFor(const Walk& walk) const {
  if (options_.greedy) return {.expansions = INT_MAX};
  if (!options_.errandsFirst) return {};
  const auto isPickup = [&](FactId fact) { return context_.problem().itemOf(fact) != kNo<ItemId>; };
  return {.flags = std::ranges::none_of(options_.only->without(walk.progress.facts), isPickup)};
}

Planner::Appetite Planner::raised(const Appetite& appetite, const Declined& declined) const {
  if (!appetite.flags) return {};
  if (declined.expansions == INT_MAX) return {.expansions = INT_MAX, .doors = true};
  const int before = appetite.expansions;
  const bool nearlyAll = before >= static_cast<int>(context_.world().locations.size()) / 10;
  return {nearlyAll ? INT_MAX : std::max(before + 1 + before / 2, declined.expansions), false};
}

Planner::Scan Planner::lookAround(const Walks& walks, const Appetite& appetite) {
  Scan found = scan(walks, appetite);
  for (const Risk& risk : found.risks) {
    if (found.safe || options_.cautious) break;
    if (risk.room < WayBack::kLargeRegion) found.safe = fightOut(risk.walks.front());
  }
  return found;
}

std::optional<Walk> Planner::fightOut(Walk walk) {
  constexpr int kMostGains = 3;
  const RoomId room = context_.index().roomOf[walk.at];
  for (int gains = 0; gains < kMostGains; ++gains) {
    const bool reckless = std::exchange(options_.reckless, true);
    std::optional<Walk> next = scan({walk}, {.expansions = INT_MAX}).safe;
    options_.reckless = reckless;
    if (!next || context_.index().roomOf[next->at] != room) break;
    walk = std::move(*next);
    if (walker_.finished(walk) || hasWayBack(walk, /*harmed=*/true)) return walk;
  }
  return std::nullopt;
}

IdVector<LabelId, const Walk*> Planner::setOut(const Walks& walks) {
  evaluator_->assume(walks.front().progress);
  search_.clear();
  wayBack_.forgetDeadEnds();
  search_.setOrder(Search::Order::Nearest);
  const bool isStrict = options_.greedy || options_.width == Search::kExact;
  const Levels slack = isStrict ? Levels() : slackFor(walks.front().progress, kSlackShare);
  search_.setSlack(slack);
  wayBack_.setSlack(isSmall(context_.world()) ? Levels() : slack);
  IdVector<LabelId, const Walk*> seeds;
  for (const Walk& walk : walks) {
    for (const Levels& levels : walk.front) {
      if (search_.offer(walk.at, levels) != kNo<LabelId>) seeds.add(&walk);
    }
  }
  return seeds;
}

Planner::Scan Planner::scan(const Walks& walks, const Appetite& appetite) {
  Scan found;
  const Target& target = context_.problem().targets[walks.front().targetsMet];
  const IdVector<LabelId, const Walk*> seeds = setOut(walks);
  const auto tryPath = [&](LabelId end, EdgeId last, Scan& scan) {
    Route path = search_.pathTo(end);
    if (last != kNo<EdgeId>) path.push_back(last);
    return consider(*seeds[search_.seedOf(end)], path, scan);
  };
  std::optional<Aims> aims;
  const auto onMarked = [&](LabelId from, EdgeId edge, const Front& /*unused*/) {
    const StepId id = context_.world().edges()[edge].step;
    if (wants(walks.front(), id, appetite, found.declined)) return tryPath(from, edge, found);
    Scan worthNoRisk;
    if (takesForage(walks.front(), context_.world().steps[id]) && aims && aims->isOnTheWay(from) &&
        tryPath(from, edge, worthNoRisk))
      found.safe = std::move(worthNoRisk.safe);
    return found.safe.has_value();
  };
  const std::size_t steerAt = search_.effort() + labelsUnsteered();
  Declined anywhere;
  while (true) {
    if (!aims && search_.effort() >= steerAt) aims.emplace(aimsFor(walks, appetite, anywhere));
    const std::optional<LabelId> id = search_.next();
    if (!id) break;
    const Label label = search_.labels()[*id];
    if (seeksTargets_ && SearchContext::meets(target, label.vertex, label.levels, *evaluator_) &&
        tryPath(*id, kNo<EdgeId>, found)) {
      break;
    }
    if (label.live && expandExactly(context_, search_, *id, *evaluator_, onMarked)) break;
    if (effort() > effortLimit_ || (options_.hasty && search_.staleness() > kPatience)) break;
    search_.goRichestFirstAfter(kPatience / 3);
    if (!aims) continue;
    aims->review();
    if (isSpent(*aims, found, appetite, anywhere)) {
      found.declined = anywhere;
      break;
    }
  }
  return found;
}

std::size_t Planner::labelsUnsteered() const {
  if (options_.forages) return 0;
  // To measure from all that is left to gather takes longer than from the few things a plan wants.
  return seeksTargets_ ? kLabelsUnsteered : 10 * kLabelsUnsteered;
}

Aims Planner::aimsFor(const Walks& walks, const Appetite& appetite, Declined& declined) {
  const Walk& walk = walks.front();
  const World& world = context_.world();
  const Target& target = context_.problem().targets[walk.targetsMet];
  guide_.assume(walk.progress);
  std::vector<Aims::End> ends;
  const auto addEach = [&](FactId fact, const std::vector<VertexId>& vertices) {
    for (const VertexId vertex : vertices) ends.push_back({fact, vertex});
  };
  const Fact::Kind never = context_.problem().pickups ? Fact::Kind::Forfeit : Fact::Kind::Location;
  for (const FactId fact : world.facts.ids()) {
    if (world.facts[fact].kind != never && wants(walk, fact, appetite, declined))
      addEach(fact, guide_.startsOf(context_.index().stepsGaining[fact]));
  }
  if (seeksTargets_) addEach(kNo<FactId>, guide_.placesToMeet(target));
  IdSet<RoomId> forage;
  for (const LocationId id : world.locations.ids()) {
    if (isForage(walk, id)) forage.insert(world.places[world.locations[id].place].room);
  }
  guide_.favour(std::move(forage));
  return {guide_, search_, mapped(walks, &Walk::at), std::move(ends)};
}

bool Planner::isSpent(const Aims& aims, const Scan& scan, const Appetite& appetite,
                      const Declined& anywhere) const {
  if (aims.noneLeft() && aims.comeTo().empty()) return true;
  if (options_.greedy || aims.waited() < (aims.noneLeft() ? kPatience * 2 / 3 : 2 * kPatience))
    return false;
  const auto isRisk = [&](FactId fact) {
    return std::ranges::any_of(scan.risks, [&](const Risk& risk) {
      return risk.walks.front().progress.facts.contains(fact);
    });
  };
  const bool canSettleForLess = !appetite.flags || anywhere.expansions != INT_MAX;
  return canSettleForLess || (aims.noneLeft() && std::ranges::all_of(aims.comeTo(), isRisk));
}

bool Planner::wants(const Walk& walk, StepId step, const Appetite& appetite,
                    Declined& declined) const {
  if (seeksTargets_ && context_.problem().targets[walk.targetsMet].steps.contains(step))
    return true;
  bool wanted = false;
  context_.problem().forEachFact(context_.world().steps[step], [&](FactId fact) {
    wanted = wants(walk, fact, appetite, declined) || wanted;
  });
  return wanted;
}

bool Planner::wants(const Walk& walk, FactId fact, const Appetite& appetite,
                    Declined& declined) const {
  if (walk.progress.facts.contains(fact) || postponed_.contains(fact)) return false;
  // A fact that may do harm keeps its edge from being passed, so it can be worth having too.
  if (options_.only ? !options_.only->contains(fact)
                    : !context_.mayHelp(fact) && !context_.mayHarm(fact)) {
    return false;
  }
  const Fact& own = context_.world().facts[fact];
  const ItemId item = context_.problem().itemOf(fact);
  bool hungry = appetite.doors || (own.kind != Fact::Kind::Door && own.kind != Fact::Kind::Lock);
  if (own.kind == Fact::Kind::Flag) hungry = appetite.flags || own.milestone;
  if (item != kNo<ItemId> && !options_.only) {
    const int held = walk.progress.items[item];
    hungry = held < appetite.expansions;
    if (!hungry) declined.expansions = std::min(declined.expansions, held + 1);
  }
  declined.any = declined.any || !hungry;
  return hungry;
}

bool Planner::isForage(const Walk& walk, LocationId location) const {
  const FactId fact = context_.world().locations[location].emptied;
  return options_.forages && context_.expands(fact) && !walk.progress.facts.contains(fact);
}

bool Planner::consider(const Walk& walk, const Route& path, Scan& scan) {
  Walk next = walk;
  if (!walker_.extend(next, path)) return false;
  if (seeksTargets_ && walker_.finished(next)) {
    scan.safe = std::move(next);
    return true;
  }
  const std::vector<FactId> gains = next.progress.facts.without(walk.progress.facts);
  if (gains.empty() && next.targetsMet == walk.targetsMet) return false;
  const bool harmed =
      std::ranges::any_of(gains, [&](FactId fact) { return context_.mayHarm(fact); });

  if (options_.reckless) {
    scan.safe = std::move(next);
    return true;
  }
  if (options_.cautious && harmed) {
    addRisk(scan, std::move(next), 0);
    return false;
  }
  const Search* known =
      wayBack_.deadEndAround(next.at, options_.greedy ? next.front.front() : Levels());
  if (known == nullptr && hasWayBack(next, harmed)) {
    scan.safe = std::move(next);
    return true;
  }
  addRisk(scan, std::move(next),
          (known != nullptr ? *known : wayBack_.lastSearch()).labels().size());
  return false;
}

bool Planner::hasWayBack(const Walk& walk, bool harmed) {
  const auto expand = [&](Search& search, LabelId id) {
    expandExactly(context_, search, id, walker_.evaluator());
  };
  // Harm may have closed ways that are remembered as safe. Where it has, it mostly shuts the way
  // in.
  const World& world = context_.world();
  const auto outside = std::find_if(walk.route.rbegin(), walk.route.rend(), [&](EdgeId edge) {
    return world.stepOf(edge).room != world.roomOf(walk.at);
  });
  if (harmed && outside != walk.route.rend() &&
      !wayBack_.leadsInto(world.stepOf(*outside).room, walk.at, walk.front, expand)) {
    return false;
  }
  return wayBack_.exists(walk.at, walk.front, expand);
}

void Planner::addRisk(Scan& scan, Walk walk, std::size_t room) const {
  const auto same = std::ranges::find_if(scan.risks, [&](const Risk& risk) {
    const Walk& known = risk.walks.front();
    return known.progress.facts == walk.progress.facts && known.targetsMet == walk.targetsMet;
  });
  if (same == scan.risks.end()) {
    scan.risks.push_back({{std::move(walk)}, room});
    return;
  }
  const auto beats = [](const Walk& better, const Walk& worse) {
    return better.at == worse.at && std::ranges::all_of(worse.front, [&](const Levels& levels) {
             return frontCovers(better.front, levels);
           });
  };
  const auto wealthOf = [&](const Walk& one) {
    int best = 0;
    for (const Levels& levels : one.front) best = std::max(best, context_.wealth(levels));
    return best;
  };
  Walks& walks = same->walks;
  same->room = std::max(same->room, room);
  if (std::ranges::any_of(walks, [&](const Walk& known) { return beats(known, walk); })) return;
  std::erase_if(walks, [&](const Walk& known) { return beats(walk, known); });
  walks.push_back(std::move(walk));
  if (walks.size() > kMostWalks) walks.erase(std::ranges::min_element(walks, {}, wealthOf));
}

}  // namespace smtroid

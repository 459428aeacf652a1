#include "solver/relax/refine_levels.h"

#include <algorithm>

#include "region/support/lists.h"
#include "solver/relax/resume.h"
#include "solver/search/marked_edges.h"

namespace smtroid {
namespace {

/// Over all rounds.
constexpr std::size_t kMostLayersBuilt = 200;
constexpr std::size_t kRoundsForADoor = 4;

std::size_t labelsOf(const World& world, const Invariant& invariant) {
  std::size_t labels = 0;
  for (const Layer& layer : invariant.layers) {
    for (const VertexId vertex : world.vertices.ids()) labels += layer.fronts[vertex].size();
  }
  return labels;
}

IdVector<RoomId, IdSet<RoomId>> neighboursIn(const World& world) {
  IdVector<RoomId, IdSet<RoomId>> neighbours(world.rooms.size());
  for (const Edge& edge : world.edges())
    neighbours[world.roomOf(edge.to)].insert(world.roomOf(edge.from));
  return neighbours;
}

/// Works out which levels have to be exact for an escape to fail.
class Refiner {
 public:
  /// It adds to the policy's exactness.
  Refiner(const SearchContext& context, LayerPolicy& policy)
      : context_(context),
        world_(context.world()),
        policy_(policy),
        borrowed_(context.memory(), world_, IfUnmodelled::Pass) {}

  /// Deals with each shortest stretch of the route that only made-up refills allowed. Returns
  /// whether that made anything exact that was not.
  bool block(const Route& route, std::vector<const IdSet<FactId>*> mays) {
    route_ = &route;
    mays_ = std::move(mays);
    claims_ = {{context_.problem().levels}};
    for (std::size_t at = 0; at < route.size(); ++at)
      take(at, exactAfter(route[at]), claims_.emplace_back(Front(claims_.back())));
    const Resources every = Resources().set();
    bool grown = false;
    Exactness spread = *policy_.exactness;
    for (std::size_t from = 0; from < route.size();) {
      const std::size_t last = failureFrom(from, every);
      if (last == route.size()) break;
      std::size_t first = last;
      while (first > from && failureFrom(first, every) > last) --first;
      const Resources scarce = scarceIn(first, last);
      for (std::size_t at = first; at < last; ++at) {
        const RoomId room = world_.roomOf(world_.edges()[route[at]].to);
        if ((scarce & ~(*policy_.exactness)[room]).none()) continue;
        grown = true;
        for (const RoomId near : roomsAround(room, rounds_ / kRoundsForADoor).members())
          spread[near] |= scarce;
      }
      from = last + 1;
    }
    policy_.exactness = std::move(spread);
    rounds_ += grown ? 1 : 0;
    return grown;
  }

  bool blockRoute(const Escape& escape) {
    return block(escape.route,
                 mapped(escape.claims, [](const Escape::Claim& one) { return &one.may; }));
  }

  /// The same for the latest way to some progress that the escape counts on, however indirectly.
  bool blockDetour(const Escape& escape) {
    IdSet<FactId> counted = factsWantedBy(world_, requirementsOf(escape.route));
    for (auto detour = escape.detours.rbegin(); detour != escape.detours.rend(); ++detour) {
      if (std::ranges::none_of(detour->gains, [&](FactId fact) { return counted.contains(fact); }))
        continue;
      if (block(detour->route, {detour->route.size(), &detour->may})) return true;
      counted.insertAll(factsWantedBy(world_, requirementsOf(detour->route)));
    }
    return false;
  }

 private:
  using Resources = std::bitset<kMaxResources>;

  std::vector<RequirementId> requirementsOf(const Route& route) const {
    return mapped(route, [&](EdgeId edge) { return world_.edges()[edge].requirement; });
  }

  Resources& exactAfter(EdgeId edge) {
    return (*policy_.exactness)[world_.roomOf(world_.edges()[edge].to)];
  }

  /// An escape that is blocked tends to fetch its refill from one room further off. So the more
  /// rounds that has taken, the further around it levels are made exact.
  IdSet<RoomId> roomsAround(RoomId room, std::size_t doors) const {
    const auto& neighbours = world_.derived().get([&] { return neighboursIn(world_); });
    IdSet<RoomId> rooms;
    rooms.insert(room);
    for (; doors > 0; --doors) {
      for (const RoomId known : rooms.members()) rooms.insertAll(neighbours[known]);
    }
    return rooms;
  }

  /// As few resources as still make the stretch fail when all the others are kept full.
  Resources scarceIn(std::size_t first, std::size_t last) {
    Resources scarce = Resources().set();
    for (std::size_t resource = kMaxResources; resource-- > 0;) {
      if (failureFrom(first, scarce.reset(resource)) > last) scarce.set(resource);
    }
    return scarce;
  }

  /// The first step that fails, starting from the levels that the route claims before `first`.
  std::size_t failureFrom(std::size_t first, const Resources& exact) {
    Front front = claims_[first];
    for (std::size_t at = first; at < route_->size(); ++at) {
      take(at, exact, front);
      if (front.empty()) return at;
    }
    return route_->size();
  }

  void take(std::size_t at, const Resources& exact, Front& front) {
    if (assumed_ != *mays_[at]) {
      evaluator_.assume(context_.problem().progress, context_.problem().mostWith(*mays_[at]));
      full_ = fullLevels(world_, evaluator_.most());
      assumed_ = *mays_[at];
    }
    const EdgeId edge = (*route_)[at];
    evaluator_.apply(world_.edges()[edge].requirement, front);
    applyPickups(context_, world_.stepOf(edge), evaluator_, evaluator_.most(), front);
    const Levels floor = fullBut(exact, full_);
    for (const Levels& levels : std::exchange(front, {})) addToFront(front, levels.atLeast(floor));
  }

  const SearchContext& context_;
  const World& world_;
  LayerPolicy& policy_;
  BorrowedEvaluator borrowed_;
  Evaluator& evaluator_ = *borrowed_;
  /// The route in hand, and what the layers allow before each of its steps.
  const Route* route_ = nullptr;
  std::vector<Front> claims_;
  std::vector<const IdSet<FactId>*> mays_;
  std::optional<IdSet<FactId>> assumed_;
  Levels full_;
  std::size_t rounds_ = 0;
};

}  // namespace

std::optional<Invariant> coarseInvariant(const SearchContext& context, LayerPolicy policy) {
  const World& world = context.world();
  if (world.vertices.size() < context.effort().largeWorld.vertices || world.resources.empty())
    return std::nullopt;
  policy.exactness.emplace(world.rooms.size());
  std::optional<Invariant> invariant = invariantBy(context, policy);
  if (invariant) rememberClosure(context, policy, *invariant);
  return invariant;
}

bool isCheapToCheck(const SearchContext& context, const Invariant& invariant) {
  return context.world().resources.empty() ||
         labelsOf(context.world(), invariant) < context.effort().largeWorld.labels;
}

std::optional<Invariant> refineUntilBarred(const SearchContext& context, LayerPolicy& policy,
                                           std::size_t layers) {
  Refiner refiner(context, policy);
  for (std::size_t built = 0; built < kMostLayersBuilt;) {
    auto result = buildLayers(context, policy);
    if (auto* invariant = std::get_if<Invariant>(&result)) return std::move(*invariant);
    const Escape& escape = std::get<Escape>(result);
    built += std::max(layers, escape.layers);
    if (!refiner.blockRoute(escape) && !refiner.blockDetour(escape)) break;
  }
  return std::nullopt;
}

Invariant refineLevels(const SearchContext& context, LayerPolicy& chosen, Invariant exact) {
  const std::size_t labels = labelsOf(context.world(), exact);
  // Small layers have little to lose, and with ways back to find they are slow to build.
  if (isCheapToCheck(context, exact) ||
      labels < context.effort().largeWorld.labels * exact.layers.size() / 2)
    return exact;
  LayerPolicy policy{.absorbAll = chosen.absorbAll,
                     .tracked = chosen.tracked,
                     .trackedUntilOne = chosen.trackedUntilOne,
                     .keepsRoomsApart = chosen.keepsRoomsApart,
                     .exactness = Exactness(context.world().rooms.size()),
                     .foregone = exact.layers.front().may};
  std::optional<Invariant> simpler = refineUntilBarred(context, policy, exact.layers.size());
  if (!simpler || labelsOf(context.world(), *simpler) >= labels) return exact;
  chosen = std::move(policy);
  return std::move(*simpler);
}

}  // namespace smtroid

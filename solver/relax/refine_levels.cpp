#include "solver/relax/refine_levels.h"

#include <algorithm>

#include "solver/relax/resume.h"
#include "solver/search/marked_edges.h"

namespace smtroid {
namespace {

/// Over all rounds.
constexpr std::size_t kMostLayersBuilt = 200;

std::size_t labelsOf(const Invariant& invariant) {
  std::size_t labels = 0;
  for (const Layer& layer : invariant.layers) {
    for (const std::vector<Levels>& front : layer.fronts) labels += front.size();
  }
  return labels;
}

/// Works out which levels have to be exact for an escape to fail.
class Refiner {
 public:
  Refiner(const SearchContext& context, Exactness& exactness)
      : context_(context),
        world_(context.world()),
        exactness_(exactness),
        evaluator_(world_, IfUnmodelled::Pass) {}

  /// Deals with each shortest stretch of the route that only made-up refills allowed. Returns
  /// whether that made anything exact that was not.
  bool block(const Escape& escape) {
    evaluator_.assume(context_.problem().progress, context_.problem().mostWith(escape.may));
    const Resources every = Resources().set();
    bool grown = false;
    for (std::size_t from = 0; from < escape.route.size();) {
      const std::size_t last = failureFrom(escape, from, every);
      if (last == escape.route.size()) break;
      std::size_t first = last;
      while (first > from && failureFrom(escape, first, every) > last) --first;
      const Resources scarce = scarceIn(escape, first, last);
      for (std::size_t at = first; at < last; ++at) {
        Resources& exact = exactness_[world_.roomOf(world_.edges()[escape.route[at]].to)];
        grown = grown || (scarce & ~exact).any();
        exact |= scarce;
      }
      from = last + 1;
    }
    return grown;
  }

 private:
  using Resources = std::bitset<kMaxResources>;

  /// As few resources as still make the stretch fail when all the others are kept full.
  Resources scarceIn(const Escape& escape, std::size_t first, std::size_t last) {
    Resources scarce = Resources().set();
    for (std::size_t resource = kMaxResources; resource-- > 0;) {
      if (failureFrom(escape, first, scarce.reset(resource)) > last) scarce.set(resource);
    }
    return scarce;
  }

  /// The first step that fails, starting from the levels that the route claims before `first`.
  std::size_t failureFrom(const Escape& escape, std::size_t first, const Resources& exact) {
    const Levels full = fullLevels(world_, evaluator_.most());
    Front front = {first == 0 ? context_.problem().levels : escape.claims[first - 1].after};
    for (std::size_t at = first; at < escape.route.size(); ++at) {
      evaluator_.apply(world_.edges()[escape.route[at]].requirement, front);
      if (front.empty()) return at;
      applyPickups(context_, world_.stepOf(escape.route[at]), evaluator_, evaluator_.most(), front);
      for (Levels& levels : front) levels = levels.atLeast(fullBut(exact, full));
    }
    return escape.route.size();
  }

  const SearchContext& context_;
  const World& world_;
  Exactness& exactness_;
  Evaluator evaluator_;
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
         labelsOf(invariant) < context.effort().largeWorld.labels;
}

Invariant refineLevels(const SearchContext& context, LayerPolicy policy, Invariant exact) {
  // Small layers have little to lose, and with ways back to find they are slow to build.
  if (isCheapToCheck(context, exact) ||
      labelsOf(exact) < context.effort().largeWorld.labels * exact.layers.size() / 2)
    return exact;
  Refiner refiner(context, policy.exactness.emplace(context.world().rooms.size()));
  for (std::size_t built = 0; built < kMostLayersBuilt; built += exact.layers.size()) {
    auto layers = buildLayers(context, policy);
    if (auto* simpler = std::get_if<Invariant>(&layers)) {
      return labelsOf(*simpler) < labelsOf(exact) ? std::move(*simpler) : std::move(exact);
    }
    if (refiner.block(std::get<Escape>(layers))) continue;
    // The route counts on progress that only made-up refills reached, so go after those routes.
    if (policy.confinedTo) break;
    policy.confinedTo.emplace();
    for (const Layer& layer : exact.layers) policy.confinedTo->insertAll(layer.may);
  }
  return exact;
}

}  // namespace smtroid

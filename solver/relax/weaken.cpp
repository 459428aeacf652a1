#include "solver/relax/weaken.h"

#include <algorithm>

#include "solver/search/search.h"

namespace smtroid {
namespace {

/// Starts with no bounds at all, and goes backwards from the target. A level keeps its bound at a
/// vertex, and a fact stays denied, only if some edge would otherwise leave the invariant.
class Weakener {
 public:
  Weakener(const SearchContext& context, const Invariant& invariant)
      : problem_(context.problem()),
        world_(context.world()),
        index_(context.index()),
        layers_(invariant.layers),
        capacity_(problem_.mostWith(layers_.front().may).capacity),
        strict_(context.memory(), world_, IfUnmodelled::Pass),
        hopeful_(context.memory(), world_, IfUnmodelled::Pass),
        gainable_(problem_.gainableFacts()),
        kept_(layers_.size(), IdVector<VertexId, Resources>(world_.vertices.size())) {
    for (const StepId step : index_.eventful) {
      if (world_.steps[step].unbounded) doubt(step);
    }
    for (const StepId step : problem_.targets.front().steps.members()) doubt(step);
    const IdSet<FactId> possible = invariant.possibleFacts();
    for (const Layer& layer : layers_) {
      for (const FactId fact : possible.without(layer.may)) keep(fact);
      for (const FactId fact : layer.must.without(problem_.progress.facts)) keep(fact);
    }
    for (std::size_t layer = 1; layer < layers_.size(); ++layer) keepWithinItsVertices(layer);
  }

  Invariant run() && {
    std::vector<std::size_t> examined(layers_.size());
    while (std::ranges::min(examined) < doubtful_.size()) {
      for (std::size_t at = layers_.size(); at-- > 0;) {
        const Progress least = problem_.leastWith(layers_[at].must);
        IdSet<FactId> all = gainable_;
        all.insertAll(layers_[at].may);
        strict_->assume(least, problem_.mostWith(layers_[at].may));
        hopeful_->assume(least, problem_.mostWith(all));
        while (examined[at] < doubtful_.size()) examine(at, *doubtful_[examined[at]++]);
      }
    }
    Invariant weak{layers_};
    std::vector<Levels> labels;
    for (std::size_t at = 0; at < layers_.size(); ++at) {
      Layer& layer = weak.layers[at];
      for (const FactId fact : gainable_.without(keptFacts_)) layer.may.insert(fact);
      layer.fronts = Fronts(world_.vertices.size());
      for (const VertexId vertex : world_.vertices.ids()) {
        const Front front = frontAt(at, vertex);
        labels.assign(front.begin(), front.end());
        layer.fronts.set(vertex, labels);
      }
    }
    return weak;
  }

 private:
  using Resources = std::bitset<kMaxResources>;

  /// A later layer mostly lies beyond a point of no return. It would not do to let it spread.
  void keepWithinItsVertices(std::size_t layer) {
    for (const VertexId vertex : world_.vertices.ids()) {
      if (layers_[layer].fronts[vertex].empty()) {
        kept_[layer][vertex].set();
        continue;
      }
      for (const EdgeId edge : world_.edgesFrom(vertex)) doubtful_.push_back(&world_.edges()[edge]);
    }
  }

  Front frontAt(std::size_t layer, VertexId vertex) const {
    const Resources& kept = kept_[layer][vertex];
    if (kept.none()) return {capacity_};
    const Levels floor = fullBut(kept, capacity_);
    Front front;
    for (const Levels& levels : layers_[layer].fronts[vertex])
      addToFront(front, levels.atLeast(floor));
    return front;
  }

  void doubt(std::span<const Edge> edges) {
    for (const Edge& edge : edges) doubtful_.push_back(&edge);
  }
  void doubt(StepId step) { doubt(index_.edgesOf[step]); }
  void keep(FactId fact) {
    if (!keptFacts_.insert(fact)) return;
    for (const StepId step : index_.stepsGaining[fact]) doubt(step);
  }

  /// Those in which a player of the layer may be after the step.
  std::vector<std::size_t> layersAfter(std::size_t layer, StepId step) const {
    if (world_.steps[step].unbounded || problem_.targets.front().steps.contains(step)) return {};
    IdSet<FactId> may;
    IdSet<FactId> must;
    problem_.forEachFact(world_.steps[step], [&](FactId fact) {
      must.insert(fact);
      if (keptFacts_.contains(fact)) may.insert(fact);
    });
    if (layers_[layer].may.includes(may)) return {layer};
    may.insertAll(layers_[layer].may);
    must.insertAll(layers_[layer].must);
    std::vector<std::size_t> after;
    for (std::size_t at = 0; at < layers_.size(); ++at) {
      if (layers_[at].may.includes(may) && must.includes(layers_[at].must)) after.push_back(at);
    }
    return after;
  }

  void examine(std::size_t layer, const Edge& edge) {
    Resources& kept = kept_[layer][edge.from];
    const bool isOutside = layers_[layer].fronts[edge.from].empty();
    if ((isOutside && kept.any()) || !problem_.allows(edge.step) ||
        !hopeful_->mayPass(edge.requirement))
      return;
    Front allowed;
    for (const std::size_t after : layersAfter(layer, edge.step)) {
      for (const Levels& levels : frontAt(after, edge.to)) allowed.push_back(levels);
    }
    const auto staysInside = [&](Evaluator& evaluator) {
      Front front = frontAt(layer, edge.from);
      if (!front.empty()) evaluator.apply(edge.requirement, front);
      return std::ranges::all_of(
          front, [&](const Levels& levels) { return frontCovers(allowed, levels); });
    };
    if (staysInside(*hopeful_)) return;
    if (!staysInside(*strict_)) {
      const Resources before = std::exchange(kept, Resources().set());
      for (std::size_t resource = 0; resource < kMaxResources && !isOutside; ++resource) {
        if (before[resource]) continue;
        kept.reset(resource);
        if (!staysInside(*strict_)) kept.set(resource);
      }
      if (kept != before) doubt(edgesInto(world_)[edge.from]);
      if (staysInside(*hopeful_)) return;
    }
    for (const FactId fact : factsWantedBy(world_, {edge.requirement}).without(layers_[layer].may))
      keep(fact);
  }

  const Problem& problem_;
  const World& world_;
  const WorldIndex& index_;
  const std::vector<Layer>& layers_;
  Levels capacity_;
  /// With the facts of a layer, and with all that can be gained.
  BorrowedEvaluator strict_;
  BorrowedEvaluator hopeful_;
  IdSet<FactId> gainable_;
  /// For each layer. With none, even a vertex that lay outside comes inside.
  std::vector<IdVector<VertexId, Resources>> kept_;
  IdSet<FactId> keptFacts_;
  /// The edges that might leave the invariant. The list only grows.
  std::vector<const Edge*> doubtful_;
};

}  // namespace

Invariant weakened(const SearchContext& context, Invariant invariant) {
  const Problem& problem = context.problem();
  if (problem.pickups || problem.targets.size() > 1 || !problem.targets.front().vertices.empty())
    return invariant;
  return Weakener(context, invariant).run();
}

}  // namespace smtroid

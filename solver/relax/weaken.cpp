#include "solver/relax/weaken.h"

#include <algorithm>
#include <deque>
#include <numeric>

#include "solver/search/marked_edges.h"

namespace smtroid {
namespace {

/// Starts with no bounds at all, and goes backwards from the last target. A label keeps its bound
/// on a level, and a fact stays denied, only if some edge would otherwise leave the invariant.
class Weakener {
 public:
  Weakener(const SearchContext& context, const Invariant& invariant, Loosen loosen)
      : context_(context),
        problem_(context.problem()),
        world_(context.world()),
        strict_(context.memory(), world_, IfUnmodelled::Pass),
        hopeful_(context.memory(), world_, IfUnmodelled::Pass) {
    // A pickup would raise the capacities, and with them every bound.
    if (loosen == Loosen::Everything && !problem_.pickups) granted_ = problem_.gainableFacts();
    const IdSet<FactId> possible = invariant.possibleFacts();
    for (const Layer& layer : invariant.layers) {
      for (const FactId fact : possible.without(layer.may)) granted_.erase(fact);
      for (const FactId fact : layer.must.members()) granted_.erase(fact);
    }
    // A later layer mostly lies beyond a point of no return, and it would not do to let it spread.
    for (const Layer& layer : invariant.layers)
      addLayer(layer, loosen == Loosen::Everything && layers_.empty());
  }

  Invariant run() && {
    const auto isBusy = [](const Draft& layer) { return !layer.doubtful.empty(); };
    while (std::ranges::any_of(layers_, isBusy)) {
      for (auto layer = layers_.rbegin(); layer != layers_.rend(); ++layer) settle(*layer);
    }
    Invariant weak;
    for (const Draft& draft : layers_) {
      Layer& layer =
          weak.layers.emplace_back(Layer{draft.old->targetsMet, draft.old->must, withGranted(draft),
                                         Fronts(world_.vertices.size())});
      for (const VertexId vertex : world_.vertices.ids())
        layer.fronts.set(vertex, draft.fronts[vertex]);
    }
    return weak;
  }

 private:
  struct Draft {
    const Layer* old;
    Levels capacity;
    Fronts fronts;
    /// Where the front allows less than everything.
    IdSet<VertexId> bounded{};
    /// The vertices from which some edge might leave the invariant.
    std::deque<VertexId> doubtful{};
    IdSet<VertexId> isDoubtful{};
  };

  void addLayer(const Layer& old, bool spreads) {
    Draft& layer = layers_.emplace_back(
        Draft{&old, problem_.mostWith(old.may).capacity, Fronts(world_.vertices.size())});
    const std::vector<Levels> full = {layer.capacity};
    for (const VertexId vertex : world_.vertices.ids()) {
      if (!spreads && old.fronts[vertex].empty()) {
        layer.bounded.insert(vertex);
        continue;
      }
      layer.fronts.set(vertex, full);
      if (!spreads || problem_.targets[old.targetsMet].vertices.contains(vertex))
        doubt(layer, vertex);
    }
    if (!spreads) return;
    for (const StepId step : problem_.targets[old.targetsMet].steps.members()) doubt(step);
    for (const StepId step : context_.index().eventful) {
      bool matters = world_.steps[step].unbounded;
      problem_.forEachFact(world_.steps[step],
                           [&](FactId fact) { matters = matters || !granted_.contains(fact); });
      if (matters) doubt(step);
    }
  }

  IdSet<FactId> withGranted(const Draft& layer) const {
    IdSet<FactId> may = layer.old->may;
    may.insertAll(granted_);
    return may;
  }

  static void doubt(Draft& layer, VertexId vertex) {
    if (!layer.fronts[vertex].empty() && layer.isDoubtful.insert(vertex))
      layer.doubtful.push_back(vertex);
  }
  void doubt(std::span<const Edge> edges) {
    for (Draft& layer : layers_) {
      for (const Edge& edge : edges) doubt(layer, edge.from);
    }
  }
  void doubt(StepId step) { doubt(context_.index().edgesOf[step]); }

  void settle(Draft& layer) {
    if (layer.doubtful.empty()) return;
    const Progress least = problem_.leastWith(layer.old->must);
    strict_->assume(least, problem_.mostWith(layer.old->may));
    if (!granted_.empty()) hopeful_->assume(least, problem_.mostWith(withGranted(layer)));
    for (; !layer.doubtful.empty(); layer.doubtful.pop_front()) {
      context_.deadline().check();
      layer.isDoubtful.erase(layer.doubtful.front());
      examine(layer, layer.doubtful.front());
    }
  }

  /// What some layer allows at the vertex, for a player of this one who has gained the facts.
  std::vector<Levels> allowedAt(const Draft& layer, std::size_t targetsMet,
                                const IdSet<FactId>& gained, VertexId vertex) const {
    std::vector<FactId> added = gained.without(layer.old->may);
    std::erase_if(added, [&](FactId fact) { return granted_.contains(fact); });
    if (targetsMet == layer.old->targetsMet && added.empty()) return layer.fronts[vertex];
    IdSet<FactId> may = layer.old->may;
    for (const FactId fact : added) may.insert(fact);
    IdSet<FactId> must = layer.old->must;
    must.insertAll(gained);
    std::vector<Levels> allowed;
    for (const Draft& other : layers_) {
      if (other.old->targetsMet == targetsMet && other.old->may.includes(may) &&
          must.includes(other.old->must))
        allowed.insert(allowed.end(), other.fronts[vertex].begin(), other.fronts[vertex].end());
    }
    return allowed;
  }

  void examine(Draft& layer, VertexId vertex) {
    const std::size_t met = layer.old->targetsMet;
    const Target& target = problem_.targets[met];
    if (target.vertices.contains(vertex)) {
      const std::vector<Levels> allowed = allowedAt(layer, met + 1, {}, vertex);
      require(layer, vertex, target.test, [&](Evaluator& evaluator, const Front& front) {
        return std::ranges::all_of(front, [&](const Levels& levels) {
          return !SearchContext::meets(target, vertex, levels, evaluator) ||
                 frontCovers(allowed, levels);
        });
      });
    }
    for (const SkillGraph::Arc& edge : SkillGraph::of(world_).from(vertex)) {
      if (edge.tier > context_.skill() || layer.fronts[vertex].empty()) break;
      const SearchContext::Kind kind = context_.kindOf(edge.step);
      if (kind == SearchContext::Kind::Marked ||
          (kind == SearchContext::Kind::Plain && layer.bounded.contains(edge.to)))
        examine(layer, edge);
    }
  }

  void examine(Draft& layer, const Edge& edge) {
    const Step& step = world_.steps[edge.step];
    const std::size_t met = layer.old->targetsMet;
    const bool hits = problem_.targets[met].steps.contains(edge.step);
    IdSet<FactId> gained;
    problem_.forEachFact(step, [&](FactId fact) { gained.insert(fact); });
    const std::vector<Levels> allowed =
        step.unbounded ? std::vector<Levels>()
                       : allowedAt(layer, met + (hits ? 1 : 0), gained, edge.to);
    require(layer, edge.from, edge.requirement, [&](Evaluator& evaluator, Front front) {
      evaluator.apply(edge.requirement, front);
      if (problem_.pickups && !step.collects.empty() && !front.empty()) {
        IdSet<FactId> may = layer.old->may;
        may.insertAll(gained);
        applyPickups(context_, step, evaluator, problem_.mostWith(may), front);
      }
      return std::ranges::all_of(
          front, [&](const Levels& levels) { return frontCovers(allowed, levels); });
    });
  }

  /// Keeps as few more bounds at the vertex, or else facts denied, as make its front stay inside.
  template <class StaysInside>
  void require(Draft& layer, VertexId vertex, RequirementId requirement, StaysInside staysInside) {
    Front front(layer.fronts[vertex].begin(), layer.fronts[vertex].end());
    if (!granted_.empty() && staysInside(*hopeful_, front)) return;
    if (!staysInside(*strict_, front)) {
      const Front before = std::exchange(front, tightened(layer, vertex, [&](const Levels& one) {
                                           return staysInside(*strict_, Front{one});
                                         }));
      if (!std::ranges::all_of(before, [&](const Levels& one) { return frontCovers(front, one); }))
        shrink(layer, vertex, front);
      if (!granted_.empty() && staysInside(*hopeful_, front)) return;
    }
    if (!granted_.empty()) deny(factsWantedBy(world_, {requirement}).without(layer.old->may));
  }

  /// The labels at the vertex that are safe, and for each old label that those do not cover, a safe
  /// one that lies as far above it as will do.
  template <class IsSafe>
  Front tightened(const Draft& layer, VertexId vertex, IsSafe isSafe) const {
    const std::vector<Levels>& loose = layer.fronts[vertex];
    const std::vector<Levels>& old = layer.old->fronts[vertex];
    Front front;
    std::ranges::copy_if(loose, std::back_inserter(front), isSafe);
    for (Levels levels : old) {
      if (frontCovers(front, levels)) continue;
      const auto tryRaisingTo = [&](const Levels& floor) {
        const Levels raised = levels.atLeast(floor);
        if (raised != levels && frontCovers(loose, raised) && isSafe(raised)) levels = raised;
        return levels == raised;
      };
      // Fewer labels are left if energy, which comes first, is the last to lose its bound.
      for (std::size_t at = world_.resources.size(); at-- > 0;)
        tryRaisingTo(fullBut(std::bitset<kMaxResources>().set().reset(at), layer.capacity));
      for (const Levels& other : old) {
        if (!frontCovers(front, other)) tryRaisingTo(other);
      }
      // What it has to spare lets more labels be made one at the vertices before.
      for (const ResourceId id : world_.resources.ids()) {
        for (int unsafe = layer.capacity[id]; levels[id] + 1 < unsafe;) {
          Levels halfway;
          halfway.set(id, std::midpoint(levels[id], unsafe));
          if (!tryRaisingTo(halfway)) unsafe = halfway[id];
        }
      }
      addToFront(front, levels);
    }
    return front;
  }

  void shrink(Draft& layer, VertexId vertex, const Front& front) {
    layer.fronts.set(vertex, {front.data(), front.size()});
    layer.bounded.insert(vertex);
    doubt(edgesInto(world_)[vertex]);
    // A target may be met there.
    for (Draft& other : layers_) doubt(other, vertex);
  }

  void deny(const std::vector<FactId>& facts) {
    for (const FactId fact : facts) {
      if (!granted_.contains(fact)) continue;
      granted_.erase(fact);
      for (const StepId step : context_.index().stepsGaining[fact]) doubt(step);
    }
  }

  const SearchContext& context_;
  const Problem& problem_;
  const World& world_;
  /// With the facts of a layer, and with those that are granted too.
  BorrowedEvaluator strict_;
  BorrowedEvaluator hopeful_;
  /// The facts that every layer is to allow.
  IdSet<FactId> granted_;
  std::vector<Draft> layers_;
};

}  // namespace

Invariant weakened(const SearchContext& context, const Invariant& invariant, Loosen loosen) {
  return Weakener(context, invariant, loosen).run();
}

}  // namespace smtroid

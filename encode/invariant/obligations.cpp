#include "encode/invariant/obligations.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

#include "encode/core/pickup.h"
#include "encode/core/requirement_encoder.h"
#include "region/names/names.h"

namespace smtroid {
namespace {

/// Says whether a state lies inside an invariant.
class Membership {
 public:
  Membership(const Problem& problem, const Invariant& invariant, Terms& terms)
      : problem_(problem), world_(*problem.world), invariant_(invariant), terms_(terms) {}

  /// The layers that hold every set of facts from `must` to `may`.
  std::vector<const Layer*> layersFor(std::size_t targetsMet, const IdSet<FactId>& must,
                                      const IdSet<FactId>& may) const {
    std::vector<const Layer*> layers;
    for (const Layer& layer : invariant_.layers) {
      if (layer.targetsMet == targetsMet && must.includes(layer.must) && layer.may.includes(may)) {
        layers.push_back(&layer);
      }
    }
    return layers;
  }

  TermId underFront(const Layer& layer, VertexId vertex, const LevelTerms& levels) {
    const std::vector<Levels>& front = layer.fronts[vertex];
    if (front.empty()) return kFalse;
    const auto [known, isNewFront] = frontIds_.try_emplace(&front);
    if (isNewFront) known->second = &*distinctFronts_.insert(withoutIdleBounds(layer, front)).first;
    const auto [entry, isNew] = under_.try_emplace({known->second, levels}, kFalse);
    if (isNew) entry->second = encodeUnder(*known->second, levels);
    return entry->second;
  }

  TermId inside(const std::vector<const Layer*>& layers, VertexId vertex,
                const LevelTerms& levels) {
    std::vector<TermId> options;
    options.reserve(layers.size());
    for (const Layer* layer : layers) options.push_back(underFront(*layer, vertex, levels));
    return terms_.any(options);
  }

 private:
  /// No state of the layer exceeds its greatest capacity, so a bound that high says nothing. It
  /// becomes kMaxLevel, and is left out.
  std::vector<Levels> withoutIdleBounds(const Layer& layer, std::vector<Levels> front) {
    const auto [capacity, isNew] = capacities_.try_emplace(&layer);
    if (isNew) capacity->second = problem_.mostWith(layer.may).capacity;
    for (Levels& label : front) {
      for (const ResourceId resource : world_.resources.ids()) {
        if (label[resource] >= capacity->second[resource]) label.set(resource, kMaxLevel);
      }
    }
    std::ranges::sort(front);
    return front;
  }

  TermId encodeUnder(const std::vector<Levels>& front, const LevelTerms& levels) {
    std::vector<TermId> options;
    std::vector<TermId> bounds;
    for (const Levels& label : front) {
      bounds.clear();
      for (const ResourceId resource : world_.resources.ids()) {
        if (label[resource] < kMaxLevel)
          bounds.push_back(terms_.atMost(levels[resource], label[resource]));
      }
      options.push_back(terms_.all(bounds));
    }
    return terms_.any(options);
  }

  const Problem& problem_;
  const World& world_;
  const Invariant& invariant_;
  Terms& terms_;
  std::unordered_map<const Layer*, Levels> capacities_;
  std::set<std::vector<Levels>> distinctFronts_;
  /// From each front of the invariant to its equal in `distinctFronts_`.
  std::unordered_map<const std::vector<Levels>*, const std::vector<Levels>*> frontIds_;
  std::map<std::pair<const std::vector<Levels>*, LevelTerms>, TermId> under_;
};

class LayerEncoder {
 public:
  LayerEncoder(const Problem& problem, const Layer& layer, std::size_t index,
               Membership& membership, Terms& terms, std::vector<Obligation>& out)
      : problem_(problem),
        world_(*problem.world),
        layer_(layer),
        index_(index),
        target_(problem.targets[layer.targetsMet]),
        membership_(membership),
        terms_(terms),
        out_(out),
        progress_(world_, terms_, problem.leastWith(layer.must), problem.mostWith(layer.may)),
        encoder_(world_, terms_, progress_),
        sameLayers_(membership.layersFor(layer.targetsMet, layer.must, layer.may)) {}

  void encodeVertex(VertexId vertex) {
    const LevelTerms levels = levelsUnder(layer_.fronts[vertex]);
    const TermId under = membership_.underFront(layer_, vertex, levels);
    const TermId premise = terms_.all({domainOf(levels), under});
    if (target_.vertices.contains(vertex)) {
      out_.push_back({Obligation::Kind::Target, index_, vertex, kNo<EdgeId>, premise,
                      escapesByTarget(vertex, levels)});
    }
    for (const EdgeId id : world_.edgesFrom(vertex)) {
      if (!problem_.allows(world_.edges()[id].step)) continue;
      out_.push_back({Obligation::Kind::Step, index_, vertex, id, premise,
                      escapesByEdge(world_.edges()[id], levels, under)});
    }
  }

 private:
  /// A level that is 0 throughout the front can only be 0.
  LevelTerms levelsUnder(const std::vector<Levels>& front) {
    LevelTerms levels;
    for (const ResourceId resource : world_.resources.ids()) {
      const bool zero =
          std::ranges::all_of(front, [&](const Levels& label) { return label[resource] == 0; });
      levels[resource] =
          zero ? terms_.number(0) : terms_.intVariable(world_.resources[resource].name);
    }
    return levels;
  }

  /// What is true of every real state: each level lies between its minimum and its capacity.
  TermId domainOf(const LevelTerms& levels) {
    const auto [entry, isNew] = domains_.try_emplace(levels, kTrue);
    if (!isNew) return entry->second;
    std::vector<TermId> bounds = {progress_.withinBounds()};
    for (const ResourceId resource : world_.resources.ids()) {
      bounds.push_back(terms_.atLeast(levels[resource], world_.resources[resource].minimum));
      bounds.push_back(terms_.atMost(levels[resource], progress_.capacity(resource)));
    }
    return entry->second = terms_.all(bounds);
  }

  const Transition& transition(RequirementId requirement, const LevelTerms& levels) {
    const auto [entry, isNew] = transitions_.try_emplace({requirement, levels});
    if (isNew) entry->second = encoder_.encode(requirement, levels);
    return entry->second;
  }

  TermId escapesByTarget(VertexId vertex, const LevelTerms& levels) {
    std::vector<TermId> conditions = {transition(target_.test, levels).passes};
    for (const AtLeast& bound : target_.bounds) {
      const TermId extra = bound.plus == kNo<ResourceId> ? terms_.number(0) : levels[bound.plus];
      conditions.push_back(
          terms_.atLeast(terms_.plus(levels[bound.resource], extra), bound.amount));
    }
    const auto next = membership_.layersFor(layer_.targetsMet + 1, layer_.must, layer_.may);
    conditions.push_back(terms_.negation(membership_.inside(next, vertex, levels)));
    return terms_.all(conditions);
  }

  /// `under` is known to hold of the levels.
  TermId escapesByEdge(const Edge& edge, const LevelTerms& levels, TermId under) {
    if (encoder_.progressAllows(edge.requirement) == kFalse) return kFalse;
    const Transition& taken = transition(edge.requirement, levels);
    if (taken.passes == kFalse) return kFalse;
    const TermId inside = landsInside(edge, taken.after);
    return inside == under ? kFalse : terms_.all({taken.passes, terms_.negation(inside)});
  }

  TermId landsInside(const Edge& edge, LevelTerms after) {
    const Step& step = world_.steps[edge.step];
    if (step.unbounded) return kFalse;
    const bool hit = target_.steps.contains(edge.step);
    if (!hit && step.sets.empty() && step.collects.empty()) {
      return membership_.inside(sameLayers_, edge.to, after);
    }

    IdSet<FactId> must = layer_.must;
    IdSet<FactId> may = layer_.may;
    LevelTerms capacities = progress_.capacities(world_);
    problem_.forEachFact(step, [&](FactId fact) {
      may.insert(fact);
      if (must.insert(fact)) pickUp(fact, may, capacities, after);
    });
    const auto layers = membership_.layersFor(layer_.targetsMet + (hit ? 1 : 0), must, may);
    return membership_.inside(layers, edge.to, after);
  }

  /// The effect of the fact's item, unless it has been taken already.
  void pickUp(FactId fact, const IdSet<FactId>& may, LevelTerms& capacities, LevelTerms& levels) {
    if (problem_.itemOf(fact) == kNo<ItemId>) return;
    const Item& item = world_.items[problem_.itemOf(fact)];
    if (item.resource == kNo<ResourceId>) return;
    // The capacity is a variable of its own, so say that it stays within the layer's new bound.
    encodePickup(terms_, item, terms_.negation(progress_.hasFact(fact)), capacities, levels,
                 problem_.mostWith(may).capacity[item.resource]);
  }

  const Problem& problem_;
  const World& world_;
  const Layer& layer_;
  std::size_t index_;
  const Target& target_;
  Membership& membership_;
  Terms& terms_;
  std::vector<Obligation>& out_;
  BoundedProgress progress_;
  RequirementEncoder encoder_;
  std::vector<const Layer*> sameLayers_;
  std::map<LevelTerms, TermId> domains_;
  std::map<std::pair<RequirementId, LevelTerms>, Transition> transitions_;
};

}  // namespace

std::string Obligation::describeFailure(const World& world) const {
  if (kind == Kind::Start) return "the start does not lie inside the invariant";
  if (kind == Kind::Target)
    return fmt::format("the goal can be met at {}", quote(world.nameOf(vertex)));
  const Step& step = world.stepOf(edge);
  return fmt::format("strat {} ({} to {}) in {} reaches the goal or leaves the invariant",
                     quote(step.name), step.from, step.to, quote(world.rooms[step.room].name));
}

std::vector<Obligation> encodeObligations(const Problem& problem, const Invariant& invariant,
                                          Terms& terms, const Deadline& deadline) {
  const World& world = *problem.world;
  std::vector<Obligation> out;
  // A layer that has met every target holds the goal, and would let steps to it pass as inside.
  const bool holdsGoal = std::ranges::any_of(invariant.layers, [&](const Layer& layer) {
    return layer.targetsMet >= problem.targets.size();
  });
  if (holdsGoal) {
    out.push_back({Obligation::Kind::Target, 0, problem.from, kNo<EdgeId>, kTrue, kTrue});
    return out;
  }

  Membership membership(problem, invariant, terms);
  LevelTerms start;
  for (const ResourceId resource : world.resources.ids())
    start[resource] = terms.number(problem.levels[resource]);
  const auto first = membership.layersFor(0, problem.progress.facts, problem.progress.facts);
  out.push_back({Obligation::Kind::Start, 0, problem.from, kNo<EdgeId>, kTrue,
                 terms.negation(membership.inside(first, problem.from, start))});

  for (std::size_t index = 0; index < invariant.layers.size(); ++index) {
    const Layer& layer = invariant.layers[index];
    LayerEncoder encoder(problem, layer, index, membership, terms, out);
    for (const VertexId vertex : world.vertices.ids()) {
      if (layer.fronts[vertex].empty()) continue;
      deadline.check();
      encoder.encodeVertex(vertex);
    }
  }
  return out;
}

}  // namespace smtroid

#include "solver/relax/layers.h"

#include <algorithm>
#include <deque>
#include <map>
#include <set>

#include "solver/plan/way_back.h"
#include "solver/relax/covered_layers.h"
#include "solver/relax/first_layer.h"
#include "solver/search/marked_edges.h"

namespace smtroid {
namespace {

/// Labels and vertices, over all layers.
constexpr std::size_t kMostStored = 6'000'000;
constexpr std::size_t kLabelsInADeadEnd = 6'000;

class LayerBuilder {
 public:
  LayerBuilder(const SearchContext& context, const LayerPolicy& policy)
      : context_(context),
        problem_(context.problem()),
        world_(context.world()),
        policy_(policy),
        borrowed_(context.memory(), world_, IfUnmodelled::Pass),
        search_(context, Search::Order::Richest) {}

  /// It begins with the first layer, unless that is null.
  std::variant<Invariant, Escape, Thinned> build(const FirstLayer* first) && {
    Pending layer = start();
    if (first != nullptr ? takeOver(*first, layer) : grow(layer)) return trace();
    record(layer);
    if (growPending(0)) return trace();
    if (policy_.thinsFirst && search_.hasBeenCrowded()) return Thinned();
    dropCoveredLayers(world_, invariant_);
    return std::move(invariant_);
  }

  /// For a target that is never met. Null if it comes to a step whose effects are not known.
  /// It starts with what is `inherited`, and an escape's detours to that have no routes.
  std::shared_ptr<const FirstLayer> firstLayer(
      const std::vector<LayerHistory::Absorbed>& inherited) && {
    Pending layer = start();
    for (const LayerHistory::Absorbed& one : inherited) {
      for (const FactId fact : one.gains) layer.may.insert(fact);
    }
    if (grow(layer)) return nullptr;
    std::vector<LayerHistory::Absorbed>& own = history_.front().absorbed;
    own.insert(own.begin(), inherited.begin(), inherited.end());
    return std::make_shared<const FirstLayer>(
        FirstLayer{problem_, policy_.exactness, policy_.thinsFirst, std::move(search_),
                   std::move(history_.front()), std::move(exits_), inherited.size()});
  }

  /// Absorbs what it meets on the way, and gives up before it has cost much.
  std::optional<Escape> headForTheTarget() && {
    constexpr int kRounds = 10;
    constexpr std::size_t kLabelsInARound = 80;
    Guide guide(context_, Guide::Hopes::OpeningsAndFlags);
    if (!guide.leadTo(guide.placesToMeet(problem_.targets.front()), {&problem_.from, 1},
                      {.margin = WorldIndex::kDoorCost}))
      return std::nullopt;
    Pending layer = start();
    setOut(layer);
    search_.steerBy(guide);
    for (int round = 0; round < kRounds; ++round) {
      if (resume(layer) || searchOn(layer, Depth::TradeOffs, kLabelsInARound)) return trace();
      absorb(layer);
    }
    return std::nullopt;
  }

 private:
  enum class Depth { NewPlaces, TradeOffs };
  using Origin = LayerHistory::Origin;
  using Seed = LayerHistory::Seed;
  using Exit = LayerHistory::Exit;
  struct Pending {
    std::size_t targetsMet;
    IdSet<FactId> must;
    IdSet<FactId> may;
    std::vector<Seed> seeds;
    /// What leads into it from the layer before.
    Exit entrance{};
  };

  Pending start() const {
    const IdSet<FactId>& facts = problem_.progress.facts;
    IdSet<FactId> may = facts;
    may.insertAll(policy_.foregone);
    return {0, facts, may, {{problem_.from, problem_.levels, {}}}};
  }

  /// Leaves so many of the oldest. Returns whether the last target has been met.
  bool growPending(std::size_t left) {
    while (pending_.size() > left) {
      Pending next = std::move(pending_.back());
      pending_.pop_back();
      std::erase_if(next.seeds, [&](const Seed& seed) { return isCovered(next, seed); });
      if (next.seeds.empty() || join(next) || closeOff(next)) continue;
      if (grow(next)) return true;
      record(next);
    }
    return false;
  }

  bool hasManyLayers() const {
    return !absorbsAll_ && invariant_.layers.size() >= context_.effort().largeWorld.layers;
  }

  /// All that lies beyond a point of no return would be searched again for each subset of the
  /// progress before it. Mostly that makes no difference there, and one layer does for every
  /// subset.
  bool join(const Pending& layer) {
    if (!hasManyLayers() || keptApart_.contains(layer.entrance)) return false;
    Pending joined = layer;
    for (std::size_t at = 0; at < entrances_.size(); ++at) {
      if (entrances_[at] != layer.entrance) continue;
      const Layer& earlier = invariant_.layers[at];
      joined.may.insertAll(earlier.may);
      for (const FactId fact : joined.must.without(earlier.must)) joined.must.erase(fact);
    }
    if (joined.may == layer.may && joined.must == layer.must) return false;
    if (staysInside(std::move(joined))) return true;
    keptApart_.insert(layer.entrance);
    return false;
  }

  /// Far from a refill every door and pickup is one-way, and each subset of them would get a layer.
  /// But mostly that is in a dead end, which stays one even if all its progress is absorbed.
  bool closeOff(const Pending& layer) {
    if (!hasManyLayers()) return false;
    absorbsAll_ = true;
    givesUpAt_ = search_.effort() + kLabelsInADeadEnd;
    const bool isDeadEnd = staysInside(layer);
    absorbsAll_ = false;
    givesUpAt_ = SIZE_MAX;
    return isDeadEnd;
  }

  /// Grows it and all that follows. If that meets the last target, none of it is kept.
  bool staysInside(Pending layer) {
    const std::size_t layers = invariant_.layers.size();
    const std::size_t waiting = pending_.size();
    const std::size_t stored = stored_;
    pending_.push_back(std::move(layer));
    if (!growPending(waiting)) return true;
    pending_.resize(waiting);
    history_.resize(layers);
    entrances_.resize(layers);
    invariant_.layers.resize(layers);
    stored_ = stored;
    return false;
  }

  bool isCovered(const Pending& state, const Seed& seed) const {
    return std::ranges::any_of(invariant_.layers, [&](const Layer& layer) {
      return layer.targetsMet == state.targetsMet && state.must.includes(layer.must) &&
             layer.may.includes(state.may) && frontCovers(layer.fronts[seed.vertex], seed.levels);
    });
  }

  void setOut(const Pending& layer) {
    search_.clear();
    full_ = fullLevels(world_, problem_.mostWith(layer.may));
    if (policy_.exactness) search_.keepFull(*policy_.exactness, full_);
    atTarget_.clear();
    history_.emplace_back();
    if (wayBack_) wayBack_->dropAnchors();
    anchored_ = false;
    for (const Seed& seed : layer.seeds) {
      const LabelId id = search_.offer(seed.vertex, seed.levels);
      if (id != kNo<LabelId>) history_.back().origins[id] = seed.origin;
    }
  }

  Levels slack() const {
    return policy_.thinsFirst ? crowdSlack(world_, evaluator_.most()) : Levels();
  }

  /// Searches and absorbs until nothing changes. Returns whether the last target has been met.
  bool grow(Pending& layer) {
    setOut(layer);
    for (bool absorbed = true; absorbed || fillUp();) {
      if (resume(layer)) return true;
      // More progress tends to beat the trade-offs, so look for it before working through them.
      for (const Depth depth : {Depth::NewPlaces, Depth::TradeOffs}) {
        if (searchOn(layer, depth)) return true;
        absorbed = absorb(layer);
        if (absorbed) break;
      }
    }
    return false;
  }

  /// The same, where all that is left to do is to look for the target.
  bool takeOver(const FirstLayer& first, Pending& layer) {
    search_.copyFrom(first.search);
    history_.push_back(first.history);
    exits_ = first.exits;
    layer.may = first.history.may;
    evaluator_.assume(problem_.leastWith(layer.must), problem_.mostWith(layer.may));
    search_.setSlack(slack());
    const IdSet<StepId>& steps = problem_.targets.front().steps;
    const bool bySteps = !steps.empty();
    const auto hits = [&](const Edge& edge) { return steps.contains(edge.step); };
    const auto onHit = [&](LabelId from, EdgeId edge, const Front& front) {
      return take(layer, from, edge, front);
    };
    for (const LabelId id : search_.labels().ids()) {
      // The oldest label has the route that counts on least, even if it has been beaten since.
      if (!search_.labels()[id].live && problem_.targets.size() > 1) continue;
      if (meetAt(layer, id) || (bySteps && search_.tryEdges(id, hits, evaluator_, onHit))) {
        forgetWhatCameLater();
        return true;
      }
    }
    return false;
  }

  /// Progress that was made after the escape's last label would be suspected for nothing, unless
  /// the last step tests it.
  void forgetWhatCameLater() {
    const Origin& end = escape_.origin;
    const RequirementId last = end.edge != kNo<EdgeId> ? world_.edges()[end.edge].requirement
                                                       : problem_.targets.front().test;
    LayerHistory& history = history_.back();
    const auto later = std::ranges::upper_bound(history.absorbed, indexOf(end.label), {},
                                                &LayerHistory::Absorbed::labels);
    if (later == history.absorbed.end() || context_.index().factsTested[last] != 0) return;
    history.may = later->may;
    history.absorbed.erase(later, history.absorbed.end());
  }

  /// Returns whether the pools that are kept full have grown. That takes a whole new search, so it
  /// waits until nothing else is left.
  bool fillUp() {
    const Levels full = fullLevels(world_, evaluator_.most());
    if (!policy_.exactness || std::exchange(full_, full) == full) return false;
    search_.keepFull(*policy_.exactness, full);
    search_.requeueAll();
    return true;
  }

  // Each of these returns whether the last target has been met, with `escape_` saying where.

  bool resume(const Pending& layer) {
    evaluator_.assume(problem_.leastWith(layer.must), problem_.mostWith(layer.may));
    search_.setSlack(slack());
    history_.back().may = layer.may;
    exits_.clear();
    const bool testChanged =
        std::ranges::count(evaluator_.changed(), problem_.targets[layer.targetsMet].test) > 0;
    std::vector<LabelId> again = std::exchange(atTarget_, {});
    if (testChanged) {
      again.clear();
      for (const LabelId id : search_.labels().ids()) again.push_back(id);
    }
    return std::ranges::any_of(
               again, [&](LabelId id) { return search_.labels()[id].live && meetAt(layer, id); }) ||
           search_.resume(evaluator_, [&](LabelId from, EdgeId edge, const Front& front) {
             return take(layer, from, edge, front);
           });
  }

  bool searchOn(const Pending& layer, Depth depth, std::size_t labels = SIZE_MAX) {
    const auto onMarked = [&](LabelId from, EdgeId edge, const Front& front) {
      return take(layer, from, edge, front);
    };
    while (labels-- > 0 && (depth == Depth::TradeOffs || !search_.onlyTradeOffsLeft())) {
      const auto id = search_.next();
      if (!id) break;
      if (meetAt(layer, *id) || search_.expand(*id, evaluator_, onMarked) ||
          search_.effort() > givesUpAt_)
        return true;
    }
    return false;
  }

  bool meetAt(const Pending& layer, LabelId id) {
    const Label& label = search_.labels()[id];
    if (!SearchContext::meets(problem_.targets[layer.targetsMet], label.vertex, label.levels,
                              evaluator_))
      return false;
    escape_ = {label.vertex, label.levels, {history_.size() - 1, id}};
    exits_[{layer.targetsMet + 1, {}}].push_back(escape_);
    atTarget_.push_back(id);
    return layer.targetsMet + 1 == problem_.targets.size();
  }

  bool take(const Pending& layer, LabelId from, EdgeId edgeId, Front front) {
    const Edge& edge = world_.edges()[edgeId];
    const Step& step = world_.steps[edge.step];
    const std::vector<FactId> gains = newFacts(step, layer.may);
    const bool picksUp = problem_.pickups && !step.collects.empty();
    if (picksUp && !gains.empty()) {
      applyPickups(context_, step, evaluator_, mostAfter(gains), front);
    } else if (picksUp) {
      applyPickups(context_, step, evaluator_, evaluator_.most(), front);
    }
    const bool hit = problem_.targets[layer.targetsMet].steps.contains(edge.step);
    const bool last = layer.targetsMet + 1 == problem_.targets.size();
    escape_ = {edge.to, front.front(), {history_.size() - 1, from, edgeId}};
    if (step.unbounded || (hit && last)) return true;
    // The exits are gathered afresh in each round, and a pickup gives more as the capacity grows.
    if (picksUp || hit || !gains.empty()) search_.defer(from, edgeId);
    if (gains.empty() && !hit) {
      search_.follow(from, edgeId, front);
      return false;
    }
    std::vector<Seed>& seeds = exits_[{layer.targetsMet + (hit ? 1 : 0), gains}];
    for (const Levels& levels : front) seeds.push_back({edge.to, levels, escape_.origin});
    return false;
  }

  std::vector<FactId> newFacts(const Step& step, const IdSet<FactId>& may) const {
    std::vector<FactId> gains;
    problem_.forEachFact(step, [&](FactId fact) {
      if (!may.contains(fact)) gains.push_back(fact);
    });
    return gains;
  }

  Progress mostAfter(const std::vector<FactId>& gains) const {
    Progress most = evaluator_.most();
    for (const FactId fact : gains) most.gain(world_, problem_.placement, fact);
    return most;
  }

  bool tracks(const Pending& layer, FactId fact) const {
    const IdSet<FactId>& group = policy_.trackedUntilOne;
    const auto isInGroup = [&](FactId held) { return group.contains(held); };
    return policy_.tracked.contains(fact) ||
           (isInGroup(fact) && std::ranges::none_of(layer.must.members(), isInGroup));
  }

  /// Returns whether it added anything to the facts that the layer may hold.
  bool absorb(Pending& layer) {
    if (wayBack_) wayBack_->forgetDeadEnds();
    bool absorbed = false;
    for (const auto& [key, seeds] : exits_) {
      const auto& [targetsMet, gains] = key;
      const auto isTracked = [&](FactId fact) { return tracks(layer, fact); };
      if (targetsMet != layer.targetsMet || std::ranges::any_of(gains, isTracked)) continue;
      if (!absorbsAll_ && !hasWayBack(layer, gains, seeds)) continue;
      std::vector<FactId> added;
      for (const FactId fact : gains) {
        if (layer.may.insert(fact)) added.push_back(fact);
      }
      if (added.empty()) continue;
      absorbed = true;
      // A door can also be opened on the way out at speed, with nothing beyond to come in by.
      const Seed& best = *std::ranges::max_element(seeds, {}, [&](const Seed& seed) {
        return std::pair(context_.index().standing[seed.vertex], context_.wealth(seed.levels));
      });
      history_.back().absorbed.push_back(
          {std::move(added), best, history_.back().may, search_.labels().size()});
    }
    return absorbed;
  }

  bool hasWayBack(const Pending& layer, const std::vector<FactId>& gains,
                  const std::vector<Seed>& seeds) {
    if (!wayBack_) {
      wayBack_.emplace(context_);
      returning_.emplace(context_.memory(), world_, IfUnmodelled::Pass);
    }
    if (!anchored_) {
      for (const Seed& seed : layer.seeds) wayBack_->addAnchor(seed.vertex, seed.levels);
      anchored_ = true;
    }
    IdSet<FactId> may = layer.may;
    for (const FactId fact : gains) may.insert(fact);
    Evaluator& evaluator = **returning_;
    evaluator.assume(evaluator_.least(), problem_.mostWith(may));
    const auto expand = [&](Search& search, LabelId id) {
      expandExactly(context_, search, id, evaluator, [&](LabelId from, EdgeId edge, Front front) {
        if (!newFacts(world_.stepOf(edge), may).empty()) return false;
        applyPickups(context_, world_.stepOf(edge), evaluator, evaluator.most(), front);
        search.follow(from, edge, front);
        return false;
      });
    };
    std::map<VertexId, Front> starts;
    for (const Seed& seed : seeds) addToFront(starts[seed.vertex], seed.levels);
    return std::ranges::any_of(starts, [&](const auto& start) {
      return wayBack_->deadEndAround(start.first) == nullptr &&
             wayBack_->exists(start.first, start.second, expand);
    });
  }

  /// Also queues its exits.
  void record(const Pending& layer) {
    stored_ += world_.vertices.size() + search_.labels().size();
    if (stored_ > kMostStored) throw Interrupted("the proof would need too many cases");
    history_.back().labels = search_.labels();
    Layer done{layer.targetsMet, layer.must, layer.may, search_.fronts()};
    invariant_.layers.push_back(std::move(done));
    entrances_.push_back(layer.entrance);

    for (auto& [key, seeds] : exits_) {
      Pending next{key.first, layer.must, layer.may, std::move(seeds), key};
      for (const FactId fact : key.second) {
        next.may.insert(fact);
        if (tracks(layer, fact)) next.must.insert(fact);
      }
      if (policy_.keepsRoomsApart && key.first != layer.targetsMet) {
        queueByRoom(std::move(next));
      } else {
        pending_.push_back(std::move(next));
      }
    }
  }

  void queueByRoom(Pending layer) {
    std::map<RoomId, std::vector<Seed>> byRoom;
    for (const Seed& seed : layer.seeds) byRoom[world_.roomOf(seed.vertex)].push_back(seed);
    for (auto& [room, seeds] : byRoom) {
      layer.seeds = std::move(seeds);
      pending_.push_back(layer);
    }
  }

  Escape trace() {
    history_.back().labels = search_.labels();
    return traceEscape(world_, std::move(history_), escape_);
  }

  const SearchContext& context_;
  const Problem& problem_;
  const World& world_;
  const LayerPolicy& policy_;
  BorrowedEvaluator borrowed_;
  Evaluator& evaluator_ = *borrowed_;
  Search search_;
  /// What the search takes for full pools.
  Levels full_;
  /// Made when first needed, which the closure never does.
  std::optional<WayBack> wayBack_;
  std::optional<BorrowedEvaluator> returning_;
  bool anchored_ = false;
  bool absorbsAll_ = policy_.absorbAll;
  /// Past this effort of the search, a supposed dead end counts as having met the last target.
  std::size_t givesUpAt_ = SIZE_MAX;

  std::vector<Pending> pending_;
  /// The labels that meet the layer's target.
  std::vector<LabelId> atTarget_;
  LayerHistory::Exits exits_;
  Seed escape_{};
  std::vector<LayerHistory> history_;
  Invariant invariant_;
  /// Of each layer.
  std::vector<Exit> entrances_;
  /// Those whose layers met the last target when they were joined.
  std::set<Exit> keptApart_;
  std::size_t stored_ = 0;
};

std::shared_ptr<const FirstLayer> firstLayerFor(const SearchContext& context,
                                                const LayerPolicy& policy) {
  if (!FirstLayer::suits(context, policy)) return nullptr;
  // To gain the pickups round by round is most of the work, and is the same whatever is tracked.
  const auto untracked = context.problem().pickups && !policy.tracked.empty()
                             ? firstLayerFor(context, {.absorbAll = true,
                                                       .sharesFirstLayer = true,
                                                       .thinsFirst = policy.thinsFirst})
                             : nullptr;
  std::vector<LayerHistory::Absorbed> inherited;
  if (untracked) inherited = untracked->absorbedBefore(policy.tracked);
  std::shared_ptr<const FirstLayer> first = FirstLayer::recall(context, policy, inherited.size());
  if (!first) {
    const Problem aimless = context.problem().aimedAt({Target()});
    const SearchContext own(aimless, context.effort());
    first = LayerBuilder(own, policy).firstLayer(inherited);
  }
  if (first) FirstLayer::remember(context, first);
  return first;
}

}  // namespace

std::variant<Invariant, Escape, Thinned> sketchLayers(const SearchContext& context,
                                                      const LayerPolicy& policy) {
  const std::shared_ptr<const FirstLayer> first = firstLayerFor(context, policy);
  return LayerBuilder(context, policy).build(first.get());
}

std::variant<Invariant, Escape> buildLayers(const SearchContext& context,
                                            const LayerPolicy& policy) {
  auto built = sketchLayers(context, policy);
  if (std::holds_alternative<Thinned>(built)) built = sketchLayers(context, policy.whole());
  if (auto* escape = std::get_if<Escape>(&built)) return std::move(*escape);
  return std::get<Invariant>(std::move(built));
}

void prepareFirstLayer(const SearchContext& context, const LayerPolicy& policy) {
  firstLayerFor(context, policy);
}

std::optional<Escape> straightEscape(const SearchContext& context) {
  return LayerBuilder(context, {.absorbAll = true}).headForTheTarget();
}

std::optional<Invariant> invariantBy(const SearchContext& context, const LayerPolicy& policy) {
  auto layers = buildLayers(context, policy);
  auto* invariant = std::get_if<Invariant>(&layers);
  return invariant != nullptr ? std::optional(std::move(*invariant)) : std::nullopt;
}

}  // namespace smtroid

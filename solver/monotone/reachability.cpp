#include "solver/monotone/reachability.h"

#include <algorithm>

namespace smtroid {

/// Follows each thing back to what first made it so. That came earlier, so the trail ends.
class Reachability::Tracer {
 public:
  explicit Tracer(const Reachability& reachable)
      : reachable_(reachable), world_(*reachable.world_) {}

  void need(RequirementId id) {
    if (requirements_.insert(id)) pendingRequirements_.push_back(id);
  }

  void need(VertexId vertex) {
    while (vertices_.insert(vertex) && reachable_.arrivals_[vertex] != kNo<EdgeId>) {
      const Edge& edge = world_.edges()[reachable_.arrivals_[vertex]];
      need(edge.requirement);
      vertex = edge.from;
    }
  }

  void need(FactId fact) {
    const EdgeId edge = reachable_.gainedBy_[fact];
    if (edge == kNo<EdgeId> || !facts_.insert(fact)) return;
    support_.gains.push_back(edge);
    need(world_.edges()[edge].requirement);
    need(world_.edges()[edge].from);
  }

  Support finish() && {
    while (!pendingRequirements_.empty()) {
      const RequirementId id = pendingRequirements_.back();
      pendingRequirements_.pop_back();
      const Requirement& requirement = world_.requirements[id];
      if (const auto* item = std::get_if<HasItem>(&requirement)) {
        needItems(*item);
      } else if (const auto* fact = std::get_if<HasFact>(&requirement)) {
        need(fact->fact);
      } else if (std::holds_alternative<AnyOf>(requirement)) {
        // With a planted fault, the trail can lead to one that never opened.
        const RequirementId cause = reachable_.gates_.cause(id);
        if (cause != kNo<RequirementId>) need(cause);
      } else {
        for (const RequirementId part : childrenOf(requirement)) need(part);
      }
    }
    return std::move(support_);
  }

 private:
  void needItems(const HasItem& test) {
    int granted = 0;
    for (const Pickup& pickup : reachable_.pickups_) {
      if (pickup.item != test.item) continue;
      if (pickup.before >= test.count) break;
      if (pickup.fact == kNo<FactId>) {
        granted += std::min(pickup.count, test.count - pickup.before);
      } else {
        need(pickup.fact);
      }
    }
    if (granted > 0) support_.granted[test.item] = std::max(support_.granted[test.item], granted);
  }

  const Reachability& reachable_;
  const World& world_;
  IdSet<RequirementId> requirements_;
  IdSet<VertexId> vertices_;
  IdSet<FactId> facts_;
  std::vector<RequirementId> pendingRequirements_;
  Support support_;
};

Reachability::Reachability(const Problem& problem, const IdSet<FactId>* only)
    : problem_(&problem),
      world_(problem.world),
      only_(only),
      gates_(*world_, problem.progressAtMost ? *problem.progressAtMost : problem.progress),
      order_(world_->vertices.size(), 0),
      arrivals_(world_->vertices.size(), kNo<EdgeId>),
      gainedBy_(world_->facts.size(), kNo<EdgeId>) {
  // What is reached from the hub can be reached again and again, so that is preferred.
  arrive(gates_.wiring().hub, kNo<EdgeId>);
  spread();
  comesBack_ = reaches(problem.from);
  arrive(problem.from, kNo<EdgeId>);
  spread();
}

void Reachability::grant(ItemId item, int count) {
  pickUp(item, count, kNo<FactId>);
  spread();
}

void Reachability::grant(FactId fact) {
  if (gates_.addFact(fact)) pickUp(problem_->itemOf(fact), 1, kNo<FactId>);
  spread();
}

bool Reachability::isOpen(EdgeId edge) const {
  return reaches(world_->edges()[edge].from) && gates_.holds(world_->edges()[edge].requirement);
}

void Reachability::arrive(VertexId vertex, EdgeId edge) {
  if (reaches(vertex)) return;
  order_[vertex] = ++reached_;
  arrivals_[vertex] = edge;
  for (const EdgeId id : gates_.wiring().leaving[vertex]) {
    if (gates_.holds(world_->edges()[id].requirement)) pending_.push_back(id);
  }
}

void Reachability::take(EdgeId id) {
  const Edge& edge = world_->edges()[id];
  if (edge.from != edge.to) {
    if (!problem_->avoided.contains(edge.step)) arrive(edge.to, id);
    return;
  }
  if (!problem_->allows(edge.step)) return;
  problem_->forEachFact(world_->steps[edge.step], [&](FactId fact) {
    if ((only_ != nullptr && !only_->contains(fact)) || !gates_.addFact(fact)) return;
    gainedBy_[fact] = id;
    pickUp(problem_->itemOf(fact), 1, fact);
  });
}

void Reachability::pickUp(ItemId item, int count, FactId fact) {
  if (item == kNo<ItemId> || count <= 0 || gates_.wiring().itemTests[item].empty()) return;
  pickups_.push_back({item, gates_.count(item), count, fact});
  gates_.addItem(item, count);
}

void Reachability::spread() {
  for (std::size_t next = 0;; ++next) {
    for (RequirementId id{}; (id = gates_.nextOpened()) != kNo<RequirementId>;) {
      for (const EdgeId edge : gates_.wiring().waiting[id]) {
        if (reaches(world_->edges()[edge].from)) pending_.push_back(edge);
      }
    }
    if (next == pending_.size()) break;
    take(pending_[next]);
  }
  pending_.clear();
}

/// The one that was reached first.
Reachability::Meeting Reachability::meetingOf(const Target& target) const {
  Meeting best;
  const auto offer = [&](VertexId vertex, EdgeId edge) {
    if (best.vertex == kNo<VertexId> || order_[vertex] < order_[best.vertex]) best = {vertex, edge};
  };
  if (gates_.holds(target.test)) {
    for (const VertexId vertex : target.vertices.members()) {
      if (reaches(vertex)) offer(vertex, kNo<EdgeId>);
    }
  }
  for (const StepId step : target.steps.members()) {
    if (!problem_->allows(step)) continue;
    for (const EdgeId edge : gates_.wiring().edgesOf[step]) {
      if (isOpen(edge)) offer(world_->edges()[edge].from, edge);
    }
  }
  return best;
}

std::size_t Reachability::countMet(std::span<const Target> targets) const {
  const auto unmet = std::ranges::find_if(
      targets, [&](const Target& target) { return meetingOf(target).vertex == kNo<VertexId>; });
  return static_cast<std::size_t>(unmet - targets.begin());
}

Reachability::Support Reachability::supportOf(std::span<const Target> targets,
                                              std::span<const FactId> facts) const {
  Tracer tracer(*this);
  for (const Target& target : targets) {
    const auto [vertex, edge] = meetingOf(target);
    tracer.need(vertex);
    tracer.need(edge == kNo<EdgeId> ? target.test : world_->edges()[edge].requirement);
  }
  for (const FactId fact : facts) tracer.need(fact);
  return std::move(tracer).finish();
}

Invariant Reachability::invariant() const {
  Layer layer{0, problem_->progress.facts, gates_.facts(), Fronts(order_.size())};
  const std::vector<Levels> front(1);
  for (const VertexId vertex : order_.ids()) {
    if (reaches(vertex)) layer.fronts.set(vertex, front);
  }
  Invariant invariant;
  for (const std::size_t met = countMet(problem_->targets); layer.targetsMet < met;
       ++layer.targetsMet) {
    invariant.layers.push_back(layer);
  }
  invariant.layers.push_back(std::move(layer));
  return invariant;
}

}  // namespace smtroid

#include "encode/invariant/invariant_terms.h"

#include <algorithm>
#include <map>

namespace smtroid {
namespace {

class FrontTerms final : public InvariantTerms {
 public:
  FrontTerms(const Problem& problem, const Invariant& invariant, StateTerms& state, Terms& terms)
      : world_(*problem.world), invariant_(invariant), state_(state), terms_(terms) {
    for (const Layer& layer : invariant.layers) {
      std::vector<TermId> denied;
      for (const FactId fact : world_.facts.ids()) {
        if (!layer.may.contains(fact)) denied.push_back(terms.negation(state.hasFact(fact)));
      }
      LayerTerms& made = layers_.emplace_back(LayerTerms{terms.all(denied)});
      made.facts = terms.all({made.denied, allOf(layer.must)});
      const Levels capacity = problem.mostWith(layer.may).capacity;
      for (const ResourceId id : world_.resources.ids()) {
        if (capacity[id] == 0) made.absent.insert(id);
      }
      made.fronts.resize(layer.fronts.positions());
      for (const VertexId vertex : world_.vertices.ids()) {
        const std::vector<Levels>& front = layer.fronts[vertex];
        Formulas::value_type*& known = made.fronts[layer.fronts.positionOf(vertex)];
        if (known == nullptr && !front.empty())
          known = &*fronts_.try_emplace(withoutIdleBounds(front, capacity)).first;
      }
    }
  }

  std::size_t layers() const override { return layers_.size(); }
  std::size_t targetsMet(std::size_t layer) const override {
    return invariant_.layers[layer].targetsMet;
  }

  TermId facts(std::size_t index, std::span<const FactId> gained) override {
    const Layer& layer = invariant_.layers[index];
    if (!std::ranges::all_of(gained, [&](FactId fact) { return layer.may.contains(fact); }))
      return kFalse;
    if (std::ranges::none_of(gained, [&](FactId fact) { return layer.must.contains(fact); }))
      return layers_[index].facts;
    IdSet<FactId> left = layer.must;
    for (const FactId fact : gained) left.erase(fact);
    return terms_.all({layers_[index].denied, allOf(left)});
  }

  TermId at(std::size_t layer, VertexId vertex, std::span<const FactId> /*unused*/,
            const LevelTerms& levels) override {
    Formulas::value_type* front =
        layers_[layer].fronts[invariant_.layers[layer].fronts.positionOf(vertex)];
    if (front == nullptr) return kFalse;
    const auto [entry, isNew] = front->second.try_emplace(levels);
    if (isNew) entry->second = under(front->first, levels);
    return entry->second;
  }

  IdSet<ResourceId> absentFrom(std::size_t layer) const override { return layers_[layer].absent; }

  IdSet<ResourceId> emptyAt(std::size_t layer, VertexId vertex) const override {
    IdSet<ResourceId> empty;
    for (const ResourceId id : world_.resources.ids()) {
      if (std::ranges::all_of(invariant_.layers[layer].fronts[vertex],
                              [&](const Levels& label) { return label[id] == 0; }))
        empty.insert(id);
    }
    return empty;
  }

 private:
  /// Each distinct front, with the formulas made of it so far.
  using Formulas = std::map<std::vector<Levels>, std::map<LevelTerms, TermId>>;
  struct LayerTerms {
    TermId denied;
    TermId facts = kTrue;
    IdSet<ResourceId> absent{};
    /// By position. Null for an empty one.
    std::vector<Formulas::value_type*> fronts{};
  };

  TermId allOf(const IdSet<FactId>& facts) {
    std::vector<TermId> held;
    for (const FactId fact : facts.members()) held.push_back(state_.hasFact(fact));
    return terms_.all(held);
  }

  /// A bound at the layer's greatest capacity is likely to say nothing, so it becomes kMaxLevel and
  /// is left out. That only changes which formula is checked.
  std::vector<Levels> withoutIdleBounds(std::vector<Levels> front, const Levels& capacity) const {
    for (Levels& label : front) {
      for (const ResourceId id : world_.resources.ids()) {
        if (label[id] >= capacity[id]) label.set(id, kMaxLevel);
      }
    }
    std::ranges::sort(front);
    return front;
  }

  TermId under(const std::vector<Levels>& front, const LevelTerms& levels) {
    std::vector<TermId> options;
    std::vector<TermId> bounds;
    for (const Levels& label : front) {
      bounds.clear();
      for (const ResourceId id : world_.resources.ids()) {
        if (label[id] < kMaxLevel) bounds.push_back(terms_.atMost(levels[id], label[id]));
      }
      options.push_back(terms_.all(bounds));
    }
    return terms_.any(options);
  }

  const World& world_;
  const Invariant& invariant_;
  StateTerms& state_;
  Terms& terms_;
  std::vector<LayerTerms> layers_;
  Formulas fronts_;
};

}  // namespace

std::unique_ptr<InvariantTerms> InvariantTerms::of(const Problem& problem,
                                                   const Invariant& invariant, StateTerms& state,
                                                   Terms& terms) {
  return std::make_unique<FrontTerms>(problem, invariant, state, terms);
}

}  // namespace smtroid

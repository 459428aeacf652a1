#include "solver/search/guide.h"

#include <algorithm>

#include "region/support/lists.h"
#include "region/support/overloaded.h"

namespace smtroid {
namespace {

/// A bit for each capacity, one for all facts, one for all tricks, and the rest shared among the
/// equipment.
using Tested = std::uint32_t;
constexpr Tested kFacts = Tested{1} << kMaxResources;
constexpr Tested kTricks = kFacts << 1U;
constexpr std::size_t kEquipmentBits = 32 - kMaxResources - 2;

Tested bitOf(const World& world, ItemId item) {
  const bool equipment = world.items[item].kind == Item::Kind::Equipment;
  return equipment ? kTricks << (1 + indexOf(item) % kEquipmentBits) : kTricks;
}

Tested bitOf(ResourceId resource) {
  return indexOf(resource) < kMaxResources ? Tested{1} << indexOf(resource) : 0;
}

Tested testedBy(const World& world, const Requirement& leaf) {
  const Overloaded bits{[&](const HasItem& r) { return bitOf(world, r.item); },
                        // Anything may be what it takes to open a door.
                        [](const HasFact& /*unused*/) { return ~Tested{0}; },
                        [](const HasCapacity& r) { return bitOf(r.resource); },
                        [](const AtLeast& r) { return bitOf(r.resource) | bitOf(r.plus); },
                        [](const Spend& r) { return bitOf(r.resource) | bitOf(r.backup); },
                        [](const auto& /*unused*/) { return Tested{0}; }};
  return std::visit(bits, leaf);
}

IdVector<RequirementId, Tested> testedByEach(const World& world) {
  IdVector<RequirementId, Tested> tested(world.requirements.size());
  // A requirement's parts come before it in the pool.
  for (const RequirementId id : tested.ids()) {
    tested[id] = testedBy(world, world.requirements[id]);
    for (const RequirementId part : childrenOf(world.requirements[id])) tested[id] |= tested[part];
  }
  return tested;
}

}  // namespace

Guide::Guide(const SearchContext& context, Hopes hopes)
    : context_(context),
      world_(context.world()),
      index_(context.index()),
      tested_(world_.derived().get([&] { return testedByEach(world_); })),
      edgesInto_(edgesInto(world_)),
      hopes_(hopes),
      held_(context.problem().progress),
      tiers_(tested_.size(), Tier::Unknown),
      costs_(world_.vertices.size(), kNoWay) {}

void Guide::assume(const Progress& held) {
  if (held == held_) return;
  Tested changed = kFacts;
  for (const ItemId item : world_.items.ids()) {
    if (held.items[item] != held_.items[item]) changed |= bitOf(world_, item);
  }
  for (const ResourceId id : world_.resources.ids()) {
    if (held.capacity[id] != held_.capacity[id]) changed |= bitOf(id);
  }
  held_ = held;
  std::erase_if(known_, [&](const auto& one) {
    const bool isStale = (one.second & changed) != 0;
    if (isStale) tiers_[one.first] = Tier::Unknown;
    return isStale;
  });
}

Guide::Tier Guide::workOut(RequirementId id) {
  using Kind = WorldIndex::Node::Kind;
  const Kind kind = index_.nodes[id].kind;
  if (tested_[id] != 0) known_.emplace_back(id, tested_[id]);
  if (kind == Kind::Leaf) return tiers_[id] = tierOfLeaf(world_.requirements[id]);
  const Tier decisive = kind == Kind::All ? Tier::Barred : Tier::Lowest;
  Tier tier = kind == Kind::All ? Tier::Lowest : Tier::Barred;
  for (const RequirementId part : index_.childrenOf(id)) {
    tier = kind == Kind::All ? std::max(tier, tierOf(part)) : std::min(tier, tierOf(part));
    if (tier == decisive) break;
  }
  return tiers_[id] = tier;
}

Guide::Tier Guide::tierOfLeaf(const Requirement& leaf) {
  const auto test = [](bool passes) { return passes ? Tier::Lowest : Tier::Barred; };
  const auto room = [&](ResourceId id) { return id == kNo<ResourceId> ? 0 : held_.capacity[id]; };
  const Overloaded judge{
      [&](const HasItem& r) {
        const bool has = held_.items[r.item] >= r.count;
        if (r.sense == Sense::Fails) return test(!has);
        return has ? static_cast<Tier>(world_.items[r.item].tier) : Tier::Barred;
      },
      [&](const HasFact& r) {
        const bool has = held_.facts.contains(r.fact);
        return test(r.sense == Sense::Holds ? has || couldGain(r.fact) : !has);
      },
      [&](const HasCapacity& r) {
        return test((room(r.resource) >= r.amount) == (r.sense == Sense::Holds));
      },
      [&](const AtLeast& r) { return test(room(r.resource) + room(r.plus) >= r.amount); },
      [&](const Spend& r) { return test(room(r.resource) + room(r.backup) >= r.amount + r.floor); },
      [](const Unmodelled& /*unused*/) { return Tier::Barred; },
      [](const auto& /*unused*/) { return Tier::Lowest; }};
  return std::visit(judge, leaf);
}

bool Guide::couldGain(FactId fact) {
  const auto gains = [&](StepId step) {
    const std::vector<FactId>& sets = world_.steps[step].sets;
    return !sets.empty() &&
           (hopes_ == Hopes::OpeningsAndFlags ||
            world_.facts[sets.front()].kind != Fact::Kind::Flag) &&
           std::ranges::any_of(index_.edgesOf[step],
                               [&](const Edge& edge) { return allows(edge); });
  };
  // What is concluded while the answer is still open may be too hopeful, but never too gloomy.
  if (!gaining_.insert(fact)) return true;
  const bool could = std::ranges::any_of(index_.stepsGaining[fact], gains);
  gaining_.erase(fact);
  return could;
}

std::vector<VertexId> Guide::startsOf(const std::vector<StepId>& steps) {
  std::vector<VertexId> starts;
  for (const StepId step : steps) {
    for (const Edge& edge : index_.edgesOf[step]) {
      if (allows(edge)) starts.push_back(edge.from);
    }
  }
  return starts;
}

std::vector<VertexId> Guide::placesToMeet(const Target& target) {
  std::vector<VertexId> places = startsOf(target.steps.members());
  if (allows(target.test)) append(places, target.vertices.members());
  return places;
}

void Guide::comeTo(VertexId vertex, int cost) {
  costs_[vertex] = cost;
  const auto ring = static_cast<std::size_t>(cost);
  if (ring >= rings_.size()) rings_.resize(2 * ring + 1);
  rings_[ring].push_back(vertex);
}

void Guide::goBackFrom(VertexId vertex) {
  ++measured_;
  const int arriving = costs_[vertex] + index_.costOfComingTo(vertex);
  for (const Edge& edge : edgesInto_[vertex]) {
    if (costs_[edge.from] <= arriving || !allows(edge)) continue;
    const int cost = arriving + static_cast<int>(tiers_[edge.requirement]);
    if (cost < costs_[edge.from]) comeTo(edge.from, cost);
  }
}

bool Guide::leadTo(std::span<const VertexId> ends, std::span<const VertexId> starts,
                   const Extent& extent) {
  for (std::vector<VertexId>& ring : rings_) {
    for (const VertexId vertex : ring) costs_[vertex] = kNoWay;
    ring.clear();
  }
  for (const VertexId end : ends) {
    if (costs_[end] > 0) comeTo(end, 0);
  }
  measuredTo_ = leastCost_ = kNoWay;
  // Rings are added meanwhile, but only later ones get more vertices.
  for (std::size_t ring = 0; ring < rings_.size(); ++ring) {
    const auto cost = static_cast<int>(ring);
    if (rings_[ring].empty()) continue;
    for (const VertexId start : starts) leastCost_ = std::min(leastCost_, costs_[start]);
    if (cost >= std::min(extent.bound, leastCost_ + extent.margin)) {
      measuredTo_ = cost;
      break;
    }
    for (const VertexId vertex : std::span(rings_[ring])) {
      const bool leavesRoom = extent.withinRoom && cost > 0 && index_.standing[vertex] == 0;
      if (costs_[vertex] == cost && !leavesRoom) goBackFrom(vertex);
    }
  }
  return leastCost_ < extent.bound;
}

}  // namespace smtroid

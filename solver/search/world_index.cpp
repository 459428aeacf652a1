#include "solver/search/world_index.h"

#include <algorithm>

#include "region/support/overloaded.h"

namespace smtroid {

WorldIndex::WorldIndex(const World& world)
    : itemTests(world.items.size()),
      factTests(world.facts.size()),
      capacityReaders(world.resources.size()),
      edgesWith(world.requirements.size(), world.edges().ids(),
                [&](EdgeId id) { return world.edges()[id].requirement; }),
      edgesOf(world.steps.size(), world.edges(), &Edge::step),
      stepsGaining(world.facts.size()) {
  nodes.reserve(world.requirements.size());
  // A requirement's parts come before it in the pool.
  for (const RequirementId id : world.requirements.ids()) {
    const Requirement& requirement = world.requirements[id];
    Node node{.firstChild = static_cast<std::uint32_t>(children.size())};
    if (std::holds_alternative<AllOf>(requirement)) node.kind = Node::Kind::All;
    if (std::holds_alternative<AnyOf>(requirement)) node.kind = Node::Kind::Any;
    if (node.kind == Node::Kind::Leaf) addLeaf(world, id, node);
    const auto* test = std::get_if<HasFact>(&requirement);
    FactMask tested = test != nullptr ? maskOf(world, test->fact) : 0;
    for (const RequirementId child : smtroid::childrenOf(requirement)) {
      children.push_back(child);
      ++node.children;
      tested |= factsTested[child];
      node.mayGain = node.mayGain || nodes[child].mayGain;
    }
    nodes.add(node);
    factsTested.add(tested);
  }
  addSpends(world);
  for (const VertexId id : world.vertices.ids()) {
    roomOf.add(world.roomOf(id));
    standing.add(world.vertices[id].standing ? 1 : 0);
  }
  for (const StepId id : world.steps.ids()) addStep(world, id);
}

void WorldIndex::addStep(const World& world, StepId id) {
  const Step& step = world.steps[id];
  if (!step.sets.empty() || !step.collects.empty() || step.unbounded) eventful.push_back(id);
  if (step.kind == Step::Kind::Take) takes.push_back(id);
  for (const FactId fact : step.sets) stepsGaining[fact].push_back(id);
  for (const LocationId collected : step.collects) {
    const Location& location = world.locations[collected];
    stepsGaining[location.emptied].push_back(id);
    if (location.forfeited != kNo<FactId>) stepsGaining[location.forfeited].push_back(id);
  }
}

void WorldIndex::addSpends(const World& world) {
  std::vector<std::tuple<ResourceId, ResourceId, int, int, RequirementId>> all;
  for (const RequirementId id : nodes.ids()) {
    const auto* r =
        nodes[id].kind == Node::Kind::Leaf ? std::get_if<Spend>(&world.requirements[id]) : nullptr;
    if (r != nullptr && indexOf(r->resource) < world.resources.size())
      all.emplace_back(r->resource, r->backup, r->amount + r->floor, r->floor, id);
  }
  std::ranges::sort(all);
  for (const auto& [resource, backup, room, floor, id] : all) {
    if (spends.empty() || spends.back().resource != resource || spends.back().backup != backup)
      spends.push_back({resource, backup});
    spends.back().highestFloor = std::max(spends.back().highestFloor, floor);
    spends.back().takes.push_back(room);
    spends.back().ids.push_back(id);
  }
}

void WorldIndex::addLeaf(const World& world, RequirementId id, Node& node) {
  const auto reads = [&](ResourceId first, ResourceId second = kNo<ResourceId>) {
    // What lowering a farm leaves in the pool may name resources that the world lacks.
    for (const ResourceId resource : {first, second}) {
      if (indexOf(resource) < capacityReaders.size()) capacityReaders[resource].push_back(id);
    }
  };
  const auto gains = [&](ResourceId first, ResourceId second = kNo<ResourceId>) {
    reads(first, second);
    node.mayGain = true;
  };
  const Overloaded add{[](const AllOf&) {},
                       [](const AnyOf&) {},
                       [&](const HasItem& r) {
                         itemTests[r.item].push_back(id);
                         if (r.sense == Sense::Fails) unwantedItems.insert(r.item);
                       },
                       [&](const HasFact& r) {
                         factTests[r.fact].push_back(id);
                         (r.sense == Sense::Holds ? wantedFacts : unwantedFacts).insert(r.fact);
                       },
                       [&](const HasCapacity& r) { reads(r.resource); },
                       [&](const AtLeast& r) { reads(r.resource, r.plus); },
                       [&](const NearlyFull& r) { reads(r.resource, r.plus); },
                       [&](const Spend& r) {
                         node.mayGain = r.backup != kNo<ResourceId> &&
                                        r.floor > world.resources[r.resource].minimum;
                       },
                       [](const Drain&) {},
                       [&](const Cap& r) { reads(r.resource, r.plusCapacityOf); },
                       [&](const Refill& r) {
                         gains(r.resource, r.lessCapacityOf);
                         if (r.lessCapacityOf != kNo<ResourceId>)
                           unwantedCapacities.insert(r.lessCapacityOf);
                       },
                       [&](const Gain& r) { gains(r.resource); },
                       [&](const Transfer& r) { gains(r.resource); },
                       [&](const Replace& r) { gains(r.resource); },
                       [&](const Unmodelled&) {
                         for (const ResourceId resource : world.resources.ids()) reads(resource);
                         node.mayGain = true;
                         unmodelled = id;
                       }};
  std::visit(add, world.requirements[id]);
}

const WorldIndex& WorldIndex::of(const World& world) {
  return world.derived().get([&] { return WorldIndex(world); });
}

IdSet<FactId> factsWantedBy(const World& world, std::vector<RequirementId> requirements) {
  const WorldIndex& index = WorldIndex::of(world);
  std::erase_if(requirements, [&](RequirementId id) { return index.factsTested[id] == 0; });
  IdSet<FactId> facts;
  for (const RequirementId leaf : leavesOf(world.requirements, std::move(requirements))) {
    const auto* test = std::get_if<HasFact>(&world.requirements[leaf]);
    if (test != nullptr && test->sense == Sense::Holds) facts.insert(test->fact);
  }
  return facts;
}

const Grouped<VertexId, Edge>& edgesInto(const World& world) {
  return world.derived().get(
      [&] { return Grouped<VertexId, Edge>(world.vertices.size(), world.edges(), &Edge::to); });
}

}  // namespace smtroid

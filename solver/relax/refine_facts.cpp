#include "solver/relax/refine_facts.h"

#include <algorithm>
#include <map>

#include "region/support/overloaded.h"

namespace smtroid {
namespace {

/// Collects the facts on which a requirement's optimistic and exact readings could differ.
enum class Suspicion { Tested, Any };

class Suspects {
 public:
  Suspects(const SearchContext& context, const Progress& held, const IdSet<FactId>& may)
      : context_(context), held_(held), doubtful_(may.without(context.problem().progress.facts)) {
    optimist_.assume(context.problem().progress, context.problem().mostWith(may));
  }

  void inRequirement(RequirementId id) {
    if (!seen_.insert(id) || !optimist_.mayPass(id)) return;
    const Requirement& requirement = context_.world().requirements[id];
    for (const RequirementId child : childrenOf(requirement)) inRequirement(child);
    std::visit(
        Overloaded{[](const AllOf&) {}, [](const AnyOf&) {}, [](const Unmodelled&) {},
                   [&](const HasFact& test) {
                     add(tests_, test.sense, [&](FactId fact) { return fact == test.fact; });
                   },
                   [&](const HasItem& test) {
                     if ((held_.items[test.item] >= test.count) == (test.sense == Sense::Holds))
                       return;
                     add(tests_, test.sense,
                         [&](FactId fact) { return context_.problem().itemOf(fact) == test.item; });
                   },
                   [&](const HasCapacity& test) { addRaising(test.resource, test.sense); },
                   [&](const NearlyFull& test) {
                     addRaising(test.resource, Sense::Fails);
                     addRaising(test.plus, Sense::Fails);
                   },
                   [&](const auto& change) { addRaising(change.resource, Sense::Holds); }},
        requirement);
  }

  void inPickups(const Step& step) {
    context_.problem().forEachFact(step, [&](FactId fact) {
      if (context_.problem().itemOf(fact) != kNo<ItemId>)
        capacities_.insert(capacities_.begin(), fact);
    });
  }

  void addRaising(ResourceId resource, Sense sense) {
    add(capacities_, sense, [&](FactId fact) {
      const ItemId item = context_.problem().itemOf(fact);
      return item != kNo<ItemId> && resource != kNo<ResourceId> &&
             context_.world().items[item].resource == resource;
    });
  }

  /// A failed test is a surer sign than a capacity, and anything is better than giving up.
  std::optional<FactId> first(const IdSet<FactId>& tracked, Suspicion suspicion) const {
    for (const std::vector<FactId>* facts : {&tests_, &capacities_, &doubtful_}) {
      if (facts == &doubtful_ && suspicion != Suspicion::Any) break;
      for (const FactId fact : *facts) {
        if (!tracked.contains(fact)) return fact;
      }
    }
    return std::nullopt;
  }

 private:
  /// For a positive test, the facts that were counted on but not held; for a negative one, the
  /// held.
  template <class Predicate>
  void add(std::vector<FactId>& suspects, Sense sense, Predicate concerns) {
    for (const FactId fact : doubtful_) {
      if (held_.facts.contains(fact) == (sense == Sense::Fails) && concerns(fact))
        suspects.push_back(fact);
    }
  }

  const SearchContext& context_;
  const Progress& held_;
  Evaluator optimist_{context_.world(), IfUnmodelled::Pass};
  std::vector<FactId> doubtful_;
  IdSet<RequirementId> seen_;
  std::vector<FactId> tests_;
  std::vector<FactId> capacities_;
};

/// Whether the route, once it has counted on the gains, takes a step that they shut.
bool isShutBy(const std::vector<FactId>& gains, const SearchContext& context, const Escape& escape,
              Evaluator& evaluator) {
  const Problem& problem = context.problem();
  const auto isShut = [&](EdgeId edge) {
    return !evaluator.mayPass(context.world().edges()[edge].requirement);
  };
  IdSet<FactId> may = escape.may;
  IdSet<FactId> must;
  for (const FactId fact : gains) {
    may.erase(fact);
    must.insert(fact);
  }
  evaluator.assume(problem.progress, problem.mostWith(may));
  const auto counted = std::ranges::find_if(escape.route, [&](EdgeId edge) {
    return isShut(edge) || std::ranges::count(context.world().stepOf(edge).sets, gains.front()) > 0;
  });
  if (counted == escape.route.end()) return false;
  evaluator.assume(problem.leastWith(must), problem.mostWith(escape.may));
  return std::any_of(counted + 1, escape.route.end(), isShut);
}

std::optional<FactId> harmAmong(const std::vector<FactId>& gains, const SearchContext& context,
                                const IdSet<FactId>& but) {
  const auto harm = std::ranges::find_if(gains, [&](FactId fact) {
    return context.mayHarm(fact) && context.world().facts[fact].kind == Fact::Kind::Flag &&
           !but.contains(fact);
  });
  return harm == gains.end() ? std::nullopt : std::optional(*harm);
}

bool usesUnmodelled(const World& world, RequirementId id) {
  return std::ranges::any_of(leavesOf(world.requirements, {id}), [&](RequirementId leaf) {
    return std::holds_alternative<Unmodelled>(world.requirements[leaf]);
  });
}

}  // namespace

std::optional<FactId> selfDefeatingHarm(const SearchContext& context, const Escape& escape,
                                        const IdSet<FactId>& but) {
  BorrowedEvaluator evaluator(context.memory(), context.world(), IfUnmodelled::Pass);
  std::vector<const std::vector<FactId>*> gains;
  for (const EdgeId edge : escape.route) gains.push_back(&context.world().stepOf(edge).sets);
  for (const Escape::Detour& detour : escape.detours) gains.push_back(&detour.gains);
  IdSet<FactId> tried = but;
  tried.insertAll(context.problem().progress.facts);
  for (auto together = gains.rbegin(); together != gains.rend(); ++together) {
    const std::optional<FactId> harm = harmAmong(**together, context, tried);
    if (!harm) continue;
    if (isShutBy(**together, context, escape, *evaluator)) return harm;
    tried.insert(*harm);
  }
  return std::nullopt;
}

std::optional<FactId> likeliestHarm(const SearchContext& context, const Escape& escape,
                                    const IdSet<FactId>& but) {
  std::optional<FactId> harm = selfDefeatingHarm(context, escape, but);
  for (auto detour = escape.detours.rbegin(); !harm && detour != escape.detours.rend(); ++detour)
    harm = harmAmong(detour->gains, context, but);
  return harm;
}

IdSet<FactId> pickupsShunnedBy(const SearchContext& context, const Escape& escape) {
  const Problem& problem = context.problem();
  std::map<ItemId, IdSet<FactId>> pickups;
  for (const FactId fact : escape.may.without(problem.progress.facts)) {
    if (problem.itemOf(fact) != kNo<ItemId>) pickups[problem.itemOf(fact)].insert(fact);
  }
  BorrowedEvaluator evaluator(context.memory(), context.world(), IfUnmodelled::Pass);
  const Progress most = problem.mostWith(escape.may);
  const auto isShut = [&](EdgeId edge) {
    return !evaluator->mayPass(context.world().edges()[edge].requirement);
  };
  IdSet<FactId> shunned;
  for (const auto& [item, facts] : pickups) {
    Progress least = problem.leastWith(facts);
    // A location can be emptied only once, which is not what matters here.
    least.facts = problem.progress.facts;
    evaluator->assume(least, most);
    if (std::ranges::any_of(escape.route, isShut)) shunned.insertAll(facts);
  }
  return shunned;
}

std::optional<FactId> factToTrack(const SearchContext& context, const Escape& escape,
                                  const IdSet<FactId>& tracked) {
  const World& world = context.world();
  Walker walker(context);
  Walk walk = walker.start();
  // The step since which the real levels have stayed short of those claimed.
  std::optional<std::pair<std::size_t, Progress>> shortSince;
  std::size_t position = 0;
  for (; position < escape.route.size(); ++position) {
    const Progress before = walk.progress;
    if (!walker.extend(walk, std::span(escape.route).subspan(position, 1))) break;
    if (frontCovers(walk.front, escape.claims[position].after)) {
      shortSince.reset();
    } else if (!shortSince) {
      shortSince.emplace(position, before);
    }
  }

  const auto suspectAt = [&](std::size_t at, const Progress& held, Suspicion suspicion) {
    const bool atTarget = at == escape.route.size();
    Suspects suspects(context, held, atTarget ? escape.may : escape.claims[at].may);
    if (atTarget) {
      for (const Target& target : context.problem().targets) suspects.inRequirement(target.test);
    } else {
      suspects.inRequirement(world.edges()[escape.route[at]].requirement);
      suspects.inPickups(world.stepOf(escape.route[at]));
    }
    return suspects.first(tracked, suspicion);
  };
  const bool failedATest =
      position == escape.route.size() ||
      !walker.evaluator().mayPass(world.edges()[escape.route[position]].requirement);
  std::optional<FactId> suspect;
  if (failedATest) suspect = suspectAt(position, walk.progress, Suspicion::Tested);
  if (!suspect && shortSince)
    suspect = suspectAt(shortSince->first, shortSince->second, Suspicion::Tested);
  if (!suspect) suspect = suspectAt(position, walk.progress, Suspicion::Tested);
  return suspect ? suspect : suspectAt(escape.route.size(), walk.progress, Suspicion::Any);
}

const Step* unmodelledStepAfter(const World& world, const Escape& escape, const Walk& real) {
  if (!world.hasUnmodelled()) return nullptr;
  Evaluator hopeful(world, IfUnmodelled::Pass);
  hopeful.assume(real.progress);
  for (const EdgeId id : escape.route) {
    const Edge& edge = world.edges()[id];
    if (edge.from != real.at || !usesUnmodelled(world, edge.requirement)) continue;
    Front front = real.front;
    hopeful.apply(edge.requirement, front);
    if (!front.empty()) return &world.steps[edge.step];
  }
  return nullptr;
}

void stopTracking(const SearchContext& context, const std::vector<FactId>& facts,
                  LayerPolicy& policy, Invariant& invariant) {
  LayerPolicy looser = policy;
  for (const FactId fact : facts) looser.tracked.erase(fact);
  std::optional<Invariant> simpler = invariantBy(context, looser);
  if (!simpler) return;
  invariant = std::move(*simpler);
  policy = std::move(looser);
}

}  // namespace smtroid

#include "queries/review/audit/any_player.h"

#include <fmt/core.h>

#include <algorithm>

#include "solver/formulas.h"

namespace smtroid::audit {

Refuted refutationOf(const Terms& terms, TermId formula, const std::string& claim,
                     const Request& request) {
  if (!request.scripts) return {1};
  SmtBlock block(terms, std::span(&formula, 1));
  block.require(block.define("exception", formula));
  return {1, smtComment(claim) + std::move(block).ask()};
}

AnyPlayer::AnyPlayer(const World& world, const Request& request, const Deadline& deadline)
    : world_(world), request_(request), deadline_(deadline) {
  std::vector<TermId> bounds;
  for (const ResourceId id : world.resources.ids()) {
    capacities_[id] = terms_.number(world.resources[id].baseCapacity);
  }
  for (const ItemId id : world.items.ids()) {
    const Item& item = world.items[id];
    if (item.resource == kNo<ResourceId>) continue;
    TermId& capacity = capacities_[item.resource];
    capacity = terms_.plus(capacity, terms_.times(packsOf(id), item.amount));
    bounds.push_back(terms_.atLeast(packsOf(id), 0));
    bounds.push_back(terms_.atMost(packsOf(id), mostOf(item)));
  }
  for (const ResourceId id : world.resources.ids()) {
    levels_[id] = terms_.intVariable(world.resources[id].name);
    bounds.push_back(terms_.atLeast(levels_[id], world.resources[id].minimum));
    bounds.push_back(terms_.atMost(levels_[id], capacities_[id]));
  }
  domain_ = terms_.all(bounds);
}

TermId AnyPlayer::packsOf(ItemId item) {
  return terms_.intVariable(fmt::format("item {} {}", indexOf(item), world_.items[item].name));
}

TermId AnyPlayer::hasItem(ItemId item, int count) {
  const Item& info = world_.items[item];
  if (info.resource != kNo<ResourceId>) return terms_.atLeast(packsOf(item), count);
  if (info.implicit || count != 1) return Terms::boolean(count <= 1);
  return terms_.boolVariable(fmt::format("item {} {}", indexOf(item), info.name));
}

TermId AnyPlayer::hasFact(FactId fact) {
  return terms_.boolVariable(fmt::format("fact {} {}", indexOf(fact), world_.facts[fact].name));
}

TermId AnyPlayer::countOf(std::span<const ItemId> items) {
  TermId sum = terms_.number(0);
  for (const ItemId item : items) {
    sum = terms_.plus(sum, world_.items[item].resource != kNo<ResourceId>
                               ? packsOf(item)
                               : terms_.ite(hasItem(item, 1), terms_.number(1), terms_.number(0)));
  }
  return sum;
}

TermId AnyPlayer::counted(const LevelTerms& levels, ResourceId resource) {
  TermId sum = terms_.number(0);
  for (const ResourceId part : countedWith(world_, resource)) sum = terms_.plus(sum, levels[part]);
  return sum;
}

Transition AnyPlayer::encode(RequirementId requirement, const std::string& prefix) {
  return RequirementEncoder(world_, terms_, *this, prefix).encode(requirement, levels_);
}

SmtSolver& AnyPlayer::solver() {
  if (!solver_) solver_.emplace(terms_, deadline_).add(domain_);
  return *solver_;
}

AnyPlayer::Inquiry::~Inquiry() {
  try {
    if (told_ > 0) player_.solver().pop();
  } catch (const Interrupted&) {
    player_.solver_.reset();
  }
}

bool AnyPlayer::Inquiry::satisfiable() {
  player_.deadline_.check();
  if (std::ranges::count(formulas_, kFalse) > 0) return false;
  SmtSolver& solver = player_.solver();
  if (told_ == 0) solver.push();
  while (told_ < formulas_.size()) solver.add(formulas_[told_++]);
  return solver.satisfiable();
}

Player AnyPlayer::Inquiry::example(const Mentions& mentions) {
  const World& world = player_.world_;
  SmtSolver& solver = player_.solver();
  Player example = playerWith(world, {}, {});
  for (const ItemId item : mentions.items) {
    const auto count = solver.valueOf(player_.countOf(std::span(&item, 1)));
    example.progress.addItem(world, item, static_cast<int>(count));
  }
  for (const FactId fact : mentions.facts) {
    if (solver.holds(player_.hasFact(fact))) example.progress.facts.insert(fact);
  }
  for (const ResourceId resource : world.resources.ids()) {
    example.levels.set(resource, static_cast<int>(solver.valueOf(player_.levels_[resource])));
  }
  return example;
}

TermId AnyPlayer::Inquiry::valueOf(TermId variable) {
  Terms& terms = player_.terms_;
  return isBoolean(terms, variable) ? Terms::boolean(player_.solver().holds(variable))
                                    : terms.number(player_.solver().valueOf(variable));
}

Refuted AnyPlayer::Inquiry::refuted(const std::string& claim) {
  if (std::ranges::count(formulas_, kFalse) > 0) return {};
  const TermId whole = player_.terms_.all({player_.domain_, player_.terms_.all(formulas_)});
  return refutationOf(player_.terms_, whole, claim, player_.request_);
}

}  // namespace smtroid::audit

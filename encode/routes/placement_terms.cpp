#include "encode/routes/placement_terms.h"

#include <fmt/core.h>

#include <algorithm>

namespace smtroid {

void Tally::add(Terms& terms, TermId formula) {
  if (most() < limit_) reached_.push_back(kFalse);
  for (int count = most(); count > 0; --count) {
    TermId& reached = reached_[static_cast<std::size_t>(count - 1)];
    reached = terms.any({reached, terms.all({atLeast(count - 1), formula})});
  }
}

TermId Tally::atLeast(int count) const {
  if (count <= 0) return kTrue;
  return count > most() ? kFalse : reached_[static_cast<std::size_t>(count - 1)];
}

PlacementTerms::PlacementTerms(Terms& terms, const World& world,
                               const std::vector<HintConstraint>& constraints,
                               const ItemCounts& pool)
    : terms_(terms), world_(world), candidates_(world.locations.size()) {
  std::vector<TermId> rules;
  rules.reserve(constraints.size());
  for (const HintConstraint& constraint : constraints)
    rules.push_back(encode(constraint, rules.size()));
  for (const Candidates& here : candidates_) {
    Tally items(2);
    for (const auto& [item, lies] : here) items.add(terms, lies);
    rules.push_back(terms.negation(items.atLeast(2)));
  }
  for (auto& [item, most] : mostKnown_) {
    const int supply = pool.contains(item) ? pool.at(item) : 0;
    if (most > supply) rules.push_back(terms.negation(liesOutside(item, supply + 1, {})));
    most = std::min(most, supply);
  }
  consistent_ = terms.all(rules);
}

TermId PlacementTerms::encode(const HintConstraint& constraint, std::size_t number) {
  Tally meant(constraint.count + 1);
  for (const ItemId item : constraint.kinds) {
    mostKnown_[item] += constraint.count;
    for (const LocationId location : constraint.locations) {
      if (constraint.homes != nullptr && !(*constraint.homes)[item].contains(location)) continue;
      const TermId means =
          terms_.boolVariable(fmt::format("hint {} means {} at {} ({})", number + 1,
                                          item == kNo<ItemId> ? "nothing" : world_.items[item].name,
                                          world_.nameOf(location), indexOf(location)));
      meant.add(terms_, means);
      TermId& lies = candidates_[location].try_emplace(item, kFalse).first->second;
      lies = terms_.any({lies, means});
    }
  }
  return terms_.all({meant.atLeast(constraint.atMost ? 0 : constraint.count),
                     terms_.negation(meant.atLeast(constraint.count + 1))});
}

TermId PlacementTerms::is(const Placement& known) const {
  std::vector<TermId> matches;
  for (const LocationId location : candidates_.ids()) {
    if (known[location] != kNo<ItemId> && !candidates_[location].contains(known[location]))
      return kFalse;
    for (const auto& [item, lies] : candidates_[location]) {
      if (item == kNo<ItemId>) continue;
      matches.push_back(known[location] == item ? lies : terms_.negation(lies));
    }
  }
  return terms_.all(matches);
}

TermId PlacementTerms::liesOutside(ItemId item, int count,
                                   const IdSet<LocationId>& locations) const {
  Tally outside(count);
  for (const LocationId location : candidates_.ids()) {
    if (!locations.contains(location) && candidates_[location].contains(item)) {
      outside.add(terms_, candidates_[location].at(item));
    }
  }
  return outside.atLeast(count);
}

}  // namespace smtroid

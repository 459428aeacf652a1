#include "solver/spacer/horn_merge.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/strong_components.hpp>
#include <map>
#include <set>

namespace smtroid {

MergedSystem::MergedSystem(const HornSystem& original)
    : original_(original),
      walksInto_(original.relations),
      groupOf_(original.relations),
      merged_{original.state, original.domain} {
  boost::adjacency_list<> walks(original.relations);
  for (std::size_t index = 0; index < original.clauses.size(); ++index) {
    const HornClause& clause = original.clauses[index];
    if (clause.from && clause.to && clause.condition == kTrue && clause.after == original.state) {
      walksInto_[*clause.to].push_back(index);
      boost::add_edge(*clause.from, *clause.to, walks);
    }
  }
  merged_.relations = boost::strong_components(walks, groupOf_.data());

  std::set<HornClause> seen;
  for (std::size_t index = 0; index < original.clauses.size(); ++index) {
    HornClause clause = original.clauses[index];
    if (clause.from) clause.from = groupOf_[*clause.from];
    if (clause.to) clause.to = groupOf_[*clause.to];
    const bool idle = clause.from && clause.from == clause.to && clause.after == original.state;
    if (idle || !seen.insert(clause).second) continue;
    merged_.clauses.push_back(std::move(clause));
    sources_.push_back(index);
  }
}

HornTrace MergedSystem::expand(const HornTrace& trace) const {
  HornTrace whole;
  std::optional<std::size_t> at;
  for (const std::size_t index : trace.clauses) {
    const HornClause& clause = original_.clauses[sources_[index]];
    if (at && clause.from) {
      for (const std::size_t step : walk(*at, *clause.from)) whole.clauses.push_back(step);
    }
    whole.clauses.push_back(sources_[index]);
    at = clause.to;
  }
  return whole;
}

HornSolution MergedSystem::expand(const HornSolution& solution) const {
  HornSolution whole;
  for (const std::size_t group : groupOf_) whole.formulas.push_back(solution.formulas[group]);
  return whole;
}

std::vector<std::size_t> MergedSystem::walk(std::size_t from, std::size_t to) const {
  std::map<std::size_t, std::size_t> firstClause;
  std::vector<std::size_t> queue = {to};
  for (std::size_t next = 0; next < queue.size(); ++next) {
    for (const std::size_t index : walksInto_[queue[next]]) {
      const std::size_t source = *original_.clauses[index].from;
      if (source != to && firstClause.emplace(source, index).second) queue.push_back(source);
    }
  }
  std::vector<std::size_t> clauses;
  for (std::size_t at = from; firstClause.contains(at);
       at = *original_.clauses[clauses.back()].to) {
    clauses.push_back(firstClause[at]);
  }
  return clauses;
}

}  // namespace smtroid

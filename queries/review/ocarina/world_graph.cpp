#include "queries/review/ocarina/world_graph.h"

#include "queries/review/ocarina/rule_prover.h"

namespace smtroid::ocarina::review {

Definitions definitionsOf(const RuleBook& book, Inputs& inputs,
                          const std::function<TermId(const Access&, const std::string&)>& encode) {
  using Kind = Input::Kind;
  Terms& terms = inputs.terms();
  std::map<TermId, std::vector<TermId>> ways;
  for (const std::string& age : kAges) {
    for (const Origin& region : book.regions)
      ways[inputs.termFor({Kind::Region, region.region, age})];
    ways[inputs.termFor({Kind::Region, kRootRegion, age})] = {kTrue};
    for (const Access& access : book.accesses) {
      Input node{Kind::Region, access.name, age};
      if (access.type == Access::Type::Event) node = {Kind::Held, identifierOf(access.name)};
      if (access.type == Access::Type::Location) node = {Kind::Location, access.name};
      const TermId there = inputs.termFor({Kind::Region, access.origin.region, age});
      ways[inputs.termFor(node)].push_back(terms.all({there, encode(access, age)}));
    }
  }
  // Settings can give these two at the start.
  for (const std::string event : {"Epona", "Scarecrow_Song"}) {
    if (!book.events.contains(event)) continue;
    ways[inputs.termFor({Kind::Held, event})].push_back(
        inputs.termFor({Kind::Condition, event + " from the start"}));
  }
  Definitions definitions;
  for (const auto& [node, options] : ways) definitions[node] = terms.any(options);
  for (const TermId variable : inputs.variablesOf(formulasOf(definitions))) {
    if (inputs[variable].kind == Kind::Region) definitions.try_emplace(variable, kFalse);
  }
  return definitions;
}

std::vector<TermId> formulasOf(const Definitions& definitions) {
  std::vector<TermId> formulas;
  for (const auto& [node, formula] : definitions) formulas.insert(formulas.end(), {node, formula});
  return formulas;
}

Closure::Closure(const Terms& terms, const Definitions& definitions)
    : terms_(terms),
      order_(subtermsOf(terms, formulasOf(definitions))),
      users_(terms.size()),
      defined_(terms.size()) {
  for (const auto& [node, formula] : definitions) {
    nodes_.push_back(node);
    defined_[formula].push_back(node);
    aboutNodes_.insert(node);
  }
  for (const TermId id : order_) {
    for (const TermId part : terms[id].arguments) {
      if (!aboutNodes_.contains(part)) continue;
      if (terms[id].op != Term::Op::And && terms[id].op != Term::Op::Or) {
        throw Interrupted("a rule counts or denies an event");
      }
      aboutNodes_.insert(id);
      users_[part].push_back(id);
    }
  }
}

Values Closure::evaluated(Values values) const {
  for (const TermId id : order_) values[id] = valueFrom(terms_, id, values);
  return values;
}

Values Closure::reachedWith(Values values) const {
  for (const TermId node : nodes_) values[node] = 0;
  return spread(evaluated(std::move(values)), kNo<TermId>);
}

Values Closure::reachedAtBestWithout(TermId barred) const {
  Values values(terms_.size());
  for (const TermId id : order_)
    values[id] =
        aboutNodes_.contains(id) ? valueFrom(terms_, id, values) : static_cast<int>(id != kFalse);
  return spread(std::move(values), barred);
}

Values Closure::spread(Values values, TermId barred) const {
  std::vector<TermId> open;
  for (const TermId id : order_) {
    if (values[id] != 0 && !defined_[id].empty()) open.push_back(id);
  }
  while (!open.empty()) {
    const TermId id = open.back();
    open.pop_back();
    for (const TermId node : defined_[id]) {
      if (node != barred && std::exchange(values[node], 1) == 0) open.push_back(node);
    }
    for (const TermId user : users_[id]) {
      if (values[user] != 0 || valueFrom(terms_, user, values) == 0) continue;
      values[user] = 1;
      open.push_back(user);
    }
  }
  return values;
}

}  // namespace smtroid::ocarina::review

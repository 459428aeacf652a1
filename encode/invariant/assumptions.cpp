#include "encode/invariant/assumptions.h"

#include <boost/property_map/property_map.hpp>
// It needs the one above.
#include <boost/pending/disjoint_sets.hpp>

#include "region/model/id_set.h"

namespace smtroid {
namespace {

/// Terms fall into classes that have no variable in common.
class VariableClasses {
 public:
  explicit VariableClasses(const Terms& terms) : terms_(terms), sets_(terms.size()) {}

  void add(TermId root) {
    for (std::vector<TermId> pending = {root}; !pending.empty();) {
      const TermId id = pending.back();
      pending.pop_back();
      if (!seen_.insert(id)) continue;
      for (const TermId argument : terms_[id].arguments) {
        join(id, argument);
        pending.push_back(argument);
      }
    }
  }
  void join(TermId first, TermId second) {
    if (!isConstant(second)) sets_.union_set(indexOf(first), indexOf(second));
  }
  bool areJoined(TermId first, TermId second) {
    return sets_.find_set(indexOf(first)) == sets_.find_set(indexOf(second));
  }
  bool isConstant(TermId id) const {
    return terms_[id].op == Term::Op::Boolean || terms_[id].op == Term::Op::Number;
  }

 private:
  const Terms& terms_;
  boost::disjoint_sets_with_storage<> sets_;
  IdSet<TermId> seen_;
};

}  // namespace

Assumptions::Assumptions(const Obligations& obligations) : given_(obligations.given) {
  const Terms& terms = obligations.terms;
  VariableClasses classes(terms);
  const auto split = [&](TermId assumed) {
    const Term& term = terms[assumed];
    std::vector<TermId>& parts = parts_[assumed] = {assumed};
    if (term.op == Term::Op::And) parts.assign(term.arguments.begin(), term.arguments.end());
    for (const TermId part : parts) classes.add(part);
  };
  split(obligations.meanings);
  // No term is joined to a constant, so this one can stand for the obligations.
  constexpr TermId kAsked = kTrue;
  for (const Obligations::Group& group : obligations.groups) {
    split(group.assumed);
    for (const Obligation& obligation : group.all) {
      classes.add(obligation.failure);
      classes.join(kAsked, obligation.failure);
    }
  }
  for (const Given& given : given_) {
    const TermId other = given.value == kNo<TermId> ? given.range : given.value;
    classes.add(other);
    classes.join(given.variable, other);
  }
  const auto isIdle = [&](TermId id) {
    return !classes.isConstant(id) && !classes.areJoined(id, kAsked);
  };
  std::erase_if(given_, [&](const Given& given) { return isIdle(given.variable); });
  for (auto& entry : parts_) std::erase_if(entry.second, isIdle);
}

}  // namespace smtroid

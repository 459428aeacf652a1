#include "encode/horn/formula_invariant.h"

#include <algorithm>
#include <set>

#include "solver/smt/term_walk.h"

namespace smtroid {
namespace {

/// The formulas speak only of what the clauses let change, so it adds that the rest stays.
class FormulaTerms final : public InvariantTerms {
 public:
  FormulaTerms(const Problem& problem, const FormulaInvariant& invariant, StateTerms& state,
               Terms& terms)
      : problem_(problem), world_(*problem.world), state_(state), terms_(terms) {
    const std::vector<TermId> variables =
        encodeClauses(problem, Purpose::Refute, terms, {}).system.state;
    changing_.insert(variables.begin(), variables.end());
    for (const auto& [stage, formula] : invariant.formulas) {
      formulas_[stage] = copyInto(terms, invariant.terms, formula, [&](TermId variable) {
        // A saved formula may name anything, and must not get hold of a step's choices.
        if (changing_.contains(variable)) return variable;
        return isBoolean(terms, variable) ? kFalse : terms.number(0);
      });
    }
  }

  std::size_t layers() const override { return problem_.targets.size(); }
  std::size_t targetsMet(std::size_t layer) const override { return layer; }

  TermId facts(std::size_t /*unused*/, std::span<const FactId> gained) override {
    std::vector<TermId> staying;
    for (const FactId fact : world_.facts.ids()) {
      if (changing_.contains(state_.hasFact(fact))) continue;
      const bool held = problem_.progress.facts.contains(fact);
      // No step makes a fact false, so one that is gained again was held before.
      const TermId now =
          !held && std::ranges::count(gained, fact) > 0 ? kTrue : state_.hasFact(fact);
      staying.push_back(held ? now : terms_.negation(now));
    }
    return terms_.all(staying);
  }

  TermId at(std::size_t layer, VertexId vertex, std::span<const FactId> gained,
            const LevelTerms& levels) override {
    const auto formula = formulas_.find({layer, vertex});
    if (formula == formulas_.end()) return kFalse;
    std::map<TermId, TermId> values;
    for (const FactId fact : gained) values[state_.hasFact(fact)] = kTrue;
    std::vector<TermId> parts;
    for (const ResourceId id : world_.resources.ids()) {
      values[state_.levels()[id]] = levels[id];
      parts.push_back(changing_.contains(state_.levels()[id])
                          ? terms_.atLeast(levels[id], world_.resources[id].minimum)
                          : terms_.between(levels[id], problem_.levels[id], problem_.levels[id]));
    }
    parts.push_back(substitute(terms_, formula->second, [&](TermId variable) {
      return values.contains(variable) ? values.at(variable) : variable;
    }));
    return terms_.all(parts);
  }

  IdSet<ResourceId> emptyAt(std::size_t /*unused*/, VertexId /*unused*/) const override {
    return {};
  }

 private:
  const Problem& problem_;
  const World& world_;
  StateTerms& state_;
  Terms& terms_;
  std::set<TermId> changing_;
  std::map<Stage, TermId> formulas_;
};

}  // namespace

std::unique_ptr<InvariantTerms> FormulaInvariant::over(const Problem& problem, StateTerms& state,
                                                       Terms& into) const {
  return std::make_unique<FormulaTerms>(problem, *this, state, into);
}

}  // namespace smtroid

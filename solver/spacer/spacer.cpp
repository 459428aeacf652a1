#include "solver/spacer/spacer.h"

#include <fmt/core.h>

#include <algorithm>
#include <future>
#include <mutex>
#include <sstream>

#include "solver/smt/term_walk.h"
#include "solver/smt/z3_session.h"
#include "solver/spacer/horn_merge.h"
#include "solver/spacer/z3_reader.h"

namespace smtroid {
namespace {

/// A rule's name is this, and then the number of its clause.
constexpr std::string_view kClause = "clause ";

class Spacer {
 public:
  Spacer(Terms& terms, const HornSystem& system, const Deadline& deadline)
      : terms_(terms),
        system_(system),
        session_(terms, deadline),
        context_(session_.context()),
        engine_(context_),
        goal_(context_.function("goal", 0, nullptr, context_.bool_sort())) {}

  std::variant<HornTrace, HornSolution> solve() {
    configure();
    declareRelations();
    for (std::size_t index = 0; index < system_.clauses.size(); ++index) {
      session_.deadline().check();
      addRule(index);
    }
    z3::expr query = goal_();
    const z3::check_result result = engine_.query(query);
    session_.deadline().check();
    if (result == z3::unknown) throw Interrupted("Z3 gave up: " + engine_.reason_unknown());
    if (result == z3::sat) return trace();
    HornSolution solution{std::vector(system_.relations, kTrue)};
    readDefinitions(engine_.get_answer(), solution);
    return solution;
  }

 private:
  void configure() {
    z3::params options(context_);
    options.set("engine", "spacer");
    options.set("ctrl_c", false);
    // These merge and drop rules, after which a counterexample no longer names the steps.
    for (const char* rewrite : {"xform.slice", "xform.inline_linear", "xform.inline_eager",
                                "xform.subsumption_checker", "xform.compress_unbound"}) {
      options.set(rewrite, false);
    }
    engine_.set(options);
  }

  void declareRelations() {
    z3::sort_vector sorts(context_);
    for (const TermId variable : system_.state) {
      sorts.push_back(session_.translate(variable).get_sort());
    }
    engine_.register_relation(goal_);
    for (std::size_t index = 0; index < system_.relations; ++index) {
      relations_.push_back(context_.function(fmt::format("relation {}", index).c_str(), sorts,
                                             context_.bool_sort()));
      engine_.register_relation(relations_.back());
      indexOfRelation_[relations_.back().id()] = index;
    }
  }

  z3::expr_vector translate(const std::vector<TermId>& terms) {
    z3::expr_vector all(context_);
    for (const TermId term : terms) all.push_back(session_.translate(term));
    return all;
  }

  void addRule(std::size_t index) {
    const HornClause& clause = system_.clauses[index];
    std::vector<TermId> roots = system_.state;
    roots.insert(roots.end(), clause.after.begin(), clause.after.end());
    roots.push_back(clause.condition);
    std::vector<TermId> variables = subtermsOf(terms_, roots);
    std::erase_if(variables, [&](TermId id) { return !isVariable(terms_[id]); });

    const z3::expr condition = session_.translate(clause.condition);
    const z3::expr body = clause.from ? relations_[*clause.from](translate(system_.state)) &&
                                            session_.translate(system_.domain) && condition
                                      : condition;
    const z3::expr implication =
        z3::implies(body, clause.to ? relations_[*clause.to](translate(clause.after)) : goal_());
    z3::expr rule = variables.empty() ? implication : z3::forall(translate(variables), implication);
    engine_.add_rule(rule, context_.str_symbol(fmt::format("{}{}", kClause, index).c_str()));
  }

  HornTrace trace() {
    Z3_symbol joined = Z3_fixedpoint_get_rule_names_along_trace(context_, engine_);
    context_.check_error();
    std::istringstream names(z3::symbol(context_, joined).str());
    HornTrace found;
    for (std::string name; std::getline(names, name, ';');) {
      if (name.starts_with(kClause))
        found.clauses.push_back(std::stoul(name.substr(kClause.size())));
    }
    std::ranges::reverse(found.clauses);
    return found;
  }

  /// The answer is a conjunction of (forall (x...) (= (relation x...) formula)).
  void readDefinitions(const z3::expr& answer, HornSolution& solution) {
    if (answer.is_quantifier()) {
      readDefinitions(answer.body(), solution);
    } else if (answer.is_and()) {
      for (unsigned at = 0; at < answer.num_args(); ++at) readDefinitions(answer.arg(at), solution);
    } else if (answer.is_eq() && answer.arg(0).is_app()) {
      const z3::expr head = answer.arg(0);
      const auto relation = indexOfRelation_.find(head.decl().id());
      if (relation == indexOfRelation_.end()) return;
      std::map<unsigned, TermId> variables;
      for (unsigned at = 0; at < head.num_args(); ++at) {
        variables[head.arg(at).id()] = system_.state[at];
      }
      solution.formulas[relation->second] = readZ3Formula(terms_, answer.arg(1), variables);
    }
  }

  Terms& terms_;
  const HornSystem& system_;
  Z3Session session_;
  z3::context& context_;
  z3::fixedpoint engine_;
  z3::func_decl goal_;
  std::vector<z3::func_decl> relations_;
  std::map<unsigned, std::size_t> indexOfRelation_;
};

/// With the terms, to which a solution has added its formulas.
using Solved = std::pair<std::variant<HornTrace, HornSolution>, Terms>;

/// It has its own copy of all that it uses, so it can outlast its caller.
Solved solveAlone(Terms terms, const HornSystem& system,
                  const std::shared_ptr<std::atomic<bool>>& abandoned) {
  const Deadline never;
  const Deadline deadline = never.orOnce(*abandoned);
  try {
    auto answer = Spacer(terms, system, deadline).solve();
    return {std::move(answer), std::move(terms)};
  } catch (const z3::exception& error) {
    rethrowFromZ3(error, deadline);
  }
}

/// Spacer can take ten seconds to stop and to free its gigabytes. Only exit() waits for that.
void letRunOut(std::future<Solved> run) {
  static std::mutex mutex;
  static std::vector<std::future<Solved>> runs;
  const std::lock_guard lock(mutex);
  std::erase_if(runs, [](const std::future<Solved>& one) {
    return one.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
  });
  runs.push_back(std::move(run));
}

}  // namespace

std::variant<HornTrace, HornSolution> solveHorn(Terms& terms, const HornSystem& system,
                                                const Deadline& deadline) {
  constexpr std::chrono::milliseconds kBetweenChecks{20};
  deadline.check();
  const MergedSystem merged(system);
  const auto abandoned = std::make_shared<std::atomic<bool>>(false);
  auto run = std::async(std::launch::async, solveAlone, terms, merged.system(), abandoned);
  try {
    while (run.wait_for(kBetweenChecks) != std::future_status::ready) deadline.check();
  } catch (const Interrupted&) {
    *abandoned = true;
    letRunOut(std::move(run));
    throw;
  }
  Solved solved = run.get();
  terms = std::move(solved.second);
  std::visit([&](auto& found) { found = merged.expand(found); }, solved.first);
  return std::move(solved.first);
}

}  // namespace smtroid

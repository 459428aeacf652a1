// First a player is guessed from each rule that differs. If none shows a difference, Z3 is asked
// for a case, a set of nodes that their rules cannot leave, and a set of ours in which each node
// has a rule that holds. Such a set may rest on a cycle that nothing leads into. Each cycle that
// turns up is ruled out by its loop formula, as in answer set programming, until a case is real or
// none is left.
#include "queries/review/ocarina/reach_change.h"

#include <algorithm>

#include "queries/core/certifier.h"
#include "queries/review/audit/any_player.h"
#include "queries/review/ocarina/rule_prover.h"
#include "region/support/shrink.h"

namespace smtroid::ocarina::review {
namespace {

constexpr int kMostRounds = 40;
constexpr std::size_t kMostGuesses = 40;
/// More than any rule counts.
constexpr int kPlentyOfAnItem = 200;

class SurplusSearch {
 public:
  SurplusSearch(const Definitions& ours, const Definitions& theirs, Inputs& inputs,
                const audit::Request& request)
      : ours_(ours),
        theirs_(theirs),
        inputs_(inputs),
        terms_(inputs.terms()),
        request_(request),
        deadline_(request.deadline()),
        ourClosure_(terms_, ours),
        theirClosure_(terms_, theirs) {
    std::vector<TermId> formulas = formulasOf(ours);
    for (const TermId formula : formulasOf(theirs)) formulas.push_back(formula);
    variables_ = inputs.variablesOf(formulas);
    for (const TermId variable : variables_) {
      if (inputs[variable].kind == Input::Kind::Location) locations_.push_back(variable);
      if (inputs[variable].kind == Input::Kind::Clock) {
        clocks_.push_back(variable);
      } else if (!ours.contains(variable)) {
        free_.push_back(variable);
      }
    }
    for (const auto& [node, formula] : ours) {
      if (formula != theirs.at(node)) changed_.push_back(node);
    }
    std::ranges::stable_sort(free_, {}, [&](TermId one) { return !inputs[one].isPlayers(); });
  }

  std::variant<Surplus, audit::Refuted> run() {
    for (const TermId node : std::span(changed_).first(std::min(changed_.size(), kMostGuesses))) {
      if (const auto found = guessFrom(node)) return describe(*found);
    }
    // Mostly not even a region differs, which is much easier to show.
    stateFirstStepOut();
    for (int round = 0; round < kMostRounds / 4; ++round) {
      const std::optional<Values> model = prover_->find(variables_);
      if (!model) return proof();
      if (!ruleOutCycles(*model)) break;
    }
    stateSurplus();
    for (int round = 0; round < kMostRounds; ++round) {
      const std::optional<Values> model = prover_->find(variables_);
      if (!model) return proof();
      if (const auto found = caseNear(*model)) return describe(*found);
      if (!ruleOutCycles(*model)) break;
    }
    throw Interrupted("the search found neither a difference nor a proof that there is none");
  }

 private:
  void require(TermId formula) {
    required_.push_back(formula);
    prover_->add(formula);
  }

  audit::Refuted proof() {
    return audit::refutationOf(terms_, terms_.all(required_),
                               "The one version reaches no location that the other does not.",
                               request_);
  }

  TermId theirsAt(TermId node) {
    return terms_.boolVariable("other " + terms_.nameOf(terms_[node]));
  }

  template <class Replace>
  TermId withNodes(TermId formula, Replace replace) {
    return substitute(terms_, formula, [&](TermId variable) {
      return ours_.contains(variable) ? replace(variable) : variable;
    });
  }

  /// Begins a question. Each node of ours has a rule that holds, and theirs cannot be left.
  void stateBothSets() {
    prover_.emplace(inputs_, request_, deadline_);
    required_.clear();
    require(inputs_.domainOf(variables_));
    require(terms_.all(clocks_));
    for (const auto& [node, formula] : ours_) {
      require(terms_.implies(node, formula));
      require(terms_.implies(withNodes(theirs_.at(node), [&](TermId one) { return theirsAt(one); }),
                             theirsAt(node)));
    }
  }

  /// Of the nodes that both versions have, take the first that only we reach. Our set is what we
  /// reach before it.
  void stateFirstStepOut() {
    stateBothSets();
    const auto isOnlyOurs = [&](TermId node) {
      return theirs_.at(node) == kFalse && ours_.at(node) != kFalse &&
             inputs_[node].kind != Input::Kind::Location;
    };
    const auto ifShared = [&](TermId node) { return isOnlyOurs(node) ? kFalse : node; };
    std::vector<TermId> steps;
    for (const auto& [node, formula] : ours_) {
      if (isOnlyOurs(node)) continue;
      require(terms_.implies(node, theirsAt(node)));
      if (formula == theirs_.at(node) && formula == withNodes(formula, ifShared)) continue;
      steps.push_back(terms_.all({formula, terms_.negation(theirsAt(node))}));
      if (steps.size() <= kMostGuesses) requireAWayInto(beyond(node));
    }
    require(terms_.any(steps));
  }

  /// The nodes that every way to leads through this one, which therefore come after it.
  std::set<TermId> beyond(TermId node) const {
    const Values without = ourClosure_.reachedAtBestWithout(node);
    std::set<TermId> nodes;
    for (const auto& [other, formula] : ours_) {
      if (other != node && without[other] == 0) nodes.insert(other);
    }
    return nodes;
  }

  /// Our set is all that we reach, and has a location that theirs lacks.
  void stateSurplus() {
    stateBothSets();
    const auto onlyOurs = [&](TermId one) {
      return terms_.all({one, terms_.negation(theirsAt(one))});
    };
    const auto inBoth = [&](TermId one) { return terms_.all({one, theirsAt(one)}); };
    // The first node that only we reach is reached from what both do, by a rule that differs.
    require(terms_.any(mapped(changed_, [&](TermId node) {
      return terms_.all({onlyOurs(node), withNodes(ours_.at(node), inBoth)});
    })));
    require(terms_.any(mapped(locations_, onlyOurs)));
  }

  std::vector<TermId> surplusWith(const Values& values) const {
    const Values ours = ourClosure_.reachedWith(values);
    const Values theirs = theirClosure_.reachedWith(values);
    return filtered(locations_, [&](TermId one) { return ours[one] != 0 && theirs[one] == 0; });
  }

  /// Moves the inputs towards `goal` for as long as the test holds.
  Values pushed(Values values, const std::function<int(TermId)>& goal,
                const std::function<bool(const Values&)>& holds) const {
    const CountList from = mapped(free_, [&](TermId input) { return values[input]; });
    const CountList to = mapped(free_, goal);
    const auto assign = [&](const CountList& counts) -> const Values& {
      deadline_.check();
      for (std::size_t at = 0; at < counts.size(); ++at) values[free_[at]] = counts[at];
      return values;
    };
    return assign(
        pushToward(from, to, [&](const CountList& counts) { return holds(assign(counts)); }));
  }

  /// Gives the player all that the test allows.
  Values enriched(const Values& given, const std::function<bool(const Values&)>& holds) const {
    const auto richest = [&](TermId one) {
      const Input& input = inputs_[one];
      if (input.kind == Input::Kind::Count) return std::max(given[one], kPlentyOfAnItem);
      return input.isPlayers() || input.kind == Input::Kind::Condition ? 1 : given[one];
    };
    return pushed(given, richest, holds);
  }

  /// A player who meets our rule for the node and not theirs, and has all else.
  std::optional<Values> guessFrom(TermId node) {
    const TermId gap =
        terms_.all({ours_.at(node), terms_.negation(theirs_.at(node)), terms_.all(clocks_)});
    if (!guesser_) guesser_.emplace(inputs_, request_, deadline_);
    const std::optional<Values> least = guesser_->caseOf(gap);
    if (!least) return std::nullopt;
    const std::vector<TermId> parts = subtermsOf(terms_, {&gap, 1});
    const Values rich = enriched(*least, [&](Values values) {
      for (const TermId part : parts) values[part] = valueFrom(terms_, part, values);
      return values[gap] != 0;
    });
    if (!surplusWith(rich).empty()) return rich;
    // Their version may have a way round, which a poorer player cannot take.
    const auto reaches = [&](const Values& values) {
      return ourClosure_.reachedWith(values)[node] != 0;
    };
    if (!reaches(rich)) return std::nullopt;
    const Values poor = pushed(
        rich, [&](TermId one) { return (*least)[one]; }, reaches);
    if (theirClosure_.reachedWith(poor)[node] != 0) return std::nullopt;
    const Values barred = enriched(
        poor, [&](const Values& values) { return theirClosure_.reachedWith(values)[node] == 0; });
    return surplusWith(barred).empty() ? std::nullopt : std::optional(barred);
  }

  /// Z3's player seldom gets far, so give them all that keeps their version from one node.
  std::optional<Values> caseNear(const Values& model) const {
    if (!surplusWith(model).empty()) return model;
    const Values theirs = theirClosure_.reachedWith(model);
    for (const std::vector<TermId>* nodes : {&changed_, &locations_}) {
      const auto barred = std::ranges::find_if(
          *nodes, [&](TermId one) { return model[one] != 0 && theirs[one] == 0; });
      if (barred == nodes->end()) continue;
      const Values rich = enriched(model, [&](const Values& values) {
        return theirClosure_.reachedWith(values)[*barred] == 0;
      });
      if (!surplusWith(rich).empty()) return rich;
    }
    return std::nullopt;
  }

  /// The nodes that the node's rule rests on in the model, though they are not reached.
  std::set<TermId> unfoundedFrom(TermId start, const Values& model, const Values& reached) const {
    std::set<TermId> nodes;
    IdSet<TermId> seen;
    for (std::vector<TermId> open = {start}; !open.empty();) {
      const TermId id = open.back();
      open.pop_back();
      if (!seen.insert(id)) continue;
      if (isVariable(terms_[id])) {
        nodes.insert(id);
        open.push_back(ours_.at(id));
      }
      for (const TermId part : terms_[id].arguments) {
        if (model[part] == 0 || reached[part] != 0) continue;
        open.push_back(part);
        if (terms_[id].op == Term::Op::And) break;
      }
    }
    return nodes;
  }

  /// If any node of a set is reached, then one of them is reached from outside the set.
  void requireAWayInto(const std::set<TermId>& nodes) {
    const auto fromOutside = [&](TermId one) { return nodes.contains(one) ? kFalse : one; };
    const auto waysIn =
        mapped(nodes, [&](TermId node) { return withNodes(ours_.at(node), fromOutside); });
    require(
        terms_.implies(terms_.any(std::vector(nodes.begin(), nodes.end())), terms_.any(waysIn)));
  }

  /// Returns whether the model rests on any.
  bool ruleOutCycles(const Values& given) {
    const Values model = ourClosure_.evaluated(given);
    const Values reached = ourClosure_.reachedWith(given);
    std::vector<std::set<TermId>> sets;
    for (const auto& [node, formula] : ours_) {
      if (model[node] != 0 && reached[node] == 0)
        sets.push_back(unfoundedFrom(node, model, reached));
    }
    std::ranges::stable_sort(sets, {}, &std::set<TermId>::size);
    IdSet<TermId> done;
    for (const std::set<TermId>& nodes : sets) {
      if (std::ranges::any_of(nodes, [&](TermId one) { return done.contains(one); })) continue;
      for (const TermId node : nodes) done.insert(node);
      requireAWayInto(nodes);
    }
    return !sets.empty();
  }

  /// That what their version reaches in this case is all that its rules allow.
  audit::Refuted proveClosed(const Values& values) {
    const Values reached = theirClosure_.reachedWith(values);
    std::vector<TermId> given;
    std::vector<TermId> waysOut;
    for (const TermId one : variables_) {
      given.push_back(inputs_[one].isNumber() ? terms_.between(one, reached[one], reached[one])
                      : reached[one] != 0     ? one
                                              : terms_.negation(one));
      if (theirs_.contains(one) && reached[one] == 0) waysOut.push_back(theirs_.at(one));
    }
    const auto proof =
        RuleProver(inputs_, request_, deadline_)
            .refute(terms_.all({terms_.all(given), terms_.any(waysOut)}),
                    "No rule leads this player out of what the other version reaches.");
    if (!proof) throw Rejected("Z3 rejected an invariant");
    return *proof;
  }

  Surplus describe(const Values& found) {
    const TermId location = surplusWith(found).front();
    const TermId domain = inputs_.domainOf(variables_);
    const std::vector<TermId> domainParts = subtermsOf(terms_, {&domain, 1});
    const auto differs = [&](const Values& values) {
      return ourClosure_.reachedWith(values)[location] != 0 &&
             theirClosure_.reachedWith(values)[location] == 0;
    };
    const auto isPossible = [&](Values values) {
      while (values.size() < terms_.size()) values.add(0);
      for (const TermId part : domainParts) values[part] = valueFrom(terms_, part, values);
      return values[domain] != 0;
    };
    const Values least = pushed(
        found, [](TermId /*unused*/) { return 0; },
        [&](const Values& values) { return isPossible(values) && differs(values); });
    const std::vector<TermId> telling = filtered(free_, [&](TermId one) {
      if (least[one] != 0) return true;
      Values flipped = least;
      flipped[one] = 1;
      return !inputs_[one].isPlayers() && isPossible(flipped) && !differs(flipped);
    });
    Surplus surplus{inputs_.witnessOf(telling, least, {}), {}, proveClosed(least)};
    for (const TermId one : surplusWith(least)) surplus.locations.push_back(inputs_[one].name);
    std::ranges::sort(surplus.locations);
    return surplus;
  }

  const Definitions& ours_;
  const Definitions& theirs_;
  Inputs& inputs_;
  Terms& terms_;
  const audit::Request& request_;
  Deadline deadline_;
  Closure ourClosure_;
  Closure theirClosure_;
  std::optional<RuleProver> guesser_;
  std::optional<RuleProver> prover_;
  std::vector<TermId> variables_;
  /// The inputs but the clock, with the player's first.
  std::vector<TermId> free_;
  std::vector<TermId> clocks_;
  std::vector<TermId> locations_;
  /// The nodes whose rules differ.
  std::vector<TermId> changed_;
  std::vector<TermId> required_;
};

}  // namespace

std::variant<Surplus, audit::Refuted> surplusOf(const Definitions& ours, const Definitions& theirs,
                                                Inputs& inputs, const audit::Request& request) {
  return SurplusSearch(ours, theirs, inputs, request).run();
}

}  // namespace smtroid::ocarina::review

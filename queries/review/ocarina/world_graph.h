// A whole version of the logic, with every entrance in its usual place. A node is a region at one
// age, an event or a location. What is reached is the least set of nodes that their rules allow.
#pragma once

#include "queries/review/ocarina/rule_encoder.h"

namespace smtroid::ocarina::review {

inline const std::string kRootRegion = "Root";

/// For each node, when it is reached, as a formula over the inputs and the other nodes.
using Definitions = std::map<TermId, TermId>;

/// `encode` gives an access's rule at one age. It defines each region that a rule names.
Definitions definitionsOf(const RuleBook& book, Inputs& inputs,
                          const std::function<TermId(const Access&, const std::string&)>& encode);
std::vector<TermId> formulasOf(const Definitions& definitions);

/// Works out what is reached in one case, without Z3.
class Closure {
 public:
  /// Throws Interrupted if reaching a node can close a way.
  Closure(const Terms& terms, const Definitions& definitions);

  /// From the inputs' values to those of the nodes and of every part of their rules.
  Values reachedWith(Values values) const;
  /// The same with the nodes' values as they are given.
  Values evaluated(Values values) const;
  /// What could be reached if every test of the inputs passed, and one node were shut.
  Values reachedAtBestWithout(TermId barred) const;

 private:
  Values spread(Values values, TermId barred) const;

  const Terms& terms_;
  std::vector<TermId> nodes_;
  std::vector<TermId> order_;
  IdSet<TermId> aboutNodes_;
  /// For each term, those that it is a part of, and the nodes that it defines.
  IdVector<TermId, std::vector<TermId>> users_;
  IdVector<TermId, std::vector<TermId>> defined_;
};

}  // namespace smtroid::ocarina::review

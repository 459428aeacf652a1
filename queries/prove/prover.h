// Decides whether a statement about goals holds for every choice of what is varied.
//
// Z3 proposes a case in which it could still fail, given the boxes known for each goal. If it holds
// there, the answers that made it hold grow into boxes. If it fails, the same loop goes on strictly
// below that case, so the last counterexample has no other under it.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "queries/core/goal.h"
#include "queries/inventories/goal_boxes.h"

namespace smtroid {

struct Statement {
  std::vector<Goal> goals;
  /// It may compare inventories. Counts and answers then come for the first, and then for the next.
  std::size_t inventories = 1;
  /// Whether it holds, given the counts and whether each goal can be met.
  std::function<TermId(std::span<const TermId> counts, std::span<const TermId> answers, Terms&)>
      formula{};
};

struct Counterexample {
  /// One, or for a comparison the lesser and then the greater.
  std::vector<Inventory> inventories;
  /// The routes and proofs that break the statement.
  std::vector<Evidence> evidence;
  /// False if time ran out while smaller ones were being ruled out.
  bool minimal = true;
};

/// What a statement that has no counterexample rests on.
struct Coverage {
  /// For each goal, the boxes without a route. They have yet to be proved.
  std::vector<std::vector<Box>> gaps;
  /// How many routes Z3 has checked, each for a box.
  std::size_t routes = 0;
  /// In SMT-LIB, that the boxes settle every case.
  std::string argument;
};

/// Throws Interrupted if it finds neither.
std::variant<Coverage, Counterexample> examine(const Statement& statement, const Space& space,
                                               Effort& effort);

}  // namespace smtroid

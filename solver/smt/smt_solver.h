// Z3, behind a wall. Each solver has a context of its own, so several can work on threads.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "region/support/deadline.h"
#include "solver/smt/terms.h"

namespace smtroid {

/// To make a context takes longer than a small proof does. One that has been used before holds no
/// formula, but may find other models, so it is for questions that want none.
enum class Z3Context { Fresh, Reused };

/// Those that wait to be reused take about 20 MB each.
void freeSpareZ3Contexts();

class SmtSolver {
 public:
  /// `terms` may grow between calls, but not during one. Both must outlive the solver.
  SmtSolver(const Terms& terms, const Deadline& deadline, Z3Context context = Z3Context::Fresh);
  SmtSolver(const SmtSolver&) = delete;
  SmtSolver& operator=(const SmtSolver&) = delete;
  ~SmtSolver();

  void add(TermId formula);
  /// Makes the variable a name for the value, as `define-fun` does. Nothing may have used it yet.
  void define(TermId variable, TermId value);
  /// Adds that at least one of the formulas holds.
  void addAny(std::span<const TermId> formulas);
  void push();
  void pop();

  /// Throws Interrupted at the deadline, or if Z3 gives up.
  bool satisfiable();
  /// If what was added cannot hold with all of the formulas, the positions of some that suffice for
  /// that.
  std::optional<std::vector<std::size_t>> conflictAmong(std::span<const TermId> formulas);
  /// In the model that satisfiable() last found.
  bool holds(TermId formula);
  std::int64_t valueOf(TermId term);

  /// Such as "Z3 4.8.12".
  static std::string version();

 private:
  class Backend;
  std::unique_ptr<Backend> backend_;
};

}  // namespace smtroid

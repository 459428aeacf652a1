// The search's own, fast reading of requirements. It is not trusted: the interpreter replays the
// routes that come of it, and Z3 checks the invariants.
#pragma once

#include <boost/container/small_vector.hpp>
#include <span>
#include <vector>

#include "region/progress.h"
#include "solver/level_ops.h"

namespace smtroid {

using Front = boost::container::small_vector<Levels, 4>;

/// Evaluates for the best case of any progress between two bounds, so it is exact when they are
/// equal. A requirement is compiled to its changes of levels, with tests of progress folded away
/// and options that others beat left out, and again only when what it tests changes.
class Evaluator {
 public:
  /// With `unmodelledPasses`, what is not modelled passes and fills every resource.
  Evaluator(const World& world, bool unmodelledPasses);

  /// Returns what changed.
  ProgressMask assume(const Progress& least, const Progress& most);
  ProgressMask assume(const Progress& exactly) { return assume(exactly, exactly); }
  /// Takes the facts as true too, until it is called with none.
  void suppose(std::span<const FactId> facts);

  /// Whether there are any levels at all at which the requirement might pass.
  bool mayPass(RequirementId requirement) { return compile(requirement).shape != Shape::Fails; }
  /// Replaces the front by what the requirement can make of it.
  void apply(RequirementId requirement, Front& front) { run(compile(requirement), front); }

  const Progress& least() const { return least_; }
  const Progress& most() const { return most_; }

 private:
  enum class Shape : std::uint8_t { Uncompiled, Fails, Ops, Sequence, Choice };
  /// A range of `ops_`, or of `parts_`. No ops at all is free.
  struct Program {
    Shape shape = Shape::Uncompiled;
    std::uint32_t first = 0;
    std::uint32_t size = 0;
  };
  using Programs = boost::container::small_vector<Program, 16>;

  Program compile(RequirementId id) {
    const Program known = programs_[id];
    return known.shape != Shape::Uncompiled && supposedMask_ == 0 ? known : compileSlowly(id);
  }
  Program compileSlowly(RequirementId id);
  Program compilePrimitive(const Requirement& requirement);
  Program compileAll(const AllOf& all);
  Program compileAny(const AnyOf& any);
  Program compileUnmodelled();
  Program single(const LevelOp& op);
  Program joined(Program first, Program second);
  Program compound(Shape shape, const Programs& parts);
  std::span<const LevelOp> opsOf(Program program) const {
    return std::span(ops_).subspan(program.first, program.size);
  }
  std::span<const Program> partsOf(Program program) const {
    return std::span(parts_).subspan(program.first, program.size);
  }
  void run(Program program, Front& front) const;
  int leastCapacity(ResourceId resource) const;
  int mostCapacity(ResourceId resource) const;

  const World& world_;
  bool unmodelledPasses_;
  Progress least_;
  Progress most_;
  std::span<const FactId> supposed_;
  ProgressMask supposedMask_ = 0;
  IdVector<RequirementId, Program> programs_;
  std::vector<RequirementId> compiled_;
  std::vector<LevelOp> ops_;
  std::vector<Program> parts_;
};

}  // namespace smtroid

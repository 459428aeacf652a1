// The search's own, fast reading of requirements. It is not trusted: the interpreter replays the
// routes that come of it, and Z3 checks the invariants.
#pragma once

#include <boost/container/small_vector.hpp>
#include <span>
#include <vector>

#include "region/model/progress.h"
#include "solver/search/level_ops.h"

namespace smtroid {

using Front = boost::container::small_vector<Levels, 4>;

/// What a requirement that is not modelled does. To pass is also to fill every resource.
enum class IfUnmodelled { Fail, Pass };

/// Evaluates for the best case of any progress between two bounds, so it is exact when they are
/// equal. A requirement is compiled to its changes of levels, with tests of progress folded away
/// and options that others beat left out, and again only when one of its parts changes.
class Evaluator {
 public:
  Evaluator(const World& world, IfUnmodelled unmodelled);

  /// For another user, who assumes its own progress next.
  void reuse(IfUnmodelled unmodelled);

  /// Returns what changed.
  ProgressMask assume(const Progress& least, const Progress& most);
  ProgressMask assume(const Progress& exactly) { return assume(exactly, exactly); }
  /// Whether the last assume() may have changed a requirement that had been evaluated before it.
  bool changed(RequirementId requirement) const {
    return entries_[requirement].changedIn == round_;
  }
  /// Takes the facts as true too, until it is called with none.
  void suppose(std::span<const FactId> facts);

  /// Whether there are any levels at all at which the requirement might pass.
  bool mayPass(RequirementId requirement) { return compile(requirement).shape != Shape::Fails; }
  /// Whether it might leave more of anything than there was.
  bool mayGain(RequirementId requirement) { return compile(requirement).gains; }
  /// Replaces the front by what the requirement can make of it.
  void apply(RequirementId requirement, Front& front) { run(compile(requirement), front); }

  const Progress& least() const { return least_; }
  const Progress& most() const { return most_; }

 private:
  enum class Shape : std::uint8_t { Uncompiled, Fails, Ops, Sequence, Choice };
  /// A range of `ops_`, or of `parts_`. No ops at all is free.
  struct Program {
    Shape shape = Shape::Uncompiled;
    bool gains = false;
    std::uint32_t first = 0;
    std::uint32_t size = 0;
  };
  using Programs = boost::container::small_vector<Program, 16>;

  enum class LinkId : std::uint32_t {};
  /// To a requirement whose program was made from that of another.
  struct Link {
    RequirementId user;
    LinkId next;
  };
  struct Entry {
    Program program{};
    std::uint32_t changedIn = 0;
    LinkId users = kNo<LinkId>;
    /// How many of its parts have a link to it.
    std::uint32_t linked = 0;
  };

  /// A bit for each resource.
  using ResourceMask = std::uint32_t;
  static constexpr ResourceMask kAllResources = ~ResourceMask{0};
  /// A compiled requirement that has no parts, and what its program was made from.
  struct Leaf {
    RequirementId id;
    ResourceMask capacities;
    ProgressMask itemsAndFacts;
  };

  void forgetAll();
  void forget(RequirementId id);
  void recompileLeaves(ProgressMask changed, ResourceMask resized);
  void linkParts(RequirementId id);
  Program compile(RequirementId id) {
    const Program known = entries_[id].program;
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
  bool runOps(Program program, Levels& levels) const;
  void runChoice(Program program, Front& front) const;
  void run(Program program, Front& front) const;
  int leastCapacity(ResourceId resource) { return capacityIn(least_, resource); }
  int mostCapacity(ResourceId resource) { return capacityIn(most_, resource); }
  int capacityIn(const Progress& progress, ResourceId resource);

  const World& world_;
  IfUnmodelled unmodelled_;
  Levels minimum_;
  Progress least_;
  Progress most_;
  std::span<const FactId> supposed_;
  ProgressMask supposedMask_ = 0;
  IdVector<RequirementId, Entry> entries_;
  IdVector<LinkId, Link> links_;
  std::vector<Leaf> leaves_;
  /// Those that the leaf which is being compiled has asked for.
  ResourceMask capacitiesRead_ = 0;
  std::uint32_t round_ = 1;
  std::vector<LevelOp> ops_;
  std::vector<Program> parts_;
};

}  // namespace smtroid

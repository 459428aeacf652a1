// The search's own, fast reading of requirements. It is not trusted: the interpreter replays the
// routes that come of it, and Z3 checks the invariants.
#pragma once

#include <bit>
#include <boost/container/small_vector.hpp>
#include <map>
#include <span>
#include <unordered_map>
#include <vector>

#include "region/model/progress.h"
#include "solver/search/level_ops.h"
#include "solver/search/world_index.h"

namespace smtroid {

using Front = boost::container::small_vector<Levels, 4>;

/// What a requirement that is not modelled does. To pass is also to fill every resource.
enum class IfUnmodelled { Fail, Pass };

/// Evaluates for the best case of any progress between two bounds, so it is exact when they are
/// equal. A requirement is compiled to its changes of levels, with tests of progress folded away
/// and options that others beat left out, and again only when one of its parts changes.
class Evaluator {
 public:
  Evaluator(const World& world, IfUnmodelled unmodelled)
      : Evaluator(world, WorldIndex::of(world), unmodelled) {}
  /// For a world that may still change. The index must outlive it.
  Evaluator(const World& world, const WorldIndex& index, IfUnmodelled unmodelled);

  /// For another user, who assumes its own progress next.
  void reuse(IfUnmodelled unmodelled);

  void assume(const Progress& least, const Progress& most);
  void assume(const Progress& exactly) { assume(exactly, exactly); }
  /// Of the requirements that had been evaluated before the last assume(), those that it may have
  /// changed.
  const std::vector<RequirementId>& changed() const { return changed_; }
  /// Takes the facts as true too, until it is called with none.
  void suppose(std::span<const FactId> facts);

  /// Whether there are any levels at all at which the requirement might pass.
  bool mayPass(RequirementId requirement) { return compile(requirement).shape != Shape::Fails; }
  /// Whether it might leave more of anything than there was.
  bool mayGain(RequirementId requirement) { return compile(requirement).gains != 0; }
  /// No less than it can leave of these levels.
  Levels mostAfter(RequirementId requirement, Levels levels) {
    Levels gained;
    for (unsigned gains = compile(requirement).gains; gains != 0; gains &= gains - 1) {
      const auto resource = idAt<ResourceId>(static_cast<std::size_t>(std::countr_zero(gains)));
      gained.set(resource, most_.capacity[resource]);
    }
    return levels.atLeast(gained);
  }
  /// The lowest tier whose tricks could meet it, whatever that would cost.
  int tierOf(RequirementId requirement) { return compile(requirement).tier; }
  /// Replaces the front by what the requirement can make of it.
  void apply(RequirementId requirement, Front& front) { run(compile(requirement), front); }

  const Progress& least() const { return least_; }
  const Progress& most() const { return most_; }

 private:
  enum class Shape : std::uint8_t { Uncompiled, Fails, Ops, Sequence, Choice };
  /// A range of `ops_`, or of `parts_`. No ops at all is free.
  struct Program {
    Shape shape = Shape::Uncompiled;
    /// A bit for each resource that it may raise.
    std::uint8_t gains = 0;
    std::uint8_t tier = 0;
    std::uint32_t first = 0;
    std::uint32_t size = 0;
  };
  using Programs = boost::container::small_vector<Program, 16>;

  /// From a part to a requirement whose program was made from it. Each has its place among the
  /// index's `children`.
  enum class LinkId : std::uint32_t {};
  struct Link {
    /// kNo while it is in no list.
    RequirementId user = kNo<RequirementId>;
    LinkId next = kNo<LinkId>;
  };

  static bool isFree(const Program& program);
  void forgetAll();
  void forget(RequirementId id);
  void recompile(std::span<const RequirementId> leaves);
  void linkParts(RequirementId id);
  /// To pass a program by value stalls the inner loop, so these give one that lies in a table.
  const Program& compile(RequirementId id) {
    const Program& known = programs_[id];
    const bool lasts = supposedMask_ == 0 || (index_.factsTested[id] & supposedMask_) == 0;
    return known.shape != Shape::Uncompiled && lasts ? known : compileSlowly(id);
  }
  const Program& compileSlowly(RequirementId id);
  Program compileLeaf(const Requirement& requirement);
  Program compileAll(std::span<const RequirementId> all);
  Program compileAny(std::span<const RequirementId> any);
  Program compileUnmodelled();
  Program single(const LevelOp& op);
  Program joined(std::span<const Program> programs);
  Program compound(Shape shape, const Programs& parts);
  std::span<const LevelOp> opsOf(const Program& program) const {
    return std::span(ops_).subspan(program.first, program.size);
  }
  std::span<const Program> partsOf(const Program& program) const {
    return std::span(parts_).subspan(program.first, program.size);
  }
  bool runOps(const Program& program, Levels& levels) const;
  void runChoice(const Program& program, Front& front) const;
  void run(const Program& program, Front& front) const;

  const World& world_;
  const WorldIndex& index_;
  IfUnmodelled unmodelled_;
  Levels minimum_;
  Progress least_;
  Progress most_;
  /// Before the last assume(). They are kept for their memory.
  Progress leastBefore_;
  Progress mostBefore_;
  std::span<const FactId> supposed_;
  WorldIndex::FactMask supposedMask_ = 0;
  /// For the progress that is assumed, and each set of facts that has been supposed on top of it.
  std::map<std::vector<FactId>, std::unordered_map<RequirementId, Program>> suppositions_;
  std::unordered_map<RequirementId, Program>* supposition_ = nullptr;
  IdVector<RequirementId, Program> programs_;
  IdVector<RequirementId, LinkId> users_;
  IdVector<LinkId, Link> links_;
  std::vector<RequirementId> changed_;
  std::vector<LevelOp> ops_;
  std::vector<Program> parts_;
};

}  // namespace smtroid

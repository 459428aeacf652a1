#include "solver/relax/estimate.h"

#include "solver/relax/closure.h"

namespace smtroid {
namespace {

class HopelessClosure final : public Hopeless {
 public:
  HopelessClosure(Problem problem, const SearchEffort& effort)
      : problem_(std::move(problem)), context_(problem_, effort), closure_(context_) {}

  bool reachesGoal() const { return closure_->reachesGoal(); }
  bool staysWith(const Additions& additions) override {
    Closure richer = *closure_;
    richer.add(additions, {});
    if (richer.reachesGoal()) return false;
    closure_.emplace(std::move(richer));
    return true;
  }

 private:
  Problem problem_;
  SearchContext context_;
  std::optional<Closure> closure_;
};

}  // namespace

std::unique_ptr<Hopeless> Hopeless::of(Problem problem, const SearchEffort& effort) {
  auto closure = std::make_unique<HopelessClosure>(std::move(problem), effort);
  return closure->reachesGoal() ? nullptr : std::move(closure);
}

IdSet<LocationId> estimateLocations(Problem start, const Deadline& deadline) {
  // The first target can never be met, and the second marks the steps that show a location.
  const auto touches = [](const Step& step) { return step.kind == Step::Kind::Touch; };
  start.targets.assign(2, {});
  start.targets[1].steps = start.world->stepsWhere(touches);
  const SearchContext context(start, {deadline});
  return Closure(context).touched();
}

}  // namespace smtroid

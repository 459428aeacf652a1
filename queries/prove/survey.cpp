#include "queries/prove/survey.h"

#include <fmt/core.h>

#include <algorithm>

#include "queries/core/memory.h"
#include "solver/plan/sweep.h"
#include "solver/plan/trim.h"

namespace smtroid {
namespace {

/// The sweep looks only for steps, so it is given those that lead into the target's vertices.
Target asSteps(const World& world, Target target) {
  if (target.vertices.empty()) return target;
  for (const Edge& edge : world.edges()) {
    if (target.vertices.contains(edge.to) && !target.vertices.contains(edge.from))
      target.steps.insert(edge.step);
  }
  return target;
}

class Surveyor {
 public:
  Surveyor(const Problem& start, const std::vector<Subject>& subjects, Effort& effort)
      : start_(start), subjects_(subjects), effort_(effort), open_(subjects.size(), true) {}

  Survey run() && {
    if (effort_.engine == Engine::Auto) sweep();
    while (std::ranges::count(open_, true) > 0 && settleOneMore()) {
    }
    for (std::size_t at = 0; at < subjects_.size(); ++at) {
      if (open_[at] && subjects_[at].possible) found_.impossible.push_back(phraseOf(at));
    }
    return std::move(found_);
  }

 private:
  const Target& targetOf(std::size_t at) const { return subjects_[at].goal.targets.front(); }
  std::string phraseOf(std::size_t at) const {
    return subjects_[at].goal.phrase + (start_.targets.empty() ? "" : " and get back");
  }

  Problem problemFor(const Target& target) const {
    Problem problem = start_;
    problem.targets.insert(problem.targets.begin(), target);
    return problem;
  }

  void sweep() {
    std::vector<Target> goals;
    for (std::size_t at = 0; at < subjects_.size(); ++at)
      goals.push_back(asSteps(*start_.world, targetOf(at)));
    Sweep sweep(start_, goals,
                start_.targets.empty() ? std::nullopt : std::optional(start_.targets.back()),
                effort_.deadline, evaluatorsOf(effort_));
    for (const bool absorb : {false, true}) {
      const auto routes = [&] {
        const Stopwatch watch(effort_.timing.search);
        return sweep.after({}, absorb, open_);
      }();
      for (std::size_t at = 0; at < routes.size(); ++at) {
        if (routes[at]) offer(at, *routes[at]);
      }
    }
  }

  /// Returns whether the route meets the goal.
  bool offer(std::size_t at, const Route& route) {
    effort_.deadline.check();
    Problem problem = problemFor(targetOf(at));
    Decision decision = certify(problem, route, effort_);
    if (verdictOf(decision) != Verdict::Yes) return false;
    open_[at] = false;
    ++found_.routes;
    if (subjects_[at].possible) return true;
    Decision shorter =
        certify(problem, trim(SearchContext(problem, effort_.deadline), route), effort_);
    if (verdictOf(shorter) == Verdict::Yes) decision = std::move(shorter);
    found_.possible.push_back(phraseOf(at));
    found_.evidence.push_back({phraseOf(at), std::move(problem), std::move(decision)});
    return true;
  }

  bool passesThrough(const Route& route, const Target& target) const {
    return target.vertices.contains(start_.from) || std::ranges::any_of(route, [&](EdgeId id) {
             const Edge& edge = start_.world->edges()[id];
             return target.steps.contains(edge.step) || target.vertices.contains(edge.to);
           });
  }

  /// Returns false once it has the proof that none of the open goals can be met.
  bool settleOneMore() {
    Target any;
    std::vector<std::size_t> left;
    for (std::size_t at = 0; at < subjects_.size(); ++at) {
      if (!open_[at]) continue;
      left.push_back(at);
      any.steps.insertAll(targetOf(at).steps);
      any.vertices.insertAll(targetOf(at).vertices);
    }
    Problem problem = problemFor(any);
    Decision decision = decide(problem, effort_, {false, true});
    if (!isYes(decision)) {
      std::string subject = phraseOf(left.front());
      if (left.size() > 1)
        subject += fmt::format(", or any of {} more such goals", left.size() - 1);
      found_.evidence.push_back({std::move(subject), std::move(problem), std::move(decision)});
      return false;
    }
    const Route route = std::get<Yes>(decision).route.edges();
    const auto met = std::ranges::count_if(left, [&](std::size_t at) {
      return passesThrough(route, targetOf(at)) && offer(at, route);
    });
    if (met == 0) throw Interrupted("a route to one of several goals served for none");
    return true;
  }

  const Problem& start_;
  const std::vector<Subject>& subjects_;
  Effort& effort_;
  /// The goals that have no route yet.
  std::vector<bool> open_;
  Survey found_;
};

}  // namespace

Survey survey(const Problem& start, const std::vector<Subject>& subjects, Effort& effort) {
  return Surveyor(start, subjects, effort).run();
}

}  // namespace smtroid

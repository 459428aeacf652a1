#include "solver/plan/trim.h"

#include "solver/monotone/routes.h"
#include "solver/plan/portfolio.h"
#include "solver/search/walk.h"

namespace smtroid {
namespace {

class Trimmer {
 public:
  Trimmer(const SearchContext& context, Route& best)
      : context_(context), walker_(context), best_(best) {}

  void run() {
    constexpr int kMostRounds = 6;
    std::optional<IdSet<FactId>> plannedFor;
    for (int round = 0; round < kMostRounds; ++round) {
      const IdSet<FactId> needed = dropUnneeded();
      if (needed == plannedFor) return;
      plannedFor = needed;
      std::optional<Route> route = planRoute(context_, {.only = needed});
      if (!route) break;
      cutLoops();
      if (route->size() > best_.size()) break;
      const bool worthAnother = route->size() < best_.size() - best_.size() / 6;
      best_ = std::move(*route);
      if (!worthAnother) break;
    }
    dropUnneeded();
    cutLoops();
  }

 private:
  std::span<const EdgeId> from(std::size_t position) const {
    return std::span(best_).subspan(position);
  }

  bool finishes(Walk walk, std::span<const EdgeId> rest, const IdSet<FactId>& ignored = {}) {
    context_.deadline().check();
    return walker_.extend(walk, rest, ignored) && walker_.finished(walk);
  }

  struct Event {
    Walk before;
    std::vector<FactId> gains;
  };

  /// The steps at which the route gains facts. It also drops steps that the walker finds redundant.
  std::vector<Event> events() {
    std::vector<Event> found;
    Walk walk = walker_.start();
    std::size_t done = 0;
    for (std::size_t position = 0; position < best_.size(); ++position) {
      if (context_.kindOf(context_.world().edges()[best_[position]].step) !=
          SearchContext::Kind::Marked)
        continue;
      walker_.extend(walk, from(done).first(position - done));
      Event event{walk, {}};
      walker_.extend(walk, from(position).first(1));
      done = position + 1;
      event.gains = walk.progress.facts.without(event.before.progress.facts);
      if (!event.gains.empty()) found.push_back(std::move(event));
    }
    if (!walker_.extend(walk, from(done)) || !walker_.finished(walk)) return {};
    best_ = std::move(walk.route);
    return found;
  }

  /// Going backwards, each fact is tried against only the later ones that were kept. Returns the
  /// facts that the route needs.
  IdSet<FactId> dropUnneeded() {
    const std::vector<Event> all = events();
    IdSet<FactId> needed;
    IdSet<FactId> ignored;
    for (auto event = all.rbegin(); event != all.rend(); ++event) {
      const std::size_t position = event->before.route.size();
      const Edge& edge = context_.world().edges()[best_[position]];
      if (edge.from == edge.to && finishes(event->before, from(position + 1))) {
        best_.erase(best_.begin() + static_cast<std::ptrdiff_t>(position));
        continue;
      }
      const bool onlyForItsFact = edge.from == edge.to && event->gains.size() == 1;
      for (const FactId fact : event->gains) {
        ignored.insert(fact);
        if (onlyForItsFact || context_.mayHarm(fact) ||
            !finishes(event->before, from(position), ignored)) {
          ignored.erase(fact);
          needed.insert(fact);
        }
      }
    }
    return needed;
  }

  /// Cuts out each stretch that gains no fact, returns to where it began, and is not needed.
  void cutLoops() {
    const World& world = context_.world();
    Walk walk = walker_.start();
    for (std::size_t position = 0; position < best_.size() && !walker_.finished(walk); ++position) {
      std::size_t end = position;
      for (std::size_t later = position; later < best_.size(); ++later) {
        bool gains = false;
        context_.problem().forEachFact(world.stepOf(best_[later]), [&](FactId fact) {
          gains = gains || !walk.progress.facts.contains(fact);
        });
        if (gains) break;
        if (world.edges()[best_[later]].to == walk.at) end = later + 1;
      }
      if (end > position && finishes(walk, from(end))) {
        best_.erase(best_.begin() + static_cast<std::ptrdiff_t>(position),
                    best_.begin() + static_cast<std::ptrdiff_t>(end));
      }
      if (position < best_.size()) walker_.extend(walk, from(position).first(1));
    }
  }

  const SearchContext& context_;

  Walker walker_;
  /// A route that meets the targets, at all times.
  Route& best_;
};

}  // namespace

Route trim(const Problem& problem, Route route, const SearchEffort& effort) {
  if (auto quick = monotoneRoute(problem, {})) return std::move(*quick);
  try {
    const SearchContext context(problem, effort);
    Trimmer(context, route).run();
  } catch (const Interrupted&) {
    return route;
  }
  return route;
}

}  // namespace smtroid

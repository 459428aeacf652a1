#include "queries/go_mode/hint_constraints.h"

#include <fmt/format.h>

#include <algorithm>

#include "region/model/shuffle.h"
#include "region/support/error.h"
#include "region/support/shrink.h"
#include "solver/formulas.h"

namespace smtroid {
namespace {

class ConstraintMaker {
 public:
  ConstraintMaker(const Question& question, const PlayerView& view, const RouteFinder& findRoute,
                  const Deadline& deadline)
      : question_(question),
        view_(view),
        findRoute_(findRoute),
        deadline_(deadline),
        world_(view.world()),
        shuffle_(question.scenario.shuffle.get()),
        everything_(view.restOf(view.nothingKnown())) {}

  HintConstraints make(const std::vector<Hint>& hints) && {
    for (const Hint& hint : hints) {
      std::vector<LocationId> unseen = hint.locations.members();
      if (unseen.empty() && hint.kind != Hint::Kind::Barren)
        blame(hint, "there is no item location there");
      std::erase_if(unseen, [&](LocationId at) { return view_.seen().contains(at); });
      if (hint.ofWhatIsLeft) {
        const auto [item, count] = *hint.items.begin();
        result_.constraints.push_back({{item}, count, hint.locations.members()});
      } else if (hint.required()) {
        addRequired(hint, unseen);
      } else if (hint.kind == Hint::Kind::Items) {
        addNamed(hint, unseen);
      }
      result_.hints.resize(result_.constraints.size(), number_);
      ++number_;
    }
    if (!consistent(result_.constraints)) blameClash(hints);
    return std::move(result_);
  }

 private:
  [[noreturn]] void blame(const Hint& hint, const std::string& cause) const {
    std::vector<std::string> items;
    for (const auto& [item, count] : hint.items) {
      items.push_back(nameOfItem(world_, item) + (count > 1 ? fmt::format(" x{}", count) : ""));
    }
    if (items.empty()) items.emplace_back("a required item");
    if (hint.implied) {
      contradiction(fmt::format(
          R"(too few locations are left for {}; say in the seed's "found" or in "items" what was collected)",
          items.front()));
    }
    contradiction(fmt::format(
        "entry {} puts {} in {}, but {}", number_ + 1, fmt::join(items, ", "),
        hint.places.empty() ? "no place" : fmt::to_string(fmt::join(hint.places, ", ")), cause));
  }

  std::vector<LocationId> thatCanHold(const std::vector<ItemId>& kinds,
                                      std::vector<LocationId> locations) const {
    if (shuffle_ == nullptr) return locations;
    std::erase_if(locations, [&](LocationId location) {
      return std::ranges::none_of(kinds, [&](ItemId item) {
        return item == kNo<ItemId> || shuffle_->homes[item].contains(location);
      });
    });
    return locations;
  }

  std::vector<LocationId> outsideBarren(const std::vector<ItemId>& kinds, int count,
                                        const std::vector<LocationId>& locations) const {
    std::vector<LocationId> others = locations;
    std::erase_if(others, [&](LocationId location) {
      return std::ranges::all_of(kinds,
                                 [&](ItemId item) { return view_.isBarrenOf(item, location); });
    });
    return std::ssize(others) < count ? locations : others;
  }

  /// How many of the item may have come from the hint's locations without the player saying so.
  int foundUntold(const Hint& hint, ItemId item) const {
    if (shuffle_ == nullptr || item == kNo<ItemId>) return 0;
    const auto untold = std::ranges::count_if(view_.seen(), [&](const auto& entry) {
      return hint.locations.contains(entry.first) && shuffle_->unseen.contains(entry.first);
    });
    return std::min(static_cast<int>(untold), view_.heldFromSomewhere(item));
  }

  void addNamed(const Hint& hint, const std::vector<LocationId>& unseen) {
    int toPlace = 0;
    for (const auto& [item, count] : hint.items) {
      int left = count;
      for (const auto& [location, found] : view_.seen()) {
        if (found == item && hint.locations.contains(location)) --left;
      }
      left -= foundUntold(hint, item);
      if (left <= 0) continue;
      const int supply = view_.pool().contains(item) ? view_.pool().at(item) : 0;
      if (left > supply) {
        blame(hint, fmt::format("the item pool has {} {} left to place",
                                supply == 0 ? "no" : fmt::format("only {}", supply),
                                nameOfItem(world_, item)));
      }
      toPlace += left;
      std::vector<LocationId> fitting = thatCanHold({item}, unseen);
      // Whoever names a location outright knows better than the settings, or than a barren hint.
      if (std::ssize(fitting) < left) fitting = unseen;
      result_.constraints.push_back({{item}, left, outsideBarren({item}, left, fitting)});
    }
    if (toPlace > std::ssize(unseen)) {
      blame(hint, fmt::format("there are too few locations left there: {} for {}", unseen.size(),
                              toPlace));
    }
  }

  void addRequired(const Hint& hint, const std::vector<LocationId>& unseen) {
    for (const auto& [location, item] : view_.seen()) {
      if (item == kNo<ItemId> || !hint.locations.contains(location)) continue;
      if (auto required = seenIsRequired(location, item)) {
        result_.requiredAndSeen.push_back(std::move(*required));
        return;
      }
    }
    for (const ItemId item : world_.items.ids()) {
      if (!world_.items[item].idle && foundUntold(hint, item) > 0) return;
    }
    if (unseen.empty()) blame(hint, "nothing that was found there is required");
    for (const auto& entry : std::exchange(unexamined_, false) ? everything_ : ItemCounts()) {
      if (auto required = cannotDoWithout(entry.first, allBut(entry.first))) {
        result_.requiredInPool.emplace(entry.first, std::move(*required));
      }
    }
    HintConstraint constraint{{}, 1, unseen};
    for (const auto& entry : result_.requiredInPool) constraint.kinds.push_back(entry.first);
    if (constraint.kinds.empty())
      blame(hint, "every item left in the pool can be replaced by the others");
    constraint.locations = outsideBarren(constraint.kinds, 1, unseen);
    if (shuffle_ != nullptr && !thatCanHold(constraint.kinds, constraint.locations).empty())
      constraint.homes = &shuffle_->homes;
    result_.constraints.push_back(std::move(constraint));
  }

  Problem allBut(ItemId item) const {
    ItemCounts others = everything_;
    --others[item];
    return view_.beating(others);
  }

  std::optional<HintConstraints::Presumption> seenIsRequired(LocationId location, ItemId item) {
    if (!question_.start.progress.facts.contains(world_.locations[location].emptied)) {
      Problem problem = view_.beating(everything_);
      problem.placement[location] = kNo<ItemId>;
      return cannotDoWithout(item, std::move(problem), " at " + world_.nameOf(location));
    }
    Problem problem = allBut(item);
    if (auto required = cannotDoWithout(item, problem)) return required;
    // It may have been required for the part of the game that lies behind the player.
    for (const FactId fact : problem.progress.facts.without(question_.scenario.progress.facts)) {
      if (world_.facts[fact].kind != Fact::Kind::Location) problem.progress.facts.erase(fact);
    }
    problem.from = world_.places[question_.scenario.start.value_or(question_.from)].start;
    problem.levels = fullLevels(world_, problem.progress);
    return cannotDoWithout(item, std::move(problem), ", from its start");
  }

  std::optional<HintConstraints::Presumption> cannotDoWithout(ItemId item, Problem problem,
                                                              const std::string& detail = "") {
    if (world_.items[item].idle) return std::nullopt;
    deadline_.check();
    std::string subject = "beat the game with all but " + world_.items[item].name + detail;
    std::optional<ReplayedRoute> replayed;
    for (auto route = routes_.rbegin(); route != routes_.rend() && !replayed; ++route)
      replayed = tryReplay(problem, *route, deadline_);
    if (const auto route = replayed ? std::nullopt : findRoute_(problem))
      replayed = tryReplay(problem, routes_.emplace_back(*route), deadline_);
    if (!replayed) return HintConstraints::Presumption{std::move(subject), std::move(problem)};
    result_.dispensable.push_back(
        {std::move(subject), std::move(problem), Yes{std::move(*replayed)}});
    return std::nullopt;
  }

  /// Spares starting a solver in the usual case. Its failure shows nothing.
  bool fitAtFirstTry(std::vector<HintConstraint> constraints) const {
    std::ranges::sort(constraints, {}, [](const auto& one) { return one.locations.size(); });
    ItemCounts supply = view_.pool();
    std::map<LocationId, ItemId> placed;
    return std::ranges::all_of(constraints, [&](const HintConstraint& constraint) {
      const ItemId item = constraint.kinds.front();
      // Two hints may mean the same copy.
      auto left = constraint.count - std::ranges::count_if(constraint.locations, [&](auto at) {
                    return placed.contains(at) && placed.at(at) == item;
                  });
      for (const LocationId location : constraint.locations) {
        if (left <= 0 || !placed.try_emplace(location, item).second) continue;
        --left;
        --supply[item];
      }
      return left <= 0 && constraint.homes == nullptr && supply[item] >= 0;
    });
  }

  bool consistent(const std::vector<HintConstraint>& constraints) {
    if (fitAtFirstTry(constraints)) return true;
    Terms terms;
    const PlacementTerms placements(terms, world_, constraints, view_.pool());
    SmtSolver solver(terms, deadline_, Z3Context::Reused);
    solver.add(placements.consistent());
    return solver.satisfiable();
  }

  std::vector<HintConstraint> constraintsOf(const std::vector<std::size_t>& hints) const {
    std::vector<HintConstraint> constraints;
    for (std::size_t at = 0; at < result_.constraints.size(); ++at) {
      if (std::ranges::count(hints, result_.hints[at]) > 0)
        constraints.push_back(result_.constraints[at]);
    }
    return constraints;
  }

  /// Names hints that cannot hold together, with none to spare.
  [[noreturn]] void blameClash(const std::vector<Hint>& hints) {
    std::vector<std::size_t> clashing = result_.hints;
    clashing.erase(std::unique(clashing.begin(), clashing.end()), clashing.end());
    clashing =
        leastSubset(clashing, [&](const auto& some) { return !consistent(constraintsOf(some)); });
    const std::size_t last = clashing.back();
    const bool withFree =
        std::erase_if(clashing, [&](std::size_t at) { return hints[at].implied; }) > 0;
    number_ = clashing.empty() ? last : clashing.back();
    std::erase(clashing, number_);
    for (std::size_t& hint : clashing) ++hint;
    std::vector<std::string> rivals;
    if (!clashing.empty()) {
      rivals.push_back(fmt::format("{} {}", clashing.size() == 1 ? "entry" : "entries",
                                   fmt::join(clashing, ", ")));
    }
    if (withFree) rivals.emplace_back("the free items not seen yet");
    blame(hints[number_], fmt::format("with {} there are too few locations or items for that",
                                      fmt::join(rivals, " and ")));
  }

  const Question& question_;
  const PlayerView& view_;
  const RouteFinder& findRoute_;
  const Deadline& deadline_;
  const World& world_;
  const Shuffle* shuffle_;
  ItemCounts everything_;
  HintConstraints result_;
  /// The index of the hint in hand.
  std::size_t number_ = 0;
  /// Which items of the pool are required is not worked out yet.
  bool unexamined_ = true;
  /// A route that does without one item does without many.
  std::vector<Route> routes_;
};

}  // namespace

HintConstraints constraintsFrom(const std::vector<Hint>& hints, const Question& question,
                                const PlayerView& view, const RouteFinder& findRoute,
                                const Deadline& deadline) {
  return ConstraintMaker(question, view, findRoute, deadline).make(hints);
}

void contradiction(const std::string& cause) {
  throw InputError("knowledge: it is contradictory: " + cause);
}

}  // namespace smtroid

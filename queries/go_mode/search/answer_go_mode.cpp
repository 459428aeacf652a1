// The search for `go-mode`.
#include <fmt/format.h>

#include <algorithm>

#include "encode/routes/placement_route.h"
#include "queries/go_mode/search/shortfall.h"
#include "queries/go_mode/search/whole_cover.h"
#include "queries/search/answers.h"

namespace smtroid {
namespace {

class GoModeSearch {
 public:
  GoModeSearch(const Question& question, const GoModeQuestion& asked, Effort& effort)
      : oracle_(effort),
        judge_(
            question, asked, [&](const Problem& problem) { return routeFor(problem); },
            effort.certifier()),
        view_(judge_.placements().view()),
        cover_(judge_.placements(), oracle_),
        brief_(asked.brief) {}

  GoModeAnswer answer() {
    if (auto quick = quickNo()) return std::move(*quick);
    if (const auto defeating = cover_.findDefeat({})) return afterDefeat(*defeating);
    if (!cover_.anySeed()) rejectKnowledge();
    Covering covering = cover_.covering();
    const bool onePlacement = cover_.isOnly(covering.tours.front().example);
    if (!onePlacement) covering = withFewerErrands(std::move(covering));
    const Placement example = covering.tours.front().example;
    const ReplayedRoute route = shortRouteFor(covering);
    if (onePlacement) covering = {{}, {{example, route.steps()}}};
    return judge_.yes(judge_.check(covering), example, offering(route.edges()));
  }

  GoModeAnswer answerAlong(const GoModeStatements& saved) {
    if (!judge_.wholeSeeds().paths().empty()) return answer();
    if (saved.errands) {
      const Covering covering =
          coveringFor(fetchingOnly(*saved.errands), "what it says to fetch is not enough");
      if (covering.tours.empty()) rejectKnowledge();
      return judge_.yes(judge_.check(covering), covering.tours.front().example,
                        offering(shortRouteFor(covering).edges()));
    }
    GoModeAnswer answer = judge_.no(defeatOn(*saved.defeating));
    addStanding(answer);
    if (saved.missing)
      std::get<NotInGoMode>(answer.outcome).missing = {
          judge_.check(coveringFor({*saved.missing}, "what it says is missing is not enough"))};
    return answer;
  }

 private:
  std::optional<Route> routeFor(const Problem& problem) {
    const auto route = oracle_.findRoute(problem);
    return route ? std::optional(route->edges()) : std::nullopt;
  }

  Covering coveringFor(const Supposition& supposition, const std::string& otherwise) {
    if (cover_.findDefeat(supposition)) throw Rejected(otherwise);
    return cover_.covering();
  }

  [[noreturn]] void rejectKnowledge() {
    std::vector<std::string> subjects;
    for (const auto& exclusion : judge_.check(cover_.covering()).exclusions) {
      if (std::ranges::count(subjects, exclusion.evidence.subject) == 0)
        subjects.push_back(exclusion.evidence.subject);
    }
    contradiction(
        fmt::format("no placement that fits it can be beaten from here, even with every other item "
                    "held (one cannot {})",
                    fmt::join(subjects, ", or ")));
  }

  Defeat defeatOn(const Placement& known) {
    const Source any = oracle_.evidence();
    return {known, any, any, any,
            [this](const std::string& /*unused*/) { return oracle_.evidence(); }};
  }

  std::optional<WholeSeed> seedAround(const Placement& defeating) {
    const Stopwatch watch(oracle_.effort().timing.search);
    return makeDefeatingSeed(judge_.wholeSeeds(), defeating, oracle_.effort().deadline);
  }

  GoModeAnswer noBy(const WholeSeed& seed, const Placement& defeating) {
    Defeat defeat = defeatOn(seed.placement);
    defeat.meant = seed.meant;
    return no(defeat, defeating);
  }

  /// For most of a race nearly any seed defeats the player, and Z3 need not propose one.
  std::optional<GoModeAnswer> quickNo() {
    if (judge_.wholeSeeds().paths().empty()) return std::nullopt;
    const std::optional<Placement> defeating = cover_.guessDefeat(judge_.constraints());
    const std::optional<WholeSeed> seed = defeating ? seedAround(*defeating) : std::nullopt;
    return seed ? std::optional(noBy(*seed, *defeating)) : std::nullopt;
  }

  /// The placement defeats a player who pays the paths no heed.
  GoModeAnswer afterDefeat(const Placement& defeating) {
    WholeSeeds& seeds = judge_.wholeSeeds();
    if (seeds.paths().empty()) {
      Defeat defeat = defeatOn(defeating);
      if (const Route* route = cover_.seeds().routeFor(defeating))
        defeat.beatable = offering(*route);
      return no(defeat, defeating);
    }
    if (const auto seed = seedAround(defeating)) return noBy(*seed, defeating);
    WholeCover cover(seeds, oracle_);
    const std::optional<WholeSeed> seed = cover.findDefeat();
    return seed ? noBy(*seed, defeating) : yesByPaths(cover);
  }

  GoModeAnswer yesByPaths(WholeCover& cover) {
    const WholeSeeds& seeds = judge_.wholeSeeds();
    const std::optional<WholeSeed> example = cover.findAny();
    Covering covering = example ? cover.coveringDefeats() : cover.coveringAll();
    if (!example) rejectPaths(covering);
    const Evidence beaten = oracle_.effort().certifier().confirm(
        "beat the game", seeds.playing(example->placement), searching(oracle_.effort()));
    covering.tours.push_back({example->placement, beaten.route()->steps()});
    return judge_.yes(judge_.check(covering), example->placement,
                      offering(beaten.route()->edges()));
  }

  [[noreturn]] void rejectPaths(const Covering& covering) {
    judge_.check(covering);
    std::vector<std::size_t> entries;
    for (const WholeSeeds::Path& path : judge_.wholeSeeds().paths())
      entries.push_back(path.entry + 1);
    contradiction(fmt::format(
        "no seed that can be beaten, and that fits the rest, needs a location of {} {}",
        entries.size() == 1 ? "entry" : "each of the entries", fmt::join(entries, ", ")));
  }

  void addStanding(GoModeAnswer& no) {
    try {
      judge_.addStanding(no, searching(oracle_.effort(), {.trim = false}));
    } catch (const Interrupted&) {
      return;
    }
  }

  /// To show that some items would do, wherever the keys lie, takes dozens of proofs. And a long
  /// list that pays the paths no heed is of little use.
  bool isWorthSayingWhatIsMissing(const Defeat& defeat, const Placement& defeating) const {
    if (view_.impliedHints().empty()) return true;
    return !brief_ && (defeat.meant.empty() || !isFarFromBeaten(view_, defeating));
  }

  GoModeAnswer no(const Defeat& defeat, const Placement& defeating) {
    GoModeAnswer answer = judge_.no(defeat);
    addStanding(answer);
    if (!isWorthSayingWhatIsMissing(defeat, defeating)) return answer;
    const std::optional<Shortfall> missing = findMissingItems(view_, cover_, defeating, oracle_);
    if (!missing) return answer;
    try {
      // The search ends with the set that it found to be enough.
      Covering covering = cover_.covering();
      covering.supposition.extra = missing->items;
      std::get<NotInGoMode>(answer.outcome).missing =
          MissingItems{judge_.check(covering), missing->fewest && defeat.meant.empty()};
    } catch (const Interrupted&) {
      return answer;
    }
    return answer;
  }

  ReplayedRoute shortRouteFor(const Covering& covering) {
    const Tour& tour = covering.tours.front();
    const Problem problem = view_.beatingWith(tour.example, covering.supposition);
    const Route toured = leavingItems(problem, tour.steps);
    // A tour that serves other placements too goes far out of this one's way.
    Support direct = tour.general ? search(problem, oracle_.effort())
                                  : shortened(problem, toured, oracle_.effort());
    const auto* route = std::get_if<Route>(&direct);
    if (auto replayed =
            route != nullptr ? tryReplay(problem, *route, oracle_.effort().deadline) : std::nullopt)
      return std::move(*replayed);
    return *oracle_.effort()
                .certifier()
                .confirm("beat the game", problem, offering(toured))
                .route();
  }

  /// The kind of item that the constraint tells the player to fetch, or kNo if it is not one kind.
  ItemId kindToFetch(std::size_t constraint) const {
    const std::vector<ItemId>& kinds = judge_.constraints()[constraint].kinds;
    return kinds.size() > 1 || view_.isFree(kinds.front()) || !judge_.isTold(constraint)
               ? kNo<ItemId>
               : kinds.front();
  }

  /// A placement that took a tour of its own is the likeliest to defeat a player who does less.
  bool failsOnAnExample(const Covering& covering, const Supposition& supposition) {
    return std::ranges::any_of(covering.tours, [&](const Tour& tour) {
      return oracle_.refuteQuickly(view_.beatingWith(tour.example, supposition)).has_value();
    });
  }

  /// Finds the kinds of known item that the player need not fetch, and plans without them.
  Covering withFewerErrands(Covering covering) {
    const Deadline patience = oracle_.effort().deadline.halfway();
    try {
      for (std::size_t at = 0; at < judge_.constraints().size() && !patience.passed(); ++at) {
        Supposition fewer = covering.supposition;
        if (kindToFetch(at) != kNo<ItemId> && fewer.ignored.insert(kindToFetch(at)) &&
            !failsOnAnExample(covering, fewer) && !cover_.findDefeat(fewer))
          covering = cover_.covering();
      }
    } catch (const Interrupted&) {
      return covering;
    }
    return covering;
  }

  Supposition fetchingOnly(const std::vector<Errand>& errands) {
    Supposition modest{.skipped = judge_.placements().candidates()};
    for (std::size_t at = 0; at < judge_.constraints().size(); ++at) {
      const ItemId item = kindToFetch(at);
      const bool named = std::ranges::any_of(
          errands, [&](const Errand& errand) { return errand.item.value_or(item) == item; });
      if (item != kNo<ItemId> && !named) modest.ignored.insert(item);
      if (judge_.isTold(at)) continue;
      for (const LocationId location : judge_.constraints()[at].locations)
        modest.skipped.erase(location);
    }
    for (const Errand& errand : errands) {
      for (const LocationId location : errand.locations) modest.skipped.erase(location);
    }
    return modest;
  }

  Oracle oracle_;
  GoModeJudge judge_;
  const PlayerView& view_;
  Cover cover_;
  bool brief_;
};

}  // namespace

GoModeAnswer answerTo(const Question& question, const GoModeQuestion& asked, Effort& effort) {
  try {
    return GoModeSearch(question, asked, effort).answer();
  } catch (const Interrupted& stop) {
    return {asked.definition, Unknown{stop.what()}};
  }
}

GoModeAnswer answerAlong(const GoModeStatements& saved, const Question& question,
                         const GoModeQuestion& asked, Effort& effort) {
  return GoModeSearch(question, asked, effort).answerAlong(saved);
}

}  // namespace smtroid

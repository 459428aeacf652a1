// Makes an answer of what a search, or a saved result, offers for `go-mode`.
#pragma once

#include "queries/go_mode/go_mode.h"
#include "queries/go_mode/hint_constraints.h"

namespace smtroid {

/// What is offered as a plan.
struct Covering {
  Supposition supposition;
  std::vector<Tour> tours{};
  std::vector<Leg> legs{};
  std::vector<std::pair<Exclusion, Source>> exclusions{};
  bool whole = false;
  std::vector<WalkersRoute> walks{};
};

/// What is offered for a no.
struct Defeat {
  Placement known;
  Source invariant;
  Source beatable;
  Source collectable;
  /// By the subject of the claim that an item is required.
  std::function<Source(const std::string&)> required;
  /// See NotInGoMode.
  std::vector<LocationId> meant{};
};

/// Its calls throw what the certifier does.
class GoModeJudge {
 public:
  /// Throws an InputError for contradictory knowledge.
  GoModeJudge(const Question& question, const GoModeQuestion& asked, const RouteFinder& findRoute,
              Certifier certifier);

  Placements& placements() { return placements_; }
  WholeSeeds& wholeSeeds();
  /// Whether it comes of the query's own hints, which say what there is to fetch.
  bool isTold(std::size_t constraint) const {
    return !hints_[constraints_.hints[constraint]].implied;
  }
  const std::vector<HintConstraint>& constraints() const { return constraints_.constraints; }

  Plan check(const Covering& covering);
  /// The errands also name those of `alsoListed` that they can.
  GoModeAnswer yes(Plan plan, const Placement& example, const Source& route,
                   IdSet<LocationId> alsoListed = {});
  GoModeAnswer no(const Defeat& defeat);
  /// Settles whether the player of a no is stuck.
  void addStanding(GoModeAnswer& no, const Source& source) const;

 private:
  void addTours(const Covering& covering, Plan& plan, Conjecture& none);
  void addWalks(const Covering& covering, Plan& plan, Conjecture& none);
  std::vector<Errand> errandsOf(const Plan& plan, IdSet<LocationId> stops);
  NotInGoMode defeatedByKnown(const Defeat& defeat);
  NotInGoMode defeatedByWhole(const Defeat& defeat);

  const Question& question_;
  GoModeDefinition definition_;
  Certifier certifier_;
  PlayerView view_;
  /// The query's own come first, so that errors can name them by their position.
  std::vector<Hint> hints_;
  HintConstraints constraints_;
  Placements placements_;
  /// Made when first needed.
  std::optional<WholeSeeds> wholeSeeds_;
};

}  // namespace smtroid

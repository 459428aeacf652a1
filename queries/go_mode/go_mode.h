// `go-mode`: does the player hold, or know where to find, all that it takes to beat the game?
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "queries/core/question.h"
#include "queries/core/verdict.h"
#include "queries/go_mode/fewest_items.h"

namespace smtroid {

/// Known items that the plan counts on, and the locations at which it looks for them.
struct Errand {
  /// Absent for an unnamed, required item.
  std::optional<ItemId> item;
  int count = 1;
  std::vector<LocationId> locations;
};

struct InGoMode {
  std::vector<Errand> errands;
  Plan plan;
  /// A short route for the placement of the plan's first route.
  Problem problem;
  ReplayedRoute route;
  /// That the placements which the plan leaves out are no seeds.
  std::vector<Lemma> exclusions;
  /// The routes of the plan are legs, of which a placement takes several in a row.
  bool inLegs = false;
};

struct NotInGoMode {
  Defeat defeat;
  /// That the items which it takes to be required are so.
  std::vector<Lemma> required;
  std::optional<MissingItems> missing;
};

struct GoModeAnswer {
  using Definition = GoModeDefinition;
  Definition definition = Definition::Known;
  std::variant<Unknown, InGoMode, NotInGoMode> outcome;

  Verdict verdict() const;
  std::string reason() const;
  std::vector<Refutation> refutations() const;
};

/// Throws an InputError for contradictory knowledge.
GoModeAnswer answerTo(const Question& question, const GoModeQuestion& asked, Effort& effort);

}  // namespace smtroid

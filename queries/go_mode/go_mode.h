// `go-mode`: does the player hold, or know where to find, all that it takes to beat the game?
#pragma once

#include <variant>

#include "queries/go_mode/whole_seeds.h"

namespace smtroid {

/// Known items that the plan counts on, and the locations at which it looks for them.
struct Errand {
  /// Absent for an unnamed, required item.
  std::optional<ItemId> item;
  int count = 1;
  std::vector<LocationId> locations;
  /// They are those of a path, and whatever lies there is to be taken.
  bool path = false;
};

/// That every placement which counts is beaten.
struct Plan {
  template <class Part>
  struct Backed {
    Part part;
    Evidence evidence;
    /// The candidate locations that its route looks at, in order.
    std::vector<LocationId> stops{};
  };

  Supposition supposition;
  /// With legs, there is one tour, as an example.
  std::vector<Backed<Tour>> tours{};
  std::vector<Backed<Leg>> legs{};
  std::vector<Backed<Exclusion>> exclusions{};
  /// It speaks of whole seeds. Then there is one tour, as an example, and walks in place of legs.
  bool whole = false;
  std::vector<Backed<WalkersRoute>> walks{};
  /// Absent only if nothing is known, so that there is one placement.
  std::optional<Theorem> coverage{};
};

struct InGoMode {
  std::vector<Errand> errands;
  Plan plan;
  /// A short route for one placement.
  Placement example;
  Evidence route;
};

struct MissingItems {
  /// With the extra items of its supposition held, every placement is beaten.
  Plan plan;
  /// The search found that no smaller number would do. That is not checked.
  bool fewest = false;

  const ItemCounts& items() const { return plan.supposition.extra; }
};

struct NotInGoMode {
  /// A placement that fits, and that the player cannot beat.
  Placement defeating;
  Evidence defeat;
  /// Where only seeds count: that it can be beaten with every other item, and its free items had.
  std::optional<Evidence> beatable{};
  std::optional<Evidence> collectable{};
  /// That the items which it takes to be required are so, and that the paths hold.
  std::vector<Evidence> required{};
  /// For each path that promises anything, the location that it means. If there are any, the
  /// placement is a whole seed.
  std::vector<LocationId> meant{};
  std::optional<MissingItems> missing{};
};

struct GoModeAnswer {
  using Definition = GoModeDefinition;

  Definition definition = Definition::Known;
  std::variant<Unknown, InGoMode, NotInGoMode> outcome;
  /// That the items which no hint is taken to mean are not required.
  std::vector<Evidence> dispensable{};
  /// For a yes, that the game is beaten already, if it is. For a no, whether another location can
  /// be checked, if that is settled.
  std::optional<Evidence> standing{};

  /// "done", "go", "normal" or "stuck". Empty if it is not settled.
  std::string_view state() const;
  Verdict verdict() const;
  std::string reason() const;
  Argument argument() const;
};

/// What a saved answer says, where another would be as true.
struct GoModeStatements {
  /// For a yes.
  std::optional<std::vector<Errand>> errands{};
  /// For a no.
  std::optional<Placement> defeating{};
  std::optional<ItemCounts> missing{};
};

}  // namespace smtroid

// `reach`, `unlock` and `beat`: one goal, and one decision about it.
#pragma once

#include <optional>

#include "queries/core/certifier.h"
#include "queries/core/goal.h"
#include "region/model/explanation.h"

namespace smtroid {

struct GoalQuestion {
  Goal goal;
};

/// Something more that would turn a no into a yes.
struct Fix {
  Additions additions;
  Evidence evidence;

  static Fix confirm(const Question& question, const GoalQuestion& asked, Additions additions,
                     const Source& route, const Certifier& certifier);
};

/// The pools that an added expansion leaves as they are: the query would still set their levels.
IdSet<ResourceId> unfilledBy(const Question& question);

/// A step of a fix's route that the player cannot take without the fix.
struct Wall {
  /// Among the fixes, and in that one's route.
  std::size_t fix;
  std::size_t position;
  StepId step;
  /// The parts of the fix that it takes.
  Additions lacks;
};

/// The explanation of a no. It comes after the proof, and nothing in it can change the verdict.
struct WhyNot {
  /// With what follows from an invariant alone. That may have no layers.
  WhyNot(const Question& question, const GoalQuestion& asked, const Invariant& reached);

  /// For `beat` with pickups: the locations that can never be emptied.
  std::vector<LocationId> behind;
  /// The goal is to open a lock that is meant to stay shut.
  bool permanentLock;
  /// Each is enough by itself.
  std::vector<Fix> missing;
  std::vector<Wall> blocked;
  /// A route to the first wall, if one was asked for and found.
  std::optional<ReplayedRoute> approach;

  /// Throws Rejected unless the player cannot take the steps at those positions of the fix's route.
  void addWalls(const Question& question, std::size_t fix,
                const std::vector<std::size_t>& positions);

  // The rest is the search's opinion, and no evidence.
  /// No addition would do.
  bool hopeless = false;
  /// The time ran out, so the lists may be shorter than they would be.
  bool cutShort = false;
};

struct GoalAnswer {
  Evidence evidence;
  /// Both are left out where no certificate is asked for.
  std::optional<WhyNot> whyNot{};
  /// For a yes of `beat`, unless the time ran out. They are a guide, and no evidence.
  std::optional<Spheres> spheres{};

  Verdict verdict() const { return evidence.verdict(); }
  std::string reason() const { return evidence.reason(); }
  Argument argument() const;
};

}  // namespace smtroid

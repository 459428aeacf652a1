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

  // The rest is the search's opinion, and no evidence.
  std::vector<Blockage> blocked;
  /// A route to the first step that is blocked, if one was asked for and found.
  std::optional<ReplayedRoute> approach;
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

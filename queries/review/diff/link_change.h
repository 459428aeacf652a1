// What became of one link, worked out from the contests between its two versions.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "queries/review/audit/dominance.h"

namespace smtroid::audit {

/// A way of one version, against the ways of the other.
struct Challenge {
  Contest contest;
  std::string strat;
  /// What it takes for granted, in words.
  std::vector<std::string> where;
  /// The ways of the same strat in the other version.
  std::vector<RequirementId> counterparts{};
  /// The other version has the strat, even if it has no such way.
  bool inBoth = false;
};

struct Arena {
  CommonWorld& common;
  Referee& referee;
  /// That the game is as the data has it, which makes the better witness.
  RequirementId asWritten;
};

class LinkChange {
 public:
  /// `direction` is Easier for the new version's challenges, and Harder for the old one's. The
  /// first call that finds a winner gives the witness.
  void settle(Change direction, const std::vector<Challenge>& challenges, const Arena& arena);
  /// Leaves unsettled each direction that has no witness.
  void giveUp(const std::string& reason);

  std::vector<Witness>& witnesses() { return witnesses_; }
  /// The strat that best shows the change.
  const std::string& strat() const;
  /// Why it could not be settled; empty if it was.
  std::string reason() const;
  /// Fills in all but where the finding is.
  void describe(Finding& finding, const Referee& referee) const;

 private:
  bool hasWitness(Change direction) const;

  std::vector<Witness> witnesses_;
  std::string firstStrat_;
  std::map<Change, std::set<Contest>> refuted_;
  std::map<Change, std::string> unsettled_;
};

}  // namespace smtroid::audit

// What `audit` and `diff` report, as data. The folder above renders it.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "queries/core/evidence.h"
#include "region/io/data_fault.h"
#include "region/io/user_json.h"
#include "region/support/lists.h"

namespace smtroid::audit {

enum class Kind {
  DeadStrat,
  DeadBranch,
  NoEffect,
  DominatedStrat,
  FreeRefill,
  AbsentEnemy,
  MissingHeat,
  UnpaidSpark,
  FreeSuit,
  StaleObstacle,
  MissingItem,
  SiblingRequirement,
  UnopenableDoor,
  UnstatedToilet,
  DoorReference,
  DanglingReference,
  DuplicateName,
  Environment,
  ExclusiveKeys,
  EmptyLink,
  ObstacleNeverCleared,
  LockNeverOpened,
  FlagNeverSet,
  UnreachableRegion,
  Malformed,
  UnknownKey,
  Diff,
  Locations,
};
struct KindInfo {
  std::string_view name;
  std::string_view summary;
  /// What to do about it.
  std::string_view advice;
};
/// In the order of Kind.
std::span<const KindInfo> kinds();
inline std::string_view nameOf(Kind kind) { return kinds()[indexOf(kind)].name; }

enum class Severity { Error, Warning, Note };
inline constexpr std::array<std::string_view, 3> kSeverityNames = {"error", "warning", "note"};
inline std::string_view nameOf(Severity severity) { return kSeverityNames[indexOf(severity)]; }

enum class Change { Easier, Harder, Both, Equivalent, Unknown };
std::string_view nameOf(Change change);
/// What a reviewer should see first comes first.
inline constexpr std::array kChangesByUrgency = {Change::Harder, Change::Both, Change::Unknown,
                                                 Change::Easier, Change::Equivalent};

/// A requirement as the data spells it.
struct Clause {
  std::string text;
  int line = 0;
};

/// The formulas that Z3 found to be unsatisfiable. There are none where no player at all could
/// meet them as they are written.
struct Refuted {
  std::size_t obligations = 0;
  /// As SMT-LIB 2, if that was asked for.
  std::string script{};

  Refuted& operator+=(const Refuted& other) {
    obligations += other.obligations;
    script += other.script;
    return *this;
  }
};

/// A player for whom one version of a link does what the other cannot.
struct Witness {
  Change change = Change::Easier;
  std::string strat{};
  std::vector<std::pair<std::string, int>> items{};
  std::vector<std::string> tech{};
  std::vector<std::string> flags{};
  /// The pools that are not full, and what is carried.
  std::vector<std::pair<std::string, int>> resources{};
  /// The state of the room, and the skill's numbers, where they are not the usual.
  std::vector<std::string> where{};
  /// The other version has no way at all for this player, rather than a costlier one.
  bool onlyWay = false;
  /// What even a player who has all else must lack for there to be such a difference.
  std::vector<std::string> lacking{};
  /// Of the items and techs, those that have to do with the edit. The strat needs the rest anyway.
  std::vector<std::string> telling{};
  /// What the other version of the strat asks for, and the player lacks.
  std::vector<std::string> without{};
  /// Of the flags and resources, those that have to do with the edit.
  std::vector<std::string> given{};
  /// For a game that has them: the settings that matter, and the age.
  Json settings{};
  std::string age{};
};

/// Such as "Missile x2", and then the techs.
std::vector<std::string> holdingsOf(const Witness& witness);
/// Of something that is settled, with a witness for each direction in which it has changed.
Change changeShownBy(const std::vector<Witness>& witnesses);

struct StratEdit {
  enum class Edit { Added, Removed, Changed };
  std::string strat{};
  Edit edit = Edit::Changed;
  /// Short phrases, such as "now clears A".
  std::vector<std::string> details{};
};
std::string_view nameOf(StratEdit::Edit edit);

/// Locations that one version lets a player reach and the other does not.
struct LocationChange {
  std::vector<std::string> tiers;
  /// The player has every item but these.
  std::vector<std::string> without;
  std::vector<std::string> gained;
  std::vector<std::string> lost;
  /// For each tier, the routes in the one version and the proof in the other.
  std::vector<Evidence> evidence{};
};

struct Finding {
  Kind kind = Kind::Malformed;
  Severity severity = Severity::Error;
  std::string message{};
  std::string file{};
  int line = 1;
  /// Empty where they do not apply.
  std::string room{};
  std::optional<int> roomId{};
  std::string strat{};
  std::optional<int> stratId{};
  /// Where `strat` names a rule and no strat: "location", "event" or "exit".
  std::string stratType{};
  std::optional<std::pair<int, int>> link{};
  /// Tells apart the findings of one kind on one strat. It holds no line and no path.
  std::string subject{};
  /// The id of the strat whose name the subject is.
  std::optional<int> subjectId{};

  std::vector<Clause> conflict{};
  /// Through the room, from outside it.
  std::optional<Evidence> route{};
  std::optional<Refuted> proof{};
  std::optional<Change> change{};
  std::vector<StratEdit> strats{};
  std::vector<Witness> witnesses{};
  std::optional<LocationChange> locations{};
  /// It is in the baseline.
  bool known = false;

  /// The same for as long as the fault is, wherever in its file it moves.
  std::string fingerprint() const;
  /// With ids in place of the names of strats, where they have one.
  std::string fingerprintByIds() const;
};

/// With a capital and a full stop.
std::string asSentence(std::string cause);
/// Fills in all but the room and the strat.
void describeFault(const Fault& fault, int line, Finding& finding);

/// Fills in the kind, the change, the severity and the message of a finding that has its witnesses.
/// `effectOn` words what the change does to one. `doubt` is why it is not settled, if it is not.
void describeChange(std::string (*effectOn)(const Witness&), const std::string& doubt,
                    Finding& finding);

/// Whether any location's reachability differs between the versions, for any player.
struct Reachability {
  Change change = Change::Unknown;
  /// That it does not, in each direction that has no finding.
  Refuted proof{};
};

struct Report {
  /// "audit" or "diff".
  std::string ask{};
  /// The folders that were read; for a diff, those of the new version.
  std::vector<std::string> data{};
  std::vector<std::string> oldData{};
  /// How many were looked into.
  std::size_t rooms = 0;
  /// What the game calls a room.
  std::string roomNoun = "room";
  /// `--only` or `--ignore` has left out an error or a warning.
  bool partial = false;
  /// What it takes for granted besides the data, each with a label.
  std::vector<std::pair<std::string, std::string>> assumed{};
  /// For a game in which that is settled for every player, if any rule differs.
  std::optional<Reachability> reachability{};
  std::vector<Finding> findings{};
  /// For a diff: what the reader said of either version. An audit has findings for that.
  std::vector<std::string> warnings{};
  /// What could not be settled, each with the reason.
  std::vector<std::string> undecided{};
  double seconds = 0;

  /// Those that are not known.
  std::size_t count(Severity severity) const;
  std::size_t countKnown() const;
  /// Takes over the other's findings and what it left undecided.
  void add(Report other);
  /// Changes by their urgency, and all by file and line.
  void sort();
};

}  // namespace smtroid::audit

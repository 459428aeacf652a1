// What every format of output is told, besides the result.
#pragma once

namespace smtroid {

/// How much of the seed an answer may give away.
enum class Spoilers {
  /// Only the verdict.
  None,
  /// Also where to go, but not what lies there.
  Places,
  All,
};

struct Rendering {
  bool stats = false;
  Spoilers spoilers = Spoilers::All;
  /// Text gives every step of a long playthrough.
  bool verbose = false;
  /// Without it, the routes that only the page shows are not put into words.
  bool forPage = true;
};

struct Question;
struct Result;
struct GoalAnswer;
struct Availability;
struct GoModeAnswer;
struct NeedsAnswer;
struct ProveAnswer;
struct SoftlockAnswer;

}  // namespace smtroid

// `prove`: whether a claim, or a built-in property, holds for every choice of what is varied.
#pragma once

#include <functional>
#include <variant>

#include "queries/core/evidence.h"
#include "queries/inventories/space.h"
#include "queries/prove/claim.h"
#include "queries/prove/subjects.h"

namespace smtroid {

/// Something that is to hold in every case.
struct Statement {
  /// Positions among the question's goals.
  std::vector<std::size_t> goals;
  /// It may compare inventories. Counts and answers then come for the first, and then for the next.
  std::size_t inventories = 1;
  /// Whether it holds, given the counts and whether each of its goals can be met.
  std::function<TermId(std::span<const TermId> counts, std::span<const TermId> answers, Terms&)>
      formula{};
};

struct ProveQuestion {
  /// The claim as it was given, or the property in words.
  std::string statement;
  std::variant<Claim, Property> subject;
  Space space;

  const std::vector<Goal>& goals() const;
  /// It holds if all of these do. They refer to this question.
  std::vector<Statement> statements() const;
  /// That the goal can be met in no case.
  static Statement never(std::size_t goal);
  /// Whether it is a claim that says more than that some goals cannot be met.
  bool canBeVacuous() const;
  bool isMonotone() const;
  /// A property of one inventory, for which every goal that fails is listed. Null for any other.
  const Property* surveyed() const;
  /// Parts of the claim that nothing varied can change, and so may not say what was meant.
  std::vector<std::string> notes() const;
};

/// That throughout some boxes one goal can be met, or that none of several can.
struct BoxClaim {
  std::vector<std::size_t> goals;
  /// The evidence is for the first box. There are others only where its route was replayed for
  /// them.
  std::vector<Box> boxes;
  Evidence evidence;
  /// That a route works in all of the box, and not only where it was replayed.
  std::optional<Theorem> throughout{};
  /// With how many inventories a route was replayed.
  std::size_t replays = 1;
};

struct Counterexample {
  /// One, or for a comparison the lesser and then the greater.
  std::vector<Inventory> inventories;
  /// The routes and proofs that break the statement.
  std::vector<Evidence> evidence;
  /// No case below it breaks the statement too.
  bool minimal = false;
  /// For a property of one inventory: every goal that ought to be possible and is not, and the
  /// other way round.
  std::vector<std::string> impossible{};
  std::vector<std::string> possible{};
};

/// That no step is the worse for more of a thing once the player has some count of it, however the
/// rest is varied.
struct Harmless {
  Space space;
  /// Those counts. The highest count of a thing says nothing.
  Point from;
  Theorem theorem;

  /// Those that are harmless from none on.
  Inventory things() const;
  /// A route that works at these points works throughout the box. The highest, where it is
  /// likeliest to fail, comes first. Empty if
  /// they are too many to replay it at.
  std::vector<Point> pointsThatDecide(const Box& box) const;
};

struct ProveAnswer {
  explicit ProveAnswer(const ProveQuestion& asked)
      : statement(asked.statement),
        varied(asked.space.inventoryOf(asked.space.top())),
        notes(asked.notes()) {}

  std::string statement;
  /// What is varied, with the highest count of each.
  Inventory varied;
  std::vector<std::string> notes;
  std::optional<Unknown> stopped = Unknown();
  std::vector<BoxClaim> claims;
  /// That the claims settle every case, or that they break the statement and nothing less does.
  std::vector<Theorem> coverage;
  /// For a yes to `monotone`: the theorem is instead that no single step is the worse for more.
  bool stepByStep = false;
  /// For `monotone`: what its routes rest on, or the part of it that is settled. It may be null.
  std::shared_ptr<const Harmless> harmless;
  /// For a yes to a claim: the goals that can be met in no case, if it holds only for that reason.
  std::vector<std::string> vacuousFor;
  /// For a no.
  std::optional<Counterexample> counterexample;

  Verdict verdict() const;
  std::string reason() const { return stopped ? stopped->reason : ""; }
  Argument argument() const;
};

}  // namespace smtroid

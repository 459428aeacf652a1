// The interpreter, the search's evaluator and the encoding each implement every primitive, with no
// code in common. Here they meet on seeded random requirements and states.
#include <gtest/gtest.h>

#include <random>
#include <set>

#include "encode/core/cost_encoder.h"
#include "encode/invariant/state_terms.h"
#include "region/check/interpreter.h"
#include "solver/search/evaluator.h"
#include "solver/smt/smt_solver.h"

namespace smtroid {
namespace {

constexpr std::array kKinds = {"AllOf",   "AnyOf",      "HasItem",  "HasFact", "HasCapacity",
                               "AtLeast", "NearlyFull", "Spend",    "Drain",   "Cap",
                               "Refill",  "Gain",       "Transfer", "Replace"};
static_assert(kKinds.size() + 1 == std::variant_size_v<Requirement>,
              "a new primitive needs a case here; only Unmodelled is tested apart");

/// Numbers are small, so that every boundary is hit often.
constexpr int kMost = 8;
constexpr int kHighestFloor = 2;
constexpr int kEach = 3;

struct Trial {
  RequirementId requirement;
  /// `progress` lies between the two bounds, and `levels` within its capacities.
  Progress least;
  Progress progress;
  Progress most;
  Levels levels;
  /// At most `levels`.
  Levels fewer;
};

class Dice {
 public:
  Dice(World& world, std::size_t seed) : world_(world), random_(seed) {
    for (int index = 0; index < kEach; ++index) {
      world.resources.add({"resource " + std::to_string(index)});
      world.items.add({"item " + std::to_string(index)});
      world.facts.add({"fact " + std::to_string(index)});
    }
  }

  Trial trial(std::size_t kind) {
    Trial trial{requirement(kind, 3), moreThan(Progress::empty(world_)), {}, {}, {}, {}};
    // As in the games, what a backup tops up can always hold the floor.
    trial.least.capacity.set(ResourceId{}, trial.least.capacity[ResourceId{}] + kHighestFloor);
    trial.progress = moreThan(trial.least);
    trial.most = moreThan(trial.progress);
    for (const ResourceId resource : world_.resources.ids()) {
      trial.levels.set(resource, upTo(trial.progress.capacity[resource]));
      trial.fewer.set(resource, upTo(trial.levels[resource]));
    }
    return trial;
  }

 private:
  int upTo(int most) { return static_cast<int>(random_() % static_cast<unsigned>(most + 1)); }
  template <class Id>
  Id any() {
    return static_cast<Id>(upTo(kEach - 1));
  }
  ResourceId otherThan(ResourceId resource) {
    return static_cast<ResourceId>((static_cast<int>(resource) + 1 + upTo(kEach - 2)) % kEach);
  }

  Progress moreThan(Progress progress) {
    progress.items[any<ItemId>()] += upTo(2);
    if (upTo(1) == 1) progress.facts.insert(any<FactId>());
    for (const ResourceId resource : world_.resources.ids()) {
      if (upTo(2) > 0) progress.capacity.set(resource, progress.capacity[resource] + upTo(kMost));
    }
    return progress;
  }

  RequirementId requirement(std::size_t kind, int depth) {
    if (kind > 1) return world_.requirements.add(leaf(kKinds[kind]));
    std::vector<RequirementId> children;
    for (int count = 2 + upTo(1); count > 0; --count) {
      const int child = depth > 1 && upTo(2) == 0 ? upTo(1) : 2 + upTo(kKinds.size() - 3);
      children.push_back(requirement(static_cast<std::size_t>(child), depth - 1));
    }
    return kind == 0 ? world_.requirements.all(children) : world_.requirements.any(children);
  }

  Requirement leaf(std::string_view kind) {
    const auto resource = any<ResourceId>();
    const ResourceId other = otherThan(resource);
    const ResourceId perhaps = upTo(1) == 0 ? other : kNo<ResourceId>;
    const Sense sense = upTo(1) == 0 ? Sense::Holds : Sense::Fails;
    const int amount = 1 + upTo(kMost - 1);
    const int floor = upTo(kHighestFloor);
    if (kind == "HasItem") return HasItem{any<ItemId>(), 1 + floor, sense};
    if (kind == "HasFact") return HasFact{any<FactId>(), sense};
    if (kind == "HasCapacity") return HasCapacity{resource, amount, sense};
    if (kind == "AtLeast") return AtLeast{resource, amount, perhaps};
    if (kind == "NearlyFull") return NearlyFull{resource, amount - 1, perhaps};
    if (kind == "Spend") {
      return Spend{resource, amount, floor, resource == ResourceId{} ? perhaps : kNo<ResourceId>};
    }
    if (kind == "Drain") return Drain{resource, amount, floor};
    if (kind == "Cap") return Cap{resource, amount - 1, perhaps};
    if (kind == "Refill") return Refill{resource, 2 * amount, perhaps};
    if (kind == "Gain") return Gain{resource, amount};
    if (kind == "Transfer") return Transfer{resource, other, floor};
    return Replace{resource, other, amount, 1 + upTo(3)};
  }

  World& world_;
  std::mt19937 random_;
};

/// Asks Z3 what one requirement can do from one state. The levels are variables that are tied to
/// their values, so that the formula is not simply folded away.
class Encoded {
 public:
  explicit Encoded(const World& world) : world_(world), solver_(terms_, never_) { solver_.push(); }

  void assume(RequirementId requirement, const Progress& least, const Progress& most,
              const Levels& levels, const std::optional<CostEncoder::Omissions>& omissions = {}) {
    Problem problem;
    problem.world = &world_;
    problem.progress = least;
    problem.progressAtMost = most;
    problem.levels = levels;
    StateTerms progress(problem, terms_);
    const LevelTerms before = progress.levels();
    RequirementEncoder encoder(world_, terms_, progress);
    CostEncoder costs(world_, terms_, progress);
    std::vector<TermId> guards;
    const auto isShut = [&](RequirementId part) {
      if (omissions->isShut(part)) guards.push_back(costs.guardOf(part));
      return omissions->isShut(part);
    };
    const auto isIdle = [&](const Cap& cap) {
      if (omissions->isIdle(cap)) guards.push_back(costs.guardOf(cap));
      return omissions->isIdle(cap);
    };
    const Transition step = omissions ? costs.costsOf(requirement, before, {isShut, isIdle})
                                      : encoder.encode(requirement, before);
    after_ = step.after;
    passes_ = step.passes;
    someGuard_ = terms_.any(guards);
    solver_.pop();
    solver_.push();
    // A state's facts are free, whatever those of the start are.
    for (const Given& given : progress.start().givenBy(problem, terms_)) {
      solver_.add(given.value == kNo<TermId> ? given.range
                                             : terms_.equal(given.variable, given.value));
    }
    for (const FactId fact : world_.facts.ids()) {
      if (least.facts.contains(fact)) solver_.add(progress.hasFact(fact));
      if (!most.facts.contains(fact)) solver_.add(terms_.negation(progress.hasFact(fact)));
    }
    solver_.add(terms_.all({progress.meanings(), equal(before, levels)}));
  }

  bool canEndAt(const Levels& levels) {
    return allows(terms_.all({passes_, equal(after_, levels)}));
  }
  /// Of a part that was left out.
  bool canMeetAGuard() { return allows(someGuard_); }

  bool canBeat(const std::set<Levels>& front) {
    std::vector<TermId> beatsEach = {passes_};
    for (const Levels& levels : front) {
      std::vector<TermId> more;
      for (const ResourceId id : world_.resources.ids()) {
        more.push_back(terms_.atLeast(after_[id], levels[id] + 1));
      }
      beatsEach.push_back(terms_.any(more));
    }
    return allows(terms_.all(beatsEach));
  }

 private:
  TermId equal(const LevelTerms& terms, const Levels& levels) {
    std::vector<TermId> parts;
    for (const ResourceId id : world_.resources.ids()) {
      parts.push_back(terms_.equal(terms[id], terms_.number(levels[id])));
    }
    return terms_.all(parts);
  }

  bool allows(TermId formula) {
    solver_.push();
    solver_.add(formula);
    const bool satisfiable = solver_.satisfiable();
    solver_.pop();
    return satisfiable;
  }

  const World& world_;
  Deadline never_;
  Terms terms_;
  SmtSolver solver_;
  LevelTerms after_;
  TermId passes_ = kFalse;
  TermId someGuard_ = kFalse;
};

std::set<Levels> bestOf(const Front& all) {
  Front best;
  for (const Levels& levels : all) addToFront(best, levels);
  return {best.begin(), best.end()};
}

class Primitive : public ::testing::TestWithParam<std::size_t> {
 protected:
  /// All the requirements are made first, since an evaluator is for a finished world.
  std::vector<Trial> trials(std::size_t count) {
    Dice dice(world_, GetParam());
    std::vector<Trial> all;
    // A compound requirement has more ways to go wrong.
    while (all.size() < count * (GetParam() < 2 ? 4 : 1)) all.push_back(dice.trial(GetParam()));
    return all;
  }

  std::set<Levels> interpreted(const Trial& trial, const Levels& levels) const {
    Front all;
    for (const Outcome& outcome : interpret(world_, trial.requirement, trial.progress, levels)) {
      all.push_back(outcome.levels);
    }
    return bestOf(all);
  }

  static std::set<Levels> evaluated(Evaluator& evaluator, const Trial& trial) {
    Front front = {trial.levels};
    evaluator.apply(trial.requirement, front);
    return bestOf(front);
  }

  World world_;
};

TEST_P(Primitive, TheEvaluatorAgreesWithTheInterpreter) {
  const std::vector<Trial> all = trials(1000);
  // One evaluator for all, so that it has to forget what it folded for other progress.
  Evaluator evaluator(world_, IfUnmodelled::Fail);
  std::size_t passed = 0;
  for (const Trial& trial : all) {
    evaluator.assume(trial.progress);
    const std::set<Levels> expected = interpreted(trial, trial.levels);
    ASSERT_TRUE(evaluated(evaluator, trial) == expected) << "trial " << &trial - all.data();
    passed += expected.empty() ? 0U : 1U;
  }
  EXPECT_GT(passed, all.size() / 10);
}

TEST_P(Primitive, TheEncodingAgreesWithTheInterpreter) {
  const std::vector<Trial> all = trials(60);
  Encoded encoded(world_);
  for (const Trial& trial : all) {
    SCOPED_TRACE(&trial - all.data());
    const std::set<Levels> expected = interpreted(trial, trial.levels);
    encoded.assume(trial.requirement, trial.progress, trial.progress, trial.levels);
    ASSERT_FALSE(encoded.canBeat(expected));
    for (const Levels& levels : expected) ASSERT_TRUE(encoded.canEndAt(levels));
  }
}

TEST_P(Primitive, StartingWithMoreNeverEndsWithLess) {
  const std::vector<Trial> all = trials(1000);
  for (const Trial& trial : all) {
    const std::set<Levels> fromMore = interpreted(trial, trial.levels);
    for (const Levels& levels : interpreted(trial, trial.fewer)) {
      ASSERT_TRUE(frontCovers(fromMore, levels)) << "trial " << &trial - all.data();
      ASSERT_TRUE(trial.progress.capacity.covers(levels)) << "trial " << &trial - all.data();
    }
  }
}

TEST_P(Primitive, TheEvaluatorCoversAnyProgressBetweenItsBounds) {
  const std::vector<Trial> all = trials(1000);
  Evaluator evaluator(world_, IfUnmodelled::Fail);
  for (const Trial& trial : all) {
    evaluator.assume(trial.least, trial.most);
    const std::set<Levels> hoped = evaluated(evaluator, trial);
    for (const Levels& levels : interpreted(trial, trial.levels)) {
      ASSERT_TRUE(frontCovers(hoped, levels)) << "trial " << &trial - all.data();
    }
  }
}

TEST_P(Primitive, TheEncodingAllowsAnyProgressBetweenItsBounds) {
  const std::vector<Trial> all = trials(40);
  Encoded encoded(world_);
  for (const Trial& trial : all) {
    encoded.assume(trial.requirement, trial.least, trial.most, trial.levels);
    for (const Levels& levels : interpreted(trial, trial.levels)) {
      ASSERT_TRUE(encoded.canEndAt(levels)) << "trial " << &trial - all.data();
    }
  }
}

TEST_P(Primitive, EachWayMeetsAGuardThatWasLeftOutOrIsAmongTheCosts) {
  const std::vector<Trial> all = trials(60);
  Encoded encoded(world_);
  for (const Trial& trial : all) {
    const auto number = static_cast<std::size_t>(&trial - all.data());
    encoded.assume(trial.requirement, trial.progress, trial.progress, trial.levels,
                   {{[&](RequirementId part) { return (indexOf(part) + number) % 3 == 0; },
                     [&](const Cap&) { return number % 2 == 0; }}});
    for (const Levels& levels : interpreted(trial, trial.levels))
      ASSERT_TRUE(encoded.canMeetAGuard() || encoded.canEndAt(levels)) << "trial " << number;
  }
}

TEST_P(Primitive, NoLevelChangesOutsideTheFootprint) {
  const std::vector<Trial> all = trials(1000);
  Footprints footprints(world_);
  for (const Trial& trial : all) {
    const Footprint footprint = footprints.of(trial.requirement);
    for (const Outcome& outcome :
         interpret(world_, trial.requirement, trial.progress, trial.fewer)) {
      for (const ResourceId id : world_.resources.ids()) {
        SCOPED_TRACE(&trial - all.data());
        ASSERT_LE(outcome.levels[id], std::max(trial.fewer[id], footprint.ceiling[id]));
        ASSERT_TRUE(outcome.levels[id] == trial.fewer[id] ||
                    (footprint.changes & Footprint::bitOf(id)) != 0);
      }
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Each, Primitive, ::testing::Range<std::size_t>(0, kKinds.size()),
                         [](const auto& kind) { return kKinds[kind.param]; });

const CostEncoder::Omissions kNoOmissions{[](RequirementId) { return false; },
                                          [](const Cap&) { return false; }};

TEST(JointCaps, AllowEveryWayThroughTheirOptions) {
  World world;
  Dice dice(world, 2);
  std::mt19937 random(2);
  const auto upTo = [&](unsigned most) { return static_cast<int>(random() % (most + 1)); };
  const auto resource = [&] { return static_cast<ResourceId>(upTo(kEach - 1)); };
  RequirementPool& pool = world.requirements;
  Encoded encoded(world);
  for (int number = 0; number < 100; ++number) {
    const Trial trial = dice.trial(2);
    std::vector<RequirementId> options;
    while (options.size() < 24) {
      // Some cap one resource twice, also gain, or count on a capacity.
      const ResourceId plus = upTo(9) == 0 ? resource() : kNo<ResourceId>;
      const Requirement third =
          upTo(4) == 0 ? Requirement(Gain{resource(), 3}) : AtLeast{resource(), upTo(3)};
      options.push_back(pool.all({pool.add(Cap{resource(), upTo(kMost), plus}),
                                  pool.add(Cap{resource(), upTo(kMost)}), pool.add(third)}));
    }
    const RequirementId any = pool.any(options);
    encoded.assume(any, trial.progress, trial.progress, trial.levels, kNoOmissions);
    for (const Outcome& outcome : interpret(world, any, trial.progress, trial.levels))
      ASSERT_TRUE(encoded.canEndAt(outcome.levels)) << "trial " << number;
  }
}

TEST(JointCaps, LeaveNoMoreThanSomeSplitOfATotalDoes) {
  constexpr int kTotal = 20;
  constexpr ResourceId kFirst{0};
  constexpr ResourceId kSecond{1};
  World world;
  const Dice dice(world, 3);
  RequirementPool& pool = world.requirements;
  std::vector<RequirementId> splits;
  splits.reserve(kTotal);
  for (int kept = 0; kept < kTotal; ++kept) {
    splits.push_back(pool.all({pool.add(AtLeast{kSecond, kept}), pool.add(Cap{kSecond, kept}),
                               pool.add(Cap{kFirst, kTotal - kept})}));
  }
  const RequirementId any = pool.any(splits);
  Progress progress = Progress::empty(world);
  progress.capacity.set(kFirst, 2 * kTotal);
  progress.capacity.set(kSecond, 2 * kTotal);
  Encoded encoded(world);
  for (const int first : {1, 7, kTotal, 2 * kTotal}) {
    for (const int second : {0, 13, kTotal, 2 * kTotal}) {
      Levels levels;
      levels.set(kFirst, first);
      levels.set(kSecond, second);
      std::set<Levels> expected;
      for (const Outcome& outcome : interpret(world, any, progress, levels))
        expected.insert(outcome.levels);
      encoded.assume(any, progress, progress, levels, kNoOmissions);
      EXPECT_FALSE(encoded.canBeat(expected)) << first << " and " << second;
    }
  }
}

TEST(PaymentsInARow, CostWhatTheInterpreterSays) {
  World world;
  Dice dice(world, 1);
  std::mt19937 random(1);
  const auto upTo = [&](unsigned most) { return static_cast<int>(random() % (most + 1)); };
  Encoded encoded(world);
  int passed = 0;
  for (int number = 0; number < 200; ++number) {
    SCOPED_TRACE(number);
    const Trial trial = dice.trial(2);
    std::vector<RequirementId> payments;
    for (int count = 2 + upTo(2); count > 0; --count) {
      // Now and then one has another floor or backup, and must be kept apart.
      const auto backup = static_cast<ResourceId>(upTo(4) == 0 ? 2 : 1);
      payments.push_back(
          world.requirements.add(Spend{ResourceId{}, upTo(2), upTo(4) == 0 ? 2 : 1, backup}));
    }
    const RequirementId all = world.requirements.all(payments);
    encoded.assume(all, trial.progress, trial.progress, trial.levels, kNoOmissions);
    std::set<Levels> expected;
    for (const Outcome& outcome : interpret(world, all, trial.progress, trial.levels))
      expected.insert(outcome.levels);
    ASSERT_FALSE(encoded.canBeat(expected));
    for (const Levels& levels : expected) ASSERT_TRUE(encoded.canEndAt(levels));
    passed += expected.empty() ? 0 : 1;
  }
  EXPECT_GT(passed, 50);
}

TEST(UnmodelledRequirement, NoRouteUsesItAndAProofAllowsForAnything) {
  World world;
  const Trial trial = Dice(world, 1).trial(2);
  const RequirementId unmodelled = world.requirements.add(Unmodelled{});
  EXPECT_TRUE(interpret(world, unmodelled, trial.progress, trial.levels).empty());

  for (const bool passes : {false, true}) {
    Evaluator evaluator(world, passes ? IfUnmodelled::Pass : IfUnmodelled::Fail);
    evaluator.assume(trial.progress);
    Front front = {Levels()};
    evaluator.apply(unmodelled, front);
    EXPECT_TRUE(front == (passes ? Front{trial.progress.capacity} : Front{}));
  }

  Encoded encoded(world);
  encoded.assume(unmodelled, trial.progress, trial.progress, trial.levels);
  EXPECT_TRUE(encoded.canEndAt(Levels()));
  EXPECT_TRUE(encoded.canEndAt(trial.progress.capacity));
  EXPECT_FALSE(encoded.canBeat({trial.progress.capacity}));
}

}  // namespace
}  // namespace smtroid

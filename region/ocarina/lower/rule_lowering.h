// Turns a rule into a requirement, for one seed, region, age and clock.
#pragma once

#include <span>

#include "region/ocarina/lower/counts.h"
#include "region/ocarina/seeds/seed_map.h"

namespace smtroid::ocarina {

enum class Age { Child, Adult };
/// A player who came by day or by night can keep the clock there for as long as time stands still.
enum class Clock { Free, Day, Night };

constexpr std::string_view nameOf(Age age) { return age == Age::Child ? "child" : "adult"; }
constexpr std::string_view nameOf(Clock clock) { return clock == Clock::Day ? "day" : "night"; }

struct Situation {
  std::size_t node;
  Age age;
  Clock clock = Clock::Free;
  /// Only the Sun's Song counts as a way to make it night.
  bool nightBySong = false;
};

/// A flag that a rule calls for, which the logic files do not name.
struct Deed {
  Situation where;
  RequirementId requirement;
  FactId fact;
};

class RuleLowering {
 public:
  RuleLowering(World& world, const Seed& seed, const SeedMap& map, Counts& counts)
      : world_(world),
        logic_(*seed.logic),
        seed_(seed),
        map_(map),
        counts_(counts),
        checksTime_(seed.settings.ever([&] { return seed.settings.checksTimeOfDay(); })) {}

  /// What vocabulary.h does not know is Unmodelled. Throws an InputError for a rule that expands
  /// without end, and with the built-in tables for an item or event that does not exist.
  RequirementId lower(const Rule& rule, const Situation& situation);
  /// The text must outlive this.
  RequirementId lower(std::string_view text, const Situation& situation);
  /// Whether the last rule lowered asked for the time of day.
  bool readTheClock() const { return readTheClock_; }
  bool checksTime() const { return checksTime_; }
  /// Of all the rules so far.
  const std::vector<Deed>& deeds() const { return deeds_; }
  /// The conditions that ask for an item to be lacked. They are taken to fail.
  const std::set<std::string>& lacks() const { return lacks_; }

 private:
  /// The arguments of a helper's call, which stand in for its parameters as they are written.
  struct Scope {
    const Helper* helper = nullptr;
    std::span<const Rule> arguments{};
    const Scope* outer = nullptr;
  };
  struct Bound {
    const Rule& rule;
    const Scope& scope;
  };
  static Bound resolve(const Rule& rule, const Scope& scope);
  const Rule& parsed(std::string_view text);

  RequirementId condition(const Rule& given, const Scope& givenScope);
  RequirementId byKind(const Rule& rule, const Scope& scope);
  RequirementId notUnderstood();
  RequirementId connective(const Rule& rule, const Scope& scope);
  RequirementId negation(const Rule& rule, const Scope& scope);
  RequirementId named(const Rule& rule, const Scope& scope);
  RequirementId expand(const Helper& helper, const Rule& call, const Scope& scope);
  RequirementId builtIn(const Rule& call, const Scope& scope);
  RequirementId rewards(const Rule& call, const Scope& scope);
  RequirementId survival(const Rule& call, const Scope& scope);
  RequirementId soulOf(const std::string& enemy);
  RequirementId passing(const Rule& call, const Scope& scope);
  std::string boulderAt(const Rule& name, const Scope& scope);
  RequirementId counted(std::string_view name, int count);
  RequirementId timeOfDay(std::string_view name);
  RequirementId doneAt(std::size_t node, const Rule& rule, const Scope& scope);
  RequirementId notesOf(const std::string& song);
  RequirementId atLeast(const Words& rows, int count);
  bool compare(const Rule& rule, const Scope& scope);
  std::optional<Value> settingNamed(std::string_view name);
  Value valueOf(const Rule& rule, const Scope& scope);
  int numberOf(const Rule& rule, const Scope& scope);
  static std::string wordOf(const Rule& rule, const Scope& scope);

  World& world_;
  const Logic& logic_;
  const Seed& seed_;
  const SeedMap& map_;
  Counts& counts_;
  bool checksTime_;

  Situation now_{};
  bool readTheClock_ = false;
  bool negated_ = false;
  /// Counts the times that a result came to depend on the place or the time.
  std::size_t particulars_ = 0;
  std::size_t notUnderstood_ = 0;
  int depth_ = 0;
  std::size_t work_ = 0;

  std::unordered_map<std::string_view, Rule> parsed_;
  std::unordered_map<std::string, RequirementId> calls_;
  std::map<std::tuple<std::size_t, RequirementId, RequirementId>, FactId> anonymous_;
  std::map<std::tuple<std::size_t, Age, Clock>, FactId> times_;
  std::vector<Deed> deeds_;
  std::set<std::string> lacks_;
};

}  // namespace smtroid::ocarina

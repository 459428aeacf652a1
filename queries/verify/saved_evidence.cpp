#include "queries/verify/saved_evidence.h"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "queries/needs/lowest_tier.h"
#include "queries/prove/claim.h"
#include "queries/prove/properties.h"
#include "queries/reach/single_goal.h"
#include "queries/softlocks/moments.h"
#include "queries/softlocks/softlocks.h"
#include "queries/verify/saved_counterexample.h"
#include "queries/verify/saved_keys.h"

namespace smtroid {
namespace {

class Collector {
 public:
  Collector(const TypedQuery& typed, const Json& result)
      : asked_(typed.asked),
        question_(typed.question),
        world_(question_.world()),
        result_(result) {}

  std::vector<SavedEvidence> collect() && {
    if (question_.ask == AskKind::Available) addLocations();
    if (question_.ask == AskKind::Softlocks) addTraps();
    if (question_.ask == AskKind::Prove)
      readKey(result_, "counterexample", [&](const Json& saved) { addCounterexample(saved); });
    if (const auto* needs = std::get_if<NeedsQuestion>(&asked_))
      std::visit([&](const auto& varied) { this->addNeeds(needs->goal, varied); }, needs->varied);
    return std::move(found_);
  }

 private:
  /// Takes what `holder` has under the key, which is "route" or "proof".
  void add(std::string subject, Problem problem, const Json& holder, const std::string& key,
           std::shared_ptr<const World> world = nullptr) {
    if (!asObject(holder).contains(key)) return;
    if (key == "proof" && !holder[key].contains("invariant")) return;
    found_.push_back(
        {std::move(subject), std::move(problem), {{key, holder[key]}}, std::move(world)});
  }

  std::set<std::string> namesAt(const std::string& key) const {
    std::set<std::string> names;
    readKey(result_, key, [&](const Json& list) {
      for (std::string& name : asStrings(list)) names.insert(std::move(name));
    });
    return names;
  }

  void addLocations() {
    const std::set<std::string> taken = namesAt("locations");
    const std::set<std::string> seen = namesAt("viewable");
    const Json routes = result_.value("routes", Json::object());
    IdSet<LocationId> untaken;
    IdSet<LocationId> unseen;
    for (const LocationId id : world_.locations.ids()) {
      if (question_.start.progress.facts.contains(world_.locations[id].emptied)) continue;
      const std::string name = world_.nameOf(id);
      if (!taken.contains(name)) untaken.insert(id);
      if (!taken.contains(name) && !seen.contains(name)) unseen.insert(id);
      if (!routes.contains(name)) continue;
      IdSet<LocationId> only;
      only.insert(id);
      const bool views = seen.contains(name);
      add((views ? "see " : "reach ") + name,
          question_.problemFor(
              {views ? Target::viewing(world_, only) : Target::touching(world_, only)}),
          {{"route", routes[name]}}, "route");
    }
    Target rest = Target::touching(world_, untaken);
    rest.steps.insertAll(Target::viewing(world_, unseen).steps);
    add("check any other location", question_.problemFor({rest}), result_, "proof");
  }

  void addTraps() {
    const Moments moments(question_.start, Moments::Kinds::PlacesAndFacts);
    const auto addLoss = [&](const Json& loss, bool isPlace) {
      const std::string name = asString(required(loss, "name"));
      std::vector<MomentId> named = moments.all().members();
      std::erase_if(named, [&](MomentId moment) {
        const PlaceId place = moments.placeOf(moment);
        return isPlace != (place != kNo<PlaceId>) ||
               SoftlockAnswer::nameOf(world_, place, moments.factOf(moment)) != name;
      });
      Problem problem = question_.start;
      problem.targets = {moments.anyOf(named)};
      if (!named.empty()) add("reach " + name, std::move(problem), loss, "route");
    };
    if (!result_.contains("traps")) return;
    readEach(result_, "traps", [&](const Json& trap) {
      readEach(trap, "places", [&](const Json& loss) { addLoss(loss, true); });
      if (trap.contains("fatal"))
        readEach(trap, "fatal", [&](const Json& loss) { addLoss(loss, false); });
    });
  }

  void addCounterexample(const Json& saved) {
    if (!asObject(saved).contains("evidence")) return;
    const Space& space = std::get<ProveQuestion>(asked_).space;
    const std::vector<Goal> goals = std::visit([](const auto& subject) { return subject.goals; },
                                               std::get<ProveQuestion>(asked_).subject);
    readEach(saved, "evidence", [&](const Json& part) {
      const auto goal = std::ranges::find(goals, asString(required(part, "goal")), &Goal::phrase);
      const bool isYes = required(part, "verdict") == "yes";
      // For `monotone`, it is the larger inventory that has no route.
      const char* inventory = !isYes && saved.contains("larger") ? "larger" : "inventory";
      const auto point = savedPoint(space, required(saved, inventory));
      if (goal == goals.end() || !point) return;
      add(goal->phrase, space.problemAt(*point, goal->targets), part, isYes ? "route" : "proof");
    });
  }

  void addNeeds(const Goal& goal, const Space& space) {
    const Json sets = result_.value("sets", Json::array());
    if (!sets.is_array() || sets.empty()) return;
    if (const auto point = savedPoint(space, sets.front()))
      add(goal.phrase, space.problemAt(*point, goal.targets), result_, "route");
  }

  void addNeeds(const Goal& /*unused*/, const NeedsQuestion::Tiers& tiers) {
    for (const auto& keys : {std::pair{"tier", "route"}, {"tierBelow", "proof"}}) {
      readKey(result_, keys.first, [&](const Json& tier) {
        const auto [at, goal] = tiers.at(asString(tier));
        Problem problem = at.start;
        problem.targets = goal.targets;
        add(fmt::format("{} at tier {}", goal.phrase, asString(tier)), problem, result_,
            keys.second, at.scenario.world);
      });
    }
  }

  const Asked& asked_;
  const Question& question_;
  const World& world_;
  const Json& result_;

  std::vector<SavedEvidence> found_;
};

}  // namespace

std::vector<SavedEvidence> savedEvidenceOf(const TypedQuery& typed, const Json& result) {
  return Collector(typed, result).collect();
}

}  // namespace smtroid

#include "queries/verify/saved_route.h"

#include <fmt/core.h>

#include <algorithm>
#include <climits>
#include <memory>
#include <set>

#include "queries/verify/route_json.h"
#include "queries/verify/saved_keys.h"
#include "region/check/interpreter.h"
#include "region/names/names.h"

namespace smtroid {
namespace {

/// What a saved step says about which strat it is.
struct StepName {
  std::string room;
  std::string strat;
  int from;
  int to;
  std::optional<int> roomId{};
  std::optional<int> stratId{};

  static StepName read(const Json& saved) {
    const auto number = [](const Json& value) { return asInt(value, INT_MIN, INT_MAX); };
    StepName name{asString(required(saved, "room")), asString(required(saved, "strat")),
                  number(required(saved, "from")), number(required(saved, "to"))};
    readKey(saved, "roomId", [&](const Json& value) { name.roomId = number(value); });
    readKey(saved, "stratId", [&](const Json& value) { name.stratId = number(value); });
    return name;
  }

  bool names(const Room& other) const {
    return other.name == room && roomId.value_or(other.id) == other.id;
  }
  bool names(const World& world, const Step& step) const {
    return step.from == from && step.to == to && step.name == strat &&
           (!stratId || !step.stratId || stratId == step.stratId) && names(world.rooms[step.room]);
  }
};

std::set<std::string> namesAt(const Json& step, const char* key) {
  std::set<std::string> names;
  readKey(step, key, [&](const Json& list) {
    for (std::string& name : asStrings(list)) names.insert(std::move(name));
  });
  return names;
}

/// One reading of the route so far.
struct Reading {
  VertexId at;
  Levels levels;
  std::shared_ptr<const Progress> progress;
  EdgeId edge = kNo<EdgeId>;
  std::size_t previous = 0;
};

class RouteReader {
 public:
  explicit RouteReader(const Problem& problem) : problem_(problem), world_(*problem.world) {
    history_.push_back(
        {{problem.from, problem.levels, std::make_shared<Progress>(problem.progress)}});
  }

  /// Returns why no reading can take the step, or nothing if one can.
  std::string take(const Json& saved) {
    const StepName name = StepName::read(saved);
    next_.clear();
    cause_.clear();
    for (std::size_t previous = 0; previous < history_.back().size(); ++previous) {
      for (const EdgeId edge : world_.edgesFrom(history_.back()[previous].at)) {
        if (name.names(world_, world_.stepOf(edge))) tryEdge(previous, edge, saved);
      }
    }
    if (next_.empty()) return cause_.empty() ? whyUnmatched(name) : cause_;
    history_.push_back(next_);
    return {};
  }

  /// A reading that meets the targets.
  Route finish(const Deadline& deadline) const {
    for (std::size_t last = 0; last < history_.back().size(); ++last) {
      Route route(history_.size() - 1);
      std::size_t chosen = last;
      for (std::size_t position = route.size(); position > 0; --position) {
        route[position - 1] = history_[position][chosen].edge;
        chosen = history_[position][chosen].previous;
      }
      if (tryReplay(problem_, route, deadline)) return route;
    }
    throw Rejected("the route ends short of its goal");
  }

 private:
  void tryEdge(std::size_t previous, EdgeId id, const Json& saved) {
    const Reading& before = history_.back()[previous];
    const Edge& edge = world_.edges()[id];
    if (!problem_.allows(edge.step) || world_.steps[edge.step].unbounded) {
      cause_ = problem_.allows(edge.step) ? "it is not modelled" : "the query does not allow it";
      return;
    }
    const auto outcomes = interpret(world_, edge.requirement, *before.progress, before.levels);
    if (outcomes.empty() && cause_.empty()) cause_ = "its requirements are not met";
    for (const Outcome& outcome : outcomes) {
      Reading after{edge.to, outcome.levels, before.progress, id, previous};
      std::vector<FactId> gains = applyEffects(world_.steps[edge.step], after);
      const std::set<ItemId> uses(outcome.uses.begin(), outcome.uses.end());
      std::string differs = differenceOfSteps(
          world_, saved,
          stepToJson(problem_, {id, {uses.begin(), uses.end()}, after.levels, std::move(gains)}));
      if (differs.empty()) {
        keep(std::move(after));
      } else {
        cause_ = std::move(differs);
      }
    }
  }

  std::vector<FactId> applyEffects(const Step& step, Reading& reading) const {
    std::vector<FactId> gains = problem_.gainsOf(step, reading.progress->facts);
    if (gains.empty()) return gains;
    reading.levels = levelsAfterGains(problem_, gains, *reading.progress, reading.levels);
    auto more = std::make_shared<Progress>(*reading.progress);
    for (const FactId fact : gains) more->gain(world_, problem_.placement, fact);
    reading.progress = std::move(more);
    return gains;
  }

  /// Readings that agree in their state and their last step have the same future.
  void keep(Reading reading) {
    const bool known = std::ranges::any_of(next_, [&](const Reading& other) {
      return other.edge == reading.edge && other.levels == reading.levels &&
             other.progress->facts == reading.progress->facts;
    });
    if (!known) next_.push_back(std::move(reading));
  }

  std::string whyUnmatched(const StepName& name) const {
    if (std::ranges::none_of(world_.rooms, [&](const Room& room) { return name.names(room); })) {
      return "the data has no such room";
    }
    if (std::ranges::none_of(world_.steps,
                             [&](const Step& step) { return name.names(world_, step); })) {
      return "the data has no such strat, or none that can ever be run";
    }
    return "it cannot be run from " + quote(world_.nameOf(history_.back().front().at));
  }

  const Problem& problem_;
  const World& world_;
  std::vector<std::vector<Reading>> history_;
  std::vector<Reading> next_;
  std::string cause_;
};

}  // namespace

Route readShownRoute(const Problem& problem, const Json& holder, const Deadline& deadline) {
  RouteReader reader(problem);
  std::size_t number = 0;
  readEach(holder, "route", [&](const Json& step) {
    ++number;
    const std::string cause = reader.take(step);
    if (cause.empty()) return;
    throw Rejected(fmt::format("step {}, strat {} ({} to {}) in {}: {}", number,
                               quote(asString(step["strat"])), toLine(step["from"]),
                               toLine(step["to"]), quote(asString(step["room"])), cause),
                   number);
  });
  return reader.finish(deadline);
}

std::string differenceOfSteps(const World& world, const Json& saved, const Json& now) {
  const auto differs = [](const std::string& key, const Json& was, const Json& is) {
    return fmt::format("{} is {}, but was saved as {}", quote(key), toLine(is), toLine(was));
  };
  for (const char* key : {"room", "from", "to", "strat"}) {
    if (required(saved, key) != now[key]) return differs(key, saved[key], now[key]);
  }
  for (const char* key : {"collects", "locations", "sets", "unlocks"}) {
    if (namesAt(saved, key) == namesAt(now, key)) continue;
    return differs(key, saved.value(key, Json::array()), now.value(key, Json::array()));
  }
  if (saved.contains("implicit") && saved["implicit"] != now["implicit"]) {
    return differs("implicit", saved["implicit"], now["implicit"]);
  }
  for (const Mode& mode : world.modes) {
    if (!saved.contains(mode.key) || saved[mode.key] == now.value(mode.key, Json())) continue;
    return differs(mode.key, saved[mode.key], now.value(mode.key, Json()));
  }
  std::string found;
  readKey(saved, "after", [&](const Json& levels) {
    for (const auto& level : asObject(levels).items()) {
      const Json is = now["after"].value(level.key(), Json());
      if (found.empty() && is != level.value())
        found = differs("after." + level.key(), level.value(), is);
    }
  });
  if (found.empty() && saved.contains("uses") && namesAt(saved, "uses") != namesAt(now, "uses")) {
    return differs("uses", saved["uses"], now["uses"]);
  }
  return found;
}

}  // namespace smtroid

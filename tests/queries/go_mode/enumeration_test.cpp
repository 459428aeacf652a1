// Holds `go-mode` to its definition, spelt out: every placement is listed, and every state of each
// is searched. The worlds are random, and in them an item can do harm and a pickup can be a refill.
#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>
#include <random>
#include <set>

#include "encode/routes/placement_route.h"
#include "queries/go_mode/go_mode_reader.h"
#include "queries/search/answers.h"
#include "region/check/interpreter.h"
#include "region/support/error.h"
#include "solver/formulas.h"

namespace smtroid::testing {
namespace {

constexpr int kRooms = 6;
constexpr auto kEnergy = idAt<ResourceId>(0);
constexpr auto kAmmo = idAt<ResourceId>(1);
constexpr auto kTank = idAt<ItemId>(3);
constexpr auto kPack = idAt<ItemId>(4);

struct Told {
  /// Empty for a required item.
  std::vector<ItemId> items;
  std::vector<LocationId> in;
};

/// Each room is one vertex with one location.
class RandomGame {
 public:
  explicit RandomGame(unsigned seed) : random_(seed) {
    buildWorld();
    question.scenario.world = world_;
    question.scenario.names = std::make_shared<WorldNames>(*world_);
    question.scenario.progress = Progress::empty(*world_);

    question.returns = below(4) == 0;
    Problem& start = question.start;
    start.world = world_.get();
    start.progress = question.scenario.progress;
    for (const int item : {0, 1, 2, 3, 4, 4}) start.placement.add(static_cast<ItemId>(item));
    std::shuffle(start.placement.begin(), start.placement.end(), random_);
    start.levels = fullLevels(*world_, start.progress);
    for (int hints = 1 + below(3); hints > 0; --hints) tell();
    asked = readGoMode(question, keys_);
  }

  Question question;
  GoModeQuestion asked;
  std::vector<Told> knowledge;

 private:
  int below(int limit) { return static_cast<int>(random_() % static_cast<unsigned>(limit)); }

  RequirementId primitive() {
    RequirementPool& pool = world_->requirements;
    switch (below(12)) {
      case 0: return pool.add(HasItem{static_cast<ItemId>(below(3)), 1, Sense::Fails});
      case 1: return pool.add(Spend{kAmmo, 1 + below(3)});
      case 2: return pool.add(Spend{kEnergy, 1 + below(4), 1});
      case 3: return pool.add(NearlyFull{below(2) == 0 ? kAmmo : kEnergy, below(2)});
      case 4: return pool.add(HasCapacity{kAmmo, 1 + below(4), static_cast<Sense>(below(2))});
      case 5: return pool.add(Refill{below(2) == 0 ? kAmmo : kEnergy, kMaxLevel});
      case 6:
        return pool.add(HasFact{static_cast<FactId>(below(kRooms)), static_cast<Sense>(below(2))});
      default: return pool.add(HasItem{static_cast<ItemId>(below(3))});
    }
  }

  RequirementId requirement() {
    const int shape = below(6);
    if (shape < 2) return kFree;
    const RequirementId first = primitive();
    if (shape < 4) return first;
    return shape == 4 ? world_->requirements.all({first, primitive()})
                      : world_->requirements.any({first, primitive()});
  }

  void buildWorld() {
    World& world = *world_;
    world.resources.add({"energy", Resource::Kind::Pool, 4, 1});
    world.resources.add({"ammo"});
    for (const char* name : {"Rope", "Lamp", "Key"}) world.items.add({name});
    world.items.add({"Tank", Item::Kind::Equipment, kEnergy, 3, Item::Pickup::Fills});
    world.items.add({"Pack", Item::Kind::Equipment, kAmmo, 2, Item::Pickup::AddsAmount});
    std::vector<Edge> edges;
    const auto link = [&](int from, int to, RequirementId need, Step step) {
      edges.push_back({static_cast<VertexId>(from), static_cast<VertexId>(to), need,
                       world.steps.add(std::move(step))});
    };
    for (int at = 0; at < kRooms; ++at) {
      const std::string name = "Room " + std::to_string(at);
      const auto location = static_cast<LocationId>(at);
      const RoomId room = world.rooms.add({at, name, "", "", {}, {}});
      const PlaceId place =
          world.places.add({room, 1, "Item", static_cast<VertexId>(at), location});
      world.vertices.add({place, 0, true, ""});
      world.locations.add({place, world.facts.add({name, Fact::Kind::Location, location})});
      const RequirementId need = below(3) == 0 ? requirement() : kFree;
      link(at, at, need, {room, 1, 1, "Take", true, Step::Kind::Take, location, {}, {location}});
      link(at, at, need, {room, 1, 1, "Touch", true, Step::Kind::Touch, location});
      if (at == 0) continue;
      const int neighbour = below(at);
      link(neighbour, at, requirement(), {room, 1, 1, "In"});
      link(at, neighbour, below(2) == 0 ? kFree : requirement(), {room, 1, 1, "Out"});
      link(at, below(kRooms), requirement(), {room, 1, 1, "Across"});
    }
    const FactId won = world.facts.add({"won"});
    const int last = below(kRooms);
    const RequirementId test = world.requirements.all({primitive(), requirement()});
    link(last, last, test, {{}, 1, 1, "Win", false, Step::Kind::Strat, kNo<LocationId>, {won}});
    world.victory = below(3) == 0
                        ? world.requirements.any({world.requirements.add(HasItem{kPack, 2}),
                                                  world.requirements.add(HasFact{won})})
                        : world.requirements.add(HasFact{won});
    if (below(5) == 0) world.victory = world.requirements.add(HasItem{kTank});
    world.setEdges(std::move(edges));
  }

  void tell() {
    Told told;
    Json entry = {{"in", Json::array()}};
    std::vector<int> rooms(kRooms);
    std::iota(rooms.begin(), rooms.end(), 0);
    std::shuffle(rooms.begin(), rooms.end(), random_);
    rooms.resize(static_cast<std::size_t>(1 + below(4)));
    const int named = below(6) == 0 ? 0 : 1 + below(2);
    for (const int room : rooms) {
      told.in.push_back(static_cast<LocationId>(room));
      entry["in"].push_back(world_->nameOf(told.in.back()));
      if (std::ssize(told.items) == named) continue;
      told.items.push_back(question.start.placement[told.in.back()]);
      entry["items"].push_back(world_->items[told.items.back()].name);
    }
    if (named == 0) entry["required"] = true;
    keys_["knowledge"].push_back(entry);
    knowledge.push_back(told);
  }

  Json keys_ = Json::object();
  std::mt19937 random_;
  std::shared_ptr<World> world_ = std::make_shared<World>();
};

class Definition {
 public:
  explicit Definition(const RandomGame& game) : game_(game), world_(game.question.world()) {
    enumerate(0, {}, Placement(kRooms, kNo<ItemId>));
    std::erase_if(seeds, [&](const Placement& known) { return !beatable(known, restOf(known)); });
  }

  bool goMode(const std::vector<ItemId>& extra) const {
    return std::ranges::all_of(seeds, [&](const auto& known) { return beatable(known, extra); });
  }

  std::vector<ItemId> restOf(const Placement& known) const {
    const Placement& all = game_.question.start.placement;
    std::vector<ItemId> rest(all.begin(), all.end());
    for (const ItemId item : known) {
      if (item != kNo<ItemId>) rest.erase(std::ranges::find(rest, item));
    }
    return rest;
  }

  bool beatable(const Placement& known, const std::vector<ItemId>& extra) const {
    State start{{}, Progress::empty(world_), {}, false};
    for (const ItemId item : extra) start.progress.addItem(world_, item);
    start.levels = fullLevels(world_, start.progress);
    std::set<std::tuple<VertexId, std::vector<FactId>, Levels, bool>> seen;
    for (std::vector<State> open = {start}; !open.empty();) {
      State state = open.back();
      open.pop_back();
      state.won |= !interpret(world_, world_.victory, state.progress, state.levels).empty();
      if (state.won && (!game_.question.returns || state.at == VertexId{})) return true;
      if (!seen.emplace(state.at, state.progress.facts.members(), state.levels, state.won).second) {
        continue;
      }
      for (const EdgeId edge : world_.edgesFrom(state.at)) follow(state, edge, known, open);
    }
    return false;
  }

  std::vector<Placement> seeds;

 private:
  struct State {
    VertexId at;
    Progress progress;
    Levels levels;
    bool won;
  };

  void follow(const State& state, EdgeId id, const Placement& known,
              std::vector<State>& open) const {
    const Edge& edge = world_.edges()[id];
    const Step& step = world_.stepOf(id);
    for (const Outcome& outcome :
         interpret(world_, edge.requirement, state.progress, state.levels)) {
      State next{edge.to, state.progress, outcome.levels, state.won};
      for (const FactId fact : step.sets) next.progress.facts.insert(fact);
      for (const LocationId location : step.collects) {
        const FactId emptied = world_.locations[location].emptied;
        if (known[location] == kNo<ItemId> || next.progress.facts.contains(emptied)) continue;
        next.progress.gain(world_, known, emptied);
        next.levels = levelsAfterPickup(world_.items[known[location]], next.progress, next.levels);
      }
      open.push_back(std::move(next));
    }
  }

  bool isRequired(ItemId item) const {
    Placement known(kRooms, kNo<ItemId>);
    known[{}] = item;
    return !beatable(Placement(kRooms, kNo<ItemId>), restOf(known));
  }

  /// `used` holds the locations of the hint's items so far.
  void enumerate(std::size_t hint, const std::vector<LocationId>& used, const Placement& known) {
    if (hint == game_.knowledge.size()) {
      if (std::ranges::count(seeds, known) == 0) seeds.push_back(known);
      return;
    }
    const Told& told = game_.knowledge[hint];
    if (used.size() == std::max<std::size_t>(1, told.items.size())) {
      enumerate(hint + 1, {}, known);
      return;
    }
    for (const ItemId item : world_.items.ids()) {
      if (told.items.empty() ? !isRequired(item) : item != told.items[used.size()]) continue;
      const bool spare = std::ranges::count(restOf(known), item) > 0;
      for (const LocationId location : told.in) {
        const bool fits = known[location] == item || (known[location] == kNo<ItemId> && spare);
        if (!fits || std::ranges::count(used, location) > 0) continue;
        Placement next = known;
        next[location] = item;
        std::vector<LocationId> more = used;
        more.push_back(location);
        enumerate(hint, more, next);
      }
    }
  }

  const RandomGame& game_;
  const World& world_;
};

void expectFewest(const Definition& definition, const NotInGoMode& no) {
  std::vector<ItemId> missing;
  for (const auto& [item, count] : no.missing ? no.missing->items() : ItemCounts()) {
    missing.insert(missing.end(), static_cast<std::size_t>(count), item);
  }
  if (no.missing) {
    EXPECT_TRUE(no.missing->fewest);
    EXPECT_TRUE(definition.goMode(missing));
  }
  const std::vector<ItemId> rest = definition.restOf(no.defeating);
  for (unsigned chosen = 0; chosen < 1U << rest.size(); ++chosen) {
    std::vector<ItemId> extra;
    for (std::size_t at = 0; at < rest.size(); ++at) {
      if (((chosen >> at) & 1U) != 0) extra.push_back(rest[at]);
    }
    EXPECT_FALSE((!no.missing || extra.size() < missing.size()) && definition.goMode(extra));
  }
}

TEST(GoModeOnRandomWorlds, AgreesWithListingEveryPlacement) {
  std::map<std::string, int> met;
  for (unsigned seed = 0; seed < 300; ++seed) {
    SCOPED_TRACE(seed);
    const RandomGame game(seed);
    const Definition definition(game);
    Effort effort;
    if (seed % 2 == 1) effort.largeWorld = {0, 0, 0, 1};
    if (definition.seeds.empty()) {
      EXPECT_THROW(ADD_FAILURE() << answerTo(game.question, game.asked, effort).reason(),
                   InputError);
      ++met["contradiction"];
      continue;
    }
    const GoModeAnswer answer = answerTo(game.question, game.asked, effort);
    ASSERT_EQ(answer.verdict(), definition.goMode({}) ? Verdict::Yes : Verdict::No)
        << answer.reason();
    if (const auto* no = std::get_if<NotInGoMode>(&answer.outcome)) {
      EXPECT_EQ(std::ranges::count(definition.seeds, no->defeating), 1);
      EXPECT_FALSE(definition.beatable(no->defeating, {}));
      EXPECT_NE(no->defeat.proof(), nullptr);
      expectFewest(definition, *no);
      ++met["no"];
    } else {
      const auto& yes = std::get<InGoMode>(answer.outcome);
      ++met[yes.errands.empty() ? "yes" : "yes with errands"];
      if (!yes.plan.exclusions.empty()) ++met["yes but for placements that are no seed"];
      if (!yes.errands.empty() && yes.plan.tours.size() < definition.seeds.size())
        ++met["generalised"];
    }
  }
  EXPECT_EQ(met.size(), 6);
  for (const auto& [kind, count] : met) EXPECT_GE(count, 5) << kind;
}

/// A random walk that takes what it can, and replays on the problem.
std::vector<ReplayedStep> wander(const Problem& problem, std::mt19937& random) {
  Route route;
  std::vector<ReplayedStep> steps;
  for (int tries = 0; tries < 120 && route.size() < 12; ++tries) {
    route.push_back(idAt<EdgeId>(random() % problem.world->edges().size()));
    const auto replayed = replay(problem, route);
    if (const auto* good = std::get_if<ReplayedRoute>(&replayed)) {
      steps = good->steps();
    } else {
      route.pop_back();
    }
  }
  return steps;
}

TEST(RouteOverPlacements, HoldsOnlyWhereTheRouteReplays) {
  int others = 0;
  for (unsigned seed = 0; seed < 60; ++seed) {
    SCOPED_TRACE(seed);
    const RandomGame game(seed);
    const PlayerView view(game.question, {});
    const IdVector<LocationId, Location>& locations = view.world().locations;
    IdSet<LocationId> everywhere;
    for (const LocationId location : locations.ids()) everywhere.insert(location);
    const std::vector<LocationId> all = everywhere.members();
    const std::vector<ItemId> items = {idAt<ItemId>(seed % 3), seed % 2 == 0 ? kTank : kPack};
    Terms terms;
    const PlacementTerms placements(terms, view.world(),
                                    {{{items[0]}, 1, all}, {{items[1]}, 1, all}}, view.pool());
    const auto placing = [&](LocationId first, LocationId second) {
      Placement known = view.nothingKnown();
      known[first] = items[0];
      known[second] = items[1];
      return known;
    };
    const auto aimless = [](Problem problem) {
      problem.targets.clear();
      return problem;
    };
    std::mt19937 random(seed);
    const Placement original = placing(all[0], all[1]);
    const auto steps = wander(aimless(view.beatingWith(original, {})), random);
    const Deadline never;
    const Problem open = aimless(view.beating({}, everywhere));
    SmtSolver solver(terms, never);
    solver.add(
        terms.all({placements.consistent(), routeWorks(terms, open, placements, {}, steps)}));

    for (std::size_t pair = 0; pair < all.size() * all.size(); ++pair) {
      if (pair / all.size() == pair % all.size()) continue;
      const Placement known = placing(all[pair / all.size()], all[pair % all.size()]);
      solver.push();
      solver.add(placements.is(known));
      const bool works = solver.satisfiable();
      solver.pop();
      EXPECT_TRUE(works || known != original);
      if (!works) continue;
      others += known != original ? 1 : 0;
      const Problem placed = aimless(view.beatingWith(known, {}));
      EXPECT_TRUE(tryReplay(placed, leavingItems(placed, steps)));
    }
  }
  EXPECT_GT(others, 100);
}

}  // namespace
}  // namespace smtroid::testing

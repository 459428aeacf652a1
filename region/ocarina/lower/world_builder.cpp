#include "region/ocarina/lower/world_builder.h"

#include <fmt/core.h>

#include <algorithm>

#include "region/names/names.h"
#include "region/ocarina/lower/conditions.h"
#include "region/support/error.h"
#include "region/support/lists.h"

namespace smtroid::ocarina {
namespace {

constexpr std::array kAges = {Age::Child, Age::Adult};
constexpr std::array kTimes = {Clock::Day, Clock::Night};
/// Each room's own node. Its spots come after.
constexpr int kNode = 1;

constexpr Modes modeOf(Age age) { return age == Age::Child ? 1U : 2U; }
constexpr Modes modeOf(Clock clock) {
  if (clock == Clock::Free) return 0;
  return clock == Clock::Day ? 4U : 8U;
}

class PlayerWorldBuilder final : public WorldBuilder {
 public:
  PlayerWorldBuilder(const PlayerWorld& player, Workshop& shop)
      : player_(player),
        seed_(player.seed),
        settings_(seed_.settings),
        map_(player.map),
        shop_(shop),
        out_(shop.out),
        world_(shop.world),
        pool_(world_.requirements),
        counts_(world_, seed_, shop.common),
        rules_(world_, seed_, map_, counts_),
        clocks_(rules_.checksTime() ? std::vector{Clock::Free, Clock::Day, Clock::Night}
                                    : std::vector{Clock::Free}),
        firstRoom_(world_.rooms.size()),
        firstVertex_(world_.vertices.size()) {
    for (const ItemFacts& item : seed_.tables().items) itemOf(item.name, "");
    addRooms();
  }

  void addContents() override {
    spots_ = addSpots(player_.sites);
    addUnexplored();
    addEvents(player_.sites);
    shop_.held.merge(itemsOf(player_.stocks.starting));
    out_.unseen.merge(itemsOf(player_.stocks.unseen));
  }

  const Outline& outline(const std::map<ItemId, int>& copies) override {
    return outline_.emplace(player_, counts_.limitRewards(copies));
  }

  RequirementId addSteps() override {
    for (std::size_t node = 0; node < map_.nodes().size(); ++node) connect(node);
    for (std::size_t at = 0; at < player_.sites.size(); ++at) {
      for (const Age age : kAges) visit(at, age);
    }
    connectRoot();
    const bool hunts = settings_.ever([&] { return settings_.on("triforce_hunt"); });
    const RequirementId victory =
        rules_.lower(hunts ? "(triforce_hunt and (Triforce_Piece, triforce_goal_per_world)) or "
                             "(not triforce_hunt and 'Triforce')"
                           : "'Triforce'",
                     {map_.root(), Age::Child});
    for (const Deed& deed : rules_.deeds()) earn(deed.where, deed.requirement, deed.fact);
    out_.lacks.insert(rules_.lacks().begin(), rules_.lacks().end());
    return victory;
  }

  ItemId itemOf(const std::string& name, const std::string& side) override {
    const ItemId item = counts_.item(name, side);
    shop_.origins.try_emplace(item, Lowered::Origin{&seed_.tables().item(name), side, seed_.world});
    return item;
  }

 private:
  template <class Id>
  Id idOf(std::size_t node) const {
    return idAt<Id>(firstRoom_ + node);
  }
  std::string tagged(std::string_view name) const { return std::string(name) + seed_.tag; }
  const SeedMap::Node& nodeOf(const Situation& at) const { return map_.nodes()[at.node]; }

  VertexId vertexOf(const Situation& at) const {
    return idAt<VertexId>(firstVertex_ +
                          (at.node * kAges.size() + indexOf(at.age)) * clocks_.size() +
                          indexOf(at.clock));
  }

  void addRooms() {
    const bool timeless =
        clocks_.size() == 1 && (world_.modes.empty() || world_.modes.back().always);
    world_.plainRooms = true;
    world_.modes = {
        {"age", "child"}, {"age", "adult"}, {"time", "day", timeless}, {"time", "night", timeless}};
    const Age starting = settings_.always([&] { return settings_.is("starting_age", {"adult"}); })
                             ? Age::Adult
                             : Age::Child;
    for (std::size_t node = 0; node < map_.nodes().size(); ++node) {
      const std::string name = tagged(map_.nodes()[node].name);
      const HintRegions& areas = player_.hintRegions[node];
      const std::string area =
          areas.size() == 1 ? tagged(seed_.tables().hintRegions[*areas.begin()].name) : "";
      const RoomId room = world_.rooms.add({static_cast<int>(firstRoom_ + node) + 1,
                                            name,
                                            area,
                                            map_.nodes()[node].region->file,
                                            {},
                                            {}});
      const PlaceId place = world_.places.add({room, kNode, name, vertexOf({node, starting})});
      for (const Age age : kAges) {
        for (const Clock clock : clocks_) {
          std::string detail(nameOf(age));
          if (clock != Clock::Free) detail.append(", ").append(nameOf(clock));
          world_.vertices.add(
              {.place = place, .detail = std::move(detail), .modes = modeOf(age) | modeOf(clock)});
        }
      }
    }
    lastNumber_.assign(map_.nodes().size(), kNode);
  }

  PlaceId addSpot(std::size_t node, const std::string& name) {
    return world_.places.add({idOf<RoomId>(node), ++lastNumber_[node], tagged(name),
                              world_.places[idOf<PlaceId>(node)].start});
  }

  static std::string nameOfExit(const SeedMap::Node& node, const Entry& exit) {
    return fmt::format("{} -> {}", node.region->name, exit.name);
  }

  void addUnexplored() {
    for (std::size_t node = 0; node < map_.nodes().size(); ++node) {
      for (const Entry* exit : map_.nodes()[node].unexplored) {
        const auto [entry, isNew] = exits_.try_emplace(nameOfExit(map_.nodes()[node], *exit));
        if (isNew) out_.unexplored.push_back(entry->second = addSpot(node, entry->first));
      }
    }
  }

  /// A location that both sides of a dungeon have is one spot.
  std::vector<PlaceId> addSpots(const std::vector<Site>& sites) {
    std::vector<PlaceId> spots;
    std::unordered_map<std::string_view, PlaceId> byName;
    for (const Site& site : sites) {
      const auto [entry, isNew] =
          byName.try_emplace(site.name, idAt<PlaceId>(world_.places.size()));
      spots.push_back(entry->second);
      if (!isNew) {
        const RoomId room = world_.places[entry->second].room;
        if (map_.nodes()[indexOf(room) - firstRoom_].side != map_.nodes()[site.node].otherSide ||
            map_.nodes()[site.node].side.empty()) {
          site.entry->position.fail(fmt::format("the location {} is also in {}", quote(site.name),
                                                quote(world_.rooms[room].name)));
        }
        onBothSides_.insert(entry->second);
        continue;
      }
      addSpot(site.node, site.name);
      if (site.role == Site::Role::Check) addLocation(site, entry->second);
    }
    return spots;
  }

  void addLocation(const Site& site, PlaceId place) {
    const auto location = idAt<LocationId>(world_.locations.size());
    world_.places[place].location = location;
    world_.locations.add(
        {place, world_.facts.add({tagged(site.name), Fact::Kind::Location, location})});
    out_.sites.add({&player_, &site});
    const std::string side = site.shuffled ? "" : map_.nodes()[site.node].side;
    WorldBuilder& owner = *shop_.builders[site.owner];
    out_.placement.add(site.item == nullptr ? kNo<ItemId> : owner.itemOf(site.item->name, side));
  }

  std::map<ItemId, int> itemsOf(const Stock& stock) {
    std::map<ItemId, int> items;
    for (const auto& [what, count] : stock) items[itemOf(what.first, what.second)] += count;
    return items;
  }

  /// Rules can test an event only once it exists.
  void addEvents(const std::vector<Site>& sites) {
    const auto add = [&](std::string_view name, const std::string& side) {
      counts_.event(name, side);
      counts_.event(name, "");
    };
    for (const SeedMap::Node& node : map_.nodes()) {
      for (const Entry& event : node.region->events) add(event.name, node.side);
    }
    for (const Site& site : sites) {
      if (site.role == Site::Role::Automatic) add(site.item->name, map_.nodes()[site.node].side);
    }
  }

  RequirementId lower(const Entry& entry, const Situation& at) {
    try {
      return rules_.lower(*entry.rule, at);
    } catch (const InputError& error) {
      entry.position.fail(fmt::format("in {}: {}", quote(nodeOf(at).name), error.what()));
    }
  }

  /// The result lasts until the next step is added. A step that can never be taken is left out.
  Step& addStep(const Situation& at, VertexId to, RequirementId requirement, std::string name) {
    Step step{idOf<RoomId>(at.node), kNode, kNode, std::move(name)};
    step.modes = modeOf(at.age) | modeOf(at.clock);
    if (requirement == kNever) return discarded_ = std::move(step);
    shop_.edges.push_back({vertexOf(at), to, requirement, world_.steps.add(std::move(step))});
    return world_.steps[shop_.edges.back().step];
  }

  static void cite(Step& step, const Entry& entry) {
    step.note = "Rule: " + onOneLine(entry.rule->source);
    step.pointer = entry.pointer;
  }

  Step& earn(const Situation& at, RequirementId requirement, FactId fact) {
    Step& step = addStep(at, vertexOf(at), requirement, world_.facts[fact].name);
    step.sets = {fact};
    return step;
  }

  /// For what leaves one side of a dungeon: the other side must allow the same.
  RequirementId onEitherSide(const Situation& at, RequirementId requirement,
                             const std::string& what) {
    const auto factFor = [&](const std::string& side) {
      const auto [entry, isNew] = halves_.try_emplace(onSide(what, side));
      if (isNew) entry->second = world_.facts.add({tagged(entry->first)});
      return entry->second;
    };
    earn(at, requirement, factFor(nodeOf(at).side));
    return pool_.all(
        {requirement,
         counts_.unknown(pool_.add(HasFact{factFor(nodeOf(at).otherSide)}), kFree, Luck::Tasks)});
  }

  /// Returns the step that earns it on the situation's own side.
  Step& earnEvent(const Situation& at, RequirementId requirement, std::string_view name) {
    const std::string& side = nodeOf(at).side;
    if (!side.empty()) {
      earn(at, onEitherSide(at, requirement, fmt::format("able to earn {}", name)),
           counts_.event(name, ""));
    }
    return earn(at, requirement, counts_.event(name, side));
  }

  void connect(std::size_t node) {
    const SeedMap::Node& from = map_.nodes()[node];
    for (const Age age : kAges) {
      for (const Clock clock : clocks_) {
        for (const SeedMap::Exit& exit : from.exits) addExit({node, age, clock}, exit);
        addStep({node, age, clock}, shop_.hub, kFree, "Return to Root").implicit = true;
      }
      for (const Entry& event : from.region->events) {
        cite(earnEvent({node, age}, lower(event, {node, age}), event.name), event);
      }
      if (clocks_.size() > 1) addClocks({node, age});
      for (const Entry* exit : from.unexplored) approach({node, age}, *exit);
    }
  }

  void approach(const Situation& at, const Entry& exit) {
    const std::string name = nameOfExit(nodeOf(at), exit);
    RequirementId requirement = lower(exit, at);
    if (!nodeOf(at).side.empty())
      requirement = onEitherSide(at, requirement, "able to reach " + name);
    Step& step = addStep(at, vertexOf(at), requirement, "Reach " + tagged(name));
    cite(step, exit);
    step.spot = exits_.at(name);
  }

  void addExit(const Situation& at, const SeedMap::Exit& exit) {
    const Situation onward{exit.to, at.age, at.clock};
    const std::string destination = tagged(nodeOf(onward).name);
    if (exit.entry == nullptr) {
      addStep(at, vertexOf(onward), kFree, "Save warp");
      return;
    }
    RequirementId requirement = lower(*exit.entry, at);
    if (!nodeOf(at).side.empty() && nodeOf(at).side != nodeOf(onward).side) {
      requirement =
          onEitherSide(at, requirement, "able to reach " + world_.nameOf(vertexOf(onward)));
    }
    std::string name = "Go to " + destination;
    if (exit.entry->name != nodeOf(onward).region->name) {
      name.append(" by the exit to ").append(exit.entry->name);
    }
    cite(addStep(at, vertexOf(onward), requirement, std::move(name)), *exit.entry);
  }

  void addClocks(const Situation& at) {
    const Region& region = *nodeOf(at).region;
    for (const Clock clock : kTimes) {
      const Situation timed{at.node, at.age, clock};
      addStep(timed, vertexOf(at), kFree, "Stop minding the time").implicit = true;
      const bool night = region.providesTime == "DAMPE" ||
                         std::ranges::count(seed_.tables().dialect.nightRegions, region.name) > 0;
      const bool provided = region.providesTime == "ALL" ||
                            (clock == Clock::Night ? night : region.providesTime == "DAY");
      if (provided || (region.timePasses && region.providesTime.empty())) {
        addStep(at, vertexOf(timed), kFree, fmt::format("Wait for {}", nameOf(clock)));
        addStep(timed, vertexOf({map_.root(), at.age, clock}), kFree, "Save and restart");
      }
      // The song changes the time on the spot, but the logic does not carry that anywhere.
      Step& song = addStep(at, vertexOf(at), rules_.lower("can_play(Suns_Song)", at),
                           fmt::format("Play Suns Song for {}", nameOf(clock)));
      song.modes |= modeOf(clock);
      song.spot = idOf<PlaceId>(at.node);
    }
  }

  void connectRoot() {
    for (const Age age : kAges) {
      const Situation at{map_.root(), age};
      addStep(at, vertexOf(at), kFree, tagged(fmt::format("Be {}", nameOf(age)))).implicit = true;
      shop_.edges.back().from = shop_.hub;
      for (const std::size_t node : map_.openEnds()) {
        for (const Clock clock : clocks_) {
          addStep(at, vertexOf({node, age, clock}), counts_.unknown(kNever),
                  "Find the entrance to " + map_.nodes()[node].name);
        }
      }
    }
  }

  RequirementId conditionsFor(const Site& site, const Conditions& conditions, const Situation& at) {
    const auto all = [&](const std::vector<std::string_view>& texts) {
      return pool_.all(
          mapped(texts, [&](std::string_view text) { return rules_.lower(text, at); }));
    };
    return within(site.name, [&] {
      return pool_.all({all(conditions.sure), counts_.unknown(all(conditions.feared))});
    });
  }

  void visit(std::size_t index, Age age) {
    const Site& site = player_.sites[index];
    const Outline::Visit& outlined = outline_->visits[index];
    const PlaceId spot = spots_[index];
    Situation at{site.node, age};
    at.nightBySong = site.facts->type == "GS Token" && settings_.ever([&] {
      return settings_.on("logic_no_night_tokens_without_suns_song");
    });
    RequirementId requirement = lower(*site.entry, at);
    const bool timed = rules_.readTheClock();
    if (requirement == kNever) return;
    requirement = pool_.all({requirement, conditionsFor(site, outlined.conditions, at)});
    if (outlined.event != nullptr) earnEvent(at, requirement, outlined.event->name);

    // A location of one side alone may not exist, so it is never said to be within reach.
    const bool sided = !nodeOf(at).side.empty();
    const bool sure = !sided || onBothSides_.contains(spot);
    if (sided && sure) requirement = onEitherSide(at, requirement, "able to reach " + site.name);
    if (sure) touch(site, spot, at, requirement, timed);
    const LocationId location = world_.places[spot].location;
    if (location == kNo<LocationId>) return;
    Step& take = addStep(at, vertexOf(at), requirement, "Check " + tagged(site.name));
    take.kind = Step::Kind::Take;
    take.location = location;
    take.collects = {location};
    cite(take, *site.entry);
  }

  /// One step for any time of day, and one for each time that asks more.
  void touch(const Site& site, PlaceId spot, const Situation& at, RequirementId requirement,
             bool timed) {
    const auto add = [&](RequirementId asked, Modes times) {
      Step& step = addStep(at, vertexOf(at), asked, "Reach " + tagged(site.name));
      step.location = world_.places[spot].location;
      if (step.location != kNo<LocationId>) step.kind = Step::Kind::Touch;
      cite(step, *site.entry);
      step.spot = spot;
      step.modes |= times;
    };
    if (!timed) {
      add(requirement, modeOf(Clock::Day) | modeOf(Clock::Night));
      return;
    }
    for (const Clock clock : kTimes) {
      add(pool_.all({requirement, lower(*site.entry, {at.node, at.age, clock})}), modeOf(clock));
    }
    add(requirement, 0);
  }

  const PlayerWorld& player_;
  const Seed& seed_;
  const Settings& settings_;
  const SeedMap& map_;
  Workshop& shop_;
  Lowered& out_;
  World& world_;
  RequirementPool& pool_;
  Counts counts_;
  RuleLowering rules_;
  std::vector<Clock> clocks_;
  /// A room and its own place have the same index.
  std::size_t firstRoom_;
  std::size_t firstVertex_;

  std::optional<Outline> outline_;
  Step discarded_{};
  /// For each site.
  std::vector<PlaceId> spots_;
  std::vector<int> lastNumber_;
  std::map<std::string, PlaceId> exits_;
  IdSet<PlaceId> onBothSides_;
  /// The flags that say that one side allows something.
  std::unordered_map<std::string, FactId> halves_;
};

}  // namespace

std::unique_ptr<WorldBuilder> WorldBuilder::of(const PlayerWorld& player, Workshop& shop) {
  return std::make_unique<PlayerWorldBuilder>(player, shop);
}

}  // namespace smtroid::ocarina

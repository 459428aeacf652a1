#include "region/metroid/metroid_game.h"

#include <mutex>

#include "region/metroid/atlas.h"
#include "region/metroid/lower/lower_world.h"
#include "region/metroid/players_words.h"
#include "region/metroid/read/data_reader.h"
#include "region/metroid/rules/rule_set.h"
#include "region/metroid/seeds/seed.h"
#include "region/metroid/skill.h"
#include "region/support/error.h"
#include "region/support/lists.h"

namespace smtroid::metroid {
namespace {

/// Each takes over 20 MB, and a twentieth of a second to lower again.
constexpr std::size_t kWorldsKept = 3;

Placement originalPlacement(const Data& data) {
  Placement placement;
  for (const auto& room : data.rooms) {
    for (const Node& node : room->nodes) {
      if (node.type == Node::Type::Item) placement.add(node.item.value_or(kNo<ItemId>));
    }
  }
  return placement;
}

Progress startingProgress(const Catalog& catalog, const World& world) {
  Progress progress = Progress::empty(world);
  for (const ItemId item : catalog.startingItems) progress.addItem(world, item);
  for (const ItemId item : catalog.equipment.ids()) {
    if (catalog.equipment[item].implicit) progress.items[item] = 1;
  }
  for (const FactId flag : catalog.startingFlags) progress.facts.insert(flag);
  for (const FactId id : world.facts.ids()) {
    const Fact& fact = world.facts[id];
    if (fact.kind == Fact::Kind::Lock && std::ranges::count(catalog.startingLocks, fact.name) > 0) {
      progress.facts.insert(id);
    }
  }
  return progress;
}

/// Absent in a data set that holds only some other part of the game.
std::optional<PlaceId> originalStart(const Catalog& catalog, const World& world) {
  for (const PlaceId id : world.places.ids()) {
    const Place& place = world.places[id];
    if (place.node == catalog.startingNode &&
        world.rooms[place.room].name == catalog.startingRoom) {
      return id;
    }
  }
  return std::nullopt;
}

/// A key in a room's file concerns that room, and one in any other file the whole world.
void addUnknownKeys(const Data& data, const World& world, std::vector<Caveat>& caveats) {
  for (const std::string& warning : data.unknownKeys) {
    IdSet<RoomId> rooms;
    for (const RoomId room : world.rooms.ids()) {
      if (warning.starts_with(world.rooms[room].file + ":")) rooms.insert(room);
    }
    Caveat& caveat = caveats.emplace_back();
    caveat.text = "not modelled, and could turn the answer either way: " + warning;
    if (rooms.empty()) continue;
    caveat.steps = world.stepsWhere([&](const Step& step) { return rooms.contains(step.room); });
  }
}

}  // namespace

MetroidGame::MetroidGame(const std::vector<DataFolder>& folders, unsigned jobs)
    : jobs_(jobs), data_(readData(folders, jobs)), worlds_(kWorldsKept) {}

std::vector<std::string> MetroidGame::tiers() const { return tierNames(); }

std::shared_ptr<const Atlas> MetroidGame::atlas() const {
  return std::make_shared<const Atlas>(atlasOf(data_));
}

const MetroidGame::Lowered& MetroidGame::lowered(const Skill& skill, const Rules& rules,
                                                 const Seed& seed,
                                                 std::unique_lock<std::mutex>& lock) {
  const std::string key =
      Json::array({skill.numbersToJson(), rules.toJson(), seed.mapChanges()}).dump();
  if (const auto known = worlds_.get(key)) return **known;
  lock.unlock();
  Data data = data_;
  RuleEffects effects = within("rules", [&] { return rules.applyTo(data); });
  seed.changeMap(data, effects.twins);
  LoweredWorld lowered = lowerWorld(data, skill.numbers, effects.mechanics, jobs_);
  addPlayersWords(data, lowered.world);
  rankAbilities(data, lowered.world);
  auto world = std::make_shared<const World>(std::move(lowered.world));
  addUnknownKeys(data, *world, lowered.caveats);
  const std::vector<Caveat> ofRules =
      within("rules", [&] { return caveatsIn(*world, effects.caveats); });
  lowered.caveats.insert(lowered.caveats.begin(), ofRules.begin(), ofRules.end());
  auto names = std::make_shared<const WorldNames>(*world);
  const auto fresh =
      std::make_shared<const Lowered>(Lowered{std::move(data), std::move(effects), std::move(world),
                                              std::move(names), std::move(lowered.caveats)});
  lock.lock();
  worlds_.insert(key, fresh);
  // Another thread may have been quicker.
  return **worlds_.get(key);
}

Scenario MetroidGame::prepare(const Setup& setup) {
  std::unique_lock lock(preparing_);
  const auto seed = seeds_.get(setup.seed, setup.folder, [&](SourceFiles& files) {
    return Seed::parse(setup.seed, setup.folder, data_, files);
  });
  const auto skill = skills_.get(setup.skill, setup.folder, [&](SourceFiles& files) {
    return within("skill", [&] { return Skill::parse(setup.skill, setup.folder, data_, files); });
  });
  const auto given = rules_.get(setup.rules, setup.folder, [&](SourceFiles& files) {
    return within("rules", [&] { return Rules::parse(setup.rules, setup.folder, files); });
  });
  const Rules rules = seed->rulesFor(*given, *skill);

  const Lowered& model = lowered(*skill, rules, *seed, lock);
  const World& world = *model.world;

  Scenario scenario;
  scenario.world = model.world;
  scenario.names = model.names;
  scenario.placement = originalPlacement(model.data);
  scenario.start = originalStart(model.data.catalog, world);
  seed->applyTo(scenario, model.effects.pool);
  scenario.progress = startingProgress(model.data.catalog, world);
  within("skill", [&] { skill->grant(world, *model.names, scenario.progress); });
  for (const ItemId id : world.items.ids()) {
    const Item& item = world.items[id];
    if (item.kind != Item::Kind::Equipment && item.tier == 0) scenario.everyday.insert(id);
  }
  append(scenario.caveats, model.caveats);
  append(scenario.caveats, skill->caveats(model.data, scenario.progress));
  scenario.resolved = {skill->toJson(), rules.toJson(), seed->toJson(), {}};
  scenario.skillLabel = skill->label(data_.catalog);
  scenario.rulesLabel = rules.label();
  scenario.seedLabel = seed->label();
  return scenario;
}

}  // namespace smtroid::metroid

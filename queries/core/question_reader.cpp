#include "queries/core/question_reader.h"

#include <fmt/core.h>

#include "queries/core/levels_json.h"
#include "region/model/shuffle.h"
#include "region/support/error.h"

namespace smtroid {
namespace {

class StartReader {
 public:
  explicit StartReader(Question& question)
      : question_(question),
        world_(question.world()),
        names_(question.names()),
        start_(question.start) {}

  void read(const Json& keys) {
    start_.world = &world_;
    start_.placement = question_.scenario.placement;
    start_.progress = question_.scenario.progress;
    start_.from = world_.places[question_.from].start;
    readKey(keys, "pickups", [&](const Json& value) { start_.pickups = asBool(value); });
    readKey(keys, "collected", [&](const Json& value) { readCollected(value); });
    readKey(keys, "items", [&](const Json& value) { readItems(value); });
    readKey(keys, "capacity", [&](const Json& value) { readCapacity(value); });
    readKey(keys, "flags", [&](const Json& value) {
      for (const std::string& flag : asStrings(value))
        start_.progress.facts.insert(names_.flag(flag));
    });
    start_.levels = fullLevels(world_, start_.progress);
    readKey(keys, "resources", [&](const Json& value) { readResources(value); });
    readKey(keys, "avoid", [&](const Json& value) {
      for (const Json& entry : value.is_array() ? value : Json::array({value})) {
        auto [steps, words] = names_.stepsToAvoid(entry);
        for (const StepId step : steps) start_.avoided.insert(step);
        question_.avoiding.push_back(std::move(words));
      }
    });
  }

 private:
  void readCollected(const Json& locations) {
    for (const Json& location :
         locations.is_string() ? Json::array({locations}) : asArray(locations)) {
      start_.progress.gain(world_, start_.placement,
                           world_.locations[names_.location(location)].emptied);
    }
  }

  void readItems(const Json& items) {
    if (items.is_string() && foldName(asString(items)) == "all") {
      for (const LocationId location : world_.locations.ids()) {
        const ItemId item = start_.placement[location];
        if (item != kNo<ItemId> &&
            !start_.progress.facts.contains(world_.locations[location].emptied)) {
          start_.progress.addItem(world_, item);
        }
      }
      addUnseenItems();
    } else if (items.is_object()) {
      for (const auto& entry : items.items()) {
        if (entry.key() == "note") continue;
        const Json& count = entry.value();
        hold(entry.key(), within(entry.key(), [&] {
               return count.is_boolean() ? static_cast<int>(asBool(count))
                                         : asInt(count, 0, kMaxItemCount);
             }));
      }
    } else {
      std::map<ItemId, int> counts;
      for (const std::string& name : asStrings(items)) {
        if (++counts[hold(name, 1)] > kMaxItemCount) {
          throw InputError(
              fmt::format("{} is listed more than {} times", quote(name), kMaxItemCount));
        }
      }
    }
    for (const auto& [item, least] : upgrades_)
      start_.progress.addItem(world_, item, std::max(0, least - start_.progress.items[item]));
  }

  /// An upgrade says how many of an item are held in all, so it does not add to the others.
  ItemId hold(const std::string& name, int count) {
    const Shuffle* shuffle = question_.scenario.shuffle.get();
    if (shuffle == nullptr || !shuffle->upgrades.contains(foldName(name))) {
      start_.progress.addItem(world_, names_.equipment(name), count);
      return names_.equipment(name);
    }
    const auto& upgrade = shuffle->upgrades.at(foldName(name));
    if (count > 0) upgrades_.push_back(upgrade);
    return upgrade.first;
  }

  void addUnseenItems() {
    if (!question_.scenario.shuffle) return;
    for (const auto& [item, count] : question_.scenario.shuffle->unseenItems) {
      if (!world_.items[item].idle) start_.progress.addItem(world_, item, count);
    }
  }

  void readCapacity(const Json& capacities) {
    for (const auto& [resource, amount] : readCapacities(world_, capacities)) {
      start_.progress.capacity.set(resource, amount);
      const bool raised = amount > world_.resources[resource].baseCapacity;
      for (const ItemId item : world_.items.ids()) {
        int& count = start_.progress.items[item];
        if (world_.items[item].resource == resource) count = raised ? std::max(count, 1) : 0;
      }
    }
  }

  void readResources(const Json& levels) {
    question_.givenLevels = readLevels(world_, levels);
    for (const auto& [resource, amount] : question_.givenLevels) {
      if (amount > start_.progress.capacity[resource]) {
        throw InputError(fmt::format(
            R"({}: {} is more than the capacity of {}; raise "items" or "capacity")",
            world_.resources[resource].name, amount, start_.progress.capacity[resource]));
      }
      start_.levels.set(resource, amount);
    }
  }

  Question& question_;
  const World& world_;
  const WorldNames& names_;
  Problem& start_;
  std::vector<std::pair<ItemId, int>> upgrades_;
};

void fillInDefaults(const Question& question, Json& keys) {
  const Json defaults = {{"return", false},
                         {"items", Json::array()},
                         {"collected", Json::array()},
                         {"flags", Json::array()},
                         {"pickups", asks()[indexOf(question.ask)].pickups},
                         {"avoid", Json::array()},
                         {"capacity", Json::object()},
                         {"resources", Json::object()},
                         {"certify", true}};
  for (const auto& entry : defaults.items()) {
    if (!keys.contains(entry.key())) keys[entry.key()] = entry.value();
  }
  const Setup& setup = question.scenario.resolved;
  keys["from"] = question.world().nameOf(question.from);
  keys["skill"] = setup.skill;
  keys["rules"] = setup.rules;
  keys["seed"] = setup.seed;
}

}  // namespace

Question readQuestion(Json& keys, const std::filesystem::path& folder, Game& game) {
  Question question;
  question.ask = findAsk(asString(keys["ask"])).kind;
  readKey(keys, "name", [&](const Json& value) { question.name = asString(value); });

  question.game = &game;
  question.scenario =
      game.prepare({keys.value("skill", Json()), keys.value("rules", Json()),
                    keys.value("seed", Json()), folder, keys.value("world", Json())});
  const Shuffle* shuffle = question.scenario.shuffle.get();
  if (keys.contains("world") && (shuffle == nullptr || shuffle->victory == kNo<RequirementId>))
    throw InputError("world: this game has no multiworld");

  std::optional<PlaceId> from = question.scenario.start;
  readKey(keys, "from", [&](const Json& value) {
    from = question.names().place(value, WorldNames::Prefer::Hub);
    question.fromHub =
        value.is_string() && !question.names().placeIndex().contains(asString(value));
  });
  if (!from)
    throw InputError(R"("from" is missing, and the data's starting room is not in the data)");
  question.from = *from;

  fillInDefaults(question, keys);
  readKey(keys, "return", [&](const Json& value) { question.returns = asBool(value); });
  readKey(keys, "certify", [&](const Json& value) { question.certify = asBool(value); });
  readKey(keys, "brief", asBool);
  StartReader(question).read(keys);
  return question;
}

}  // namespace smtroid

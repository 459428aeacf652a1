#include "region/ocarina/ocarina_game.h"

#include <fmt/format.h>

#include <algorithm>
#include <mutex>

#include "region/io/text_file.h"
#include "region/ocarina/lower/describe_shuffle.h"
#include "region/ocarina/lower/gossip.h"
#include "region/ocarina/lower/vocabulary.h"
#include "region/ocarina/read/checkout.h"
#include "region/ocarina/seeds/seed_reader.h"
#include "region/support/error.h"
#include "region/support/lists.h"
#include "region/support/lru_cache.h"

namespace smtroid::ocarina {
namespace {

namespace fs = std::filesystem;

const Words kTiers = {"none", "seed", "all"};

std::vector<Caveat> caveatsOf(const std::vector<PlayerWorld>& worlds, const Lowered& lowered,
                              const Shuffle& shuffle) {
  Words unknowns;
  Words ignored;
  const auto add = [](Words& words, const Words& more) {
    for (const std::string& one : more) addOnce(words, one);
  };
  for (const PlayerWorld& world : worlds) {
    add(unknowns, world.seed.unknowns);
    if (!world.map.openEnds().empty()) add(unknowns, {R"(where entrances lead ("entrances"))"});
    add(ignored, world.seed.ignored);
    add(ignored, unknownSettingsOf(world.seed));
  }
  if (!shuffle.unseen.empty()) {
    unknowns.push_back(
        fmt::format(R"(what {} locations hold ("found"))", shuffle.unseen.members().size()));
  }
  std::vector<Caveat> caveats;
  if (!unknowns.empty()) {
    caveats.push_back(
        {fmt::format("the worst is assumed of what is not known, so a no may not hold: {}",
                     fmt::join(unknowns, "; ")),
         Caveat::Doubts::No});
  }
  if (!lowered.lacks.empty()) {
    caveats.push_back({fmt::format("no route counts on lacking an item, so a no may not hold: {}",
                                   fmt::join(lowered.lacks, "; ")),
                       Caveat::Doubts::No});
  }
  if (!ignored.empty())
    caveats.push_back({fmt::format("smtroid does not model {}", fmt::join(ignored, "; "))});
  return caveats;
}

std::string labelOf(const std::vector<PlayerWorld>& worlds, const Json& seed) {
  const Seed::Source source = worlds.front().seed.source;
  if (source == Seed::Source::None) return "";
  if (source == Seed::Source::Log) {
    const Json name = seed.value(":seed", Json());
    return name.is_string() ? "the spoiler log of " + quote(asString(name)) : "a spoiler log";
  }
  std::size_t finds = 0;
  for (const PlayerWorld& world : worlds) finds += world.seed.locations.size();
  return fmt::format("settings, and {} of the locations", finds);
}

/// The start of a player who has the tricks that the seed allows.
Progress startOf(const std::vector<PlayerWorld>& worlds, const Lowered& lowered) {
  Progress start = lowered.start;
  for (const ItemId id : lowered.world->items.ids()) {
    const Item& item = lowered.world->items[id];
    const auto allows = [&](const PlayerWorld& world) {
      const Settings& settings = world.seed.settings;
      return settings.always([&] { return settings.allowsTrick(item.name); });
    };
    if (item.kind == Item::Kind::Tech && std::ranges::all_of(worlds, allows)) start.items[id] = 1;
  }
  return start;
}

/// All of a scenario but its skill. `given` is the whole seed.
Scenario scenarioFor(const std::vector<PlayerWorld>& worlds, const Json& given, const Json& winner,
                     std::shared_ptr<const LastWorld>& last) {
  std::optional<std::size_t> index;
  if (!winner.is_null())
    index = within("world", [&] { return asInt(winner, 1, static_cast<int>(worlds.size())); }) - 1;
  Lowered lowered = lowerWorlds(worlds, index, last);
  Shuffle shuffle = describeShuffle(worlds, lowered);
  shuffle.start = startOf(worlds, lowered);

  Scenario scenario;
  if (given.contains("gossip_stones") && given.contains("locations"))
    scenario.hints = knowledgeFrom(given["gossip_stones"], worlds, lowered);
  scenario.caveats = caveatsOf(worlds, lowered, shuffle);
  scenario.shuffle = std::make_shared<const Shuffle>(std::move(shuffle));
  scenario.world = lowered.world;
  const World& world = *scenario.world;
  scenario.names = {scenario.world, &world.derived().get([&] { return WorldNames(world); })};
  scenario.placement = std::move(lowered.placement);
  scenario.progress = std::move(lowered.start);
  scenario.start = lowered.root;
  scenario.resolved.rules = scenario.rulesLabel = worlds.front().seed.settings.word("logic_rules");
  scenario.seedLabel = labelOf(worlds, given);
  return scenario;
}

/// A tier, or {base, with, without}.
void grantTricks(const Json& skill, Scenario& scenario) {
  const Json keys = skill.is_string() || skill.is_null()
                        ? Json{{"base", skill}}
                        : withKnownKeys(skill, {"base", "with", "without"});
  std::string tier = "seed";
  readKey(keys, "base", [&](const Json& name) { tier = spelt("tier", asString(name), kTiers); });
  const World& world = *scenario.world;
  for (const ItemId id : world.items.ids()) {
    if (world.items[id].kind != Item::Kind::Tech || tier == "none") continue;
    scenario.progress.items[id] = tier == "all" ? 1 : scenario.shuffle->start->items[id];
  }
  Json& resolved = scenario.resolved.skill = {{"base", tier}};
  scenario.skillLabel = tier == "seed"  ? "the seed's tricks"
                        : tier == "all" ? "every trick"
                                        : "no tricks";
  for (const std::string key : {"with", "without"}) {
    readKey(keys, key, [&](const Json& names) {
      for (const std::string& name : asStrings(names)) {
        const ItemId trick = scenario.names->ability(name);
        scenario.progress.items[trick] = key == "with" ? 1 : 0;
        resolved[key].push_back(world.items[trick].name);
        scenario.skillLabel += fmt::format(", {} {}", key, world.items[trick].name);
      }
    });
  }
}

class OcarinaGame : public Game {
 public:
  explicit OcarinaGame(const std::vector<DataFolder>& folders)
      : folders_(folders), tables_(tablesOf(folders)) {
    warnings_ = warningsAbout(logicOf(Logic::Ways::Glitchless));
  }

  Scenario prepare(const Setup& setup) override {
    const std::lock_guard lock(preparing_);
    Scenario scenario = preparedFor(setup).scenario;
    within("skill", [&] { grantTricks(setup.skill, scenario); });
    return scenario;
  }

  std::vector<std::string> tiers() const override { return kTiers; }
  const std::vector<std::string>& warnings() const override { return warnings_; }

 private:
  struct Prepared {
    /// What the seed's file held, if it has one.
    std::string bytes;
    Scenario scenario;
  };

  const Logic& logicOf(Logic::Ways ways) {
    return logics_.try_emplace(ways, folders_, *tables_, ways).first->second;
  }

  /// Empty for the seed's own. The glitched logic is called advanced from version 9.0 on.
  std::string rulesNamed(const Json& rules) const {
    if (rules.is_null() || rules == "vanilla") return "";
    if (rules == "glitchless") return "glitchless";
    if (rules != "glitched" && rules != "advanced") {
      throw InputError(fmt::format(
          R"(rules: Ocarina of Time has "glitchless", and "glitched" or "advanced", found {}. To change a rule, overlay its file)",
          describe(rules)));
    }
    const auto setting = tables_->settings.find("logic_rules");
    return setting != tables_->settings.end() &&
                   std::ranges::count(setting->second.choices, "advanced") > 0
               ? "advanced"
               : "glitched";
  }

  const Prepared& preparedFor(const Setup& setup) {
    const fs::path path = setup.seed.is_string() ? setup.folder / asString(setup.seed) : fs::path();
    const std::string key = toLine({path.string(), setup.seed, setup.rules, setup.world});
    const auto known = prepared_.get(key);
    std::error_code ignored;
    // A pipe can be read only once.
    const bool read = !path.empty() && (!known || !fs::is_fifo(path, ignored));
    std::string bytes = read ? within("seed", [&] { return readFile(path); }) : "";
    if (known && (!read || (*known)->bytes == bytes)) return **known;
    Prepared fresh{bytes, build(setup, path, bytes)};
    const auto kept = known.value_or(std::make_shared<Prepared>());
    prepared_.insert(key, kept);
    return *kept = std::move(fresh);
  }

  Scenario build(const Setup& setup, const fs::path& path, const std::string& bytes) {
    const std::string rules = rulesNamed(setup.rules);
    const std::string origin = path.empty() ? "seed" : "seed: " + path.string();
    Json given;
    Json essentials;
    std::vector<Seed> seeds = within(origin, [&] {
      given = path.empty() ? setup.seed : parseUserJson(decodeText(bytes));
      essentials = essentialsOf(given);
      return readSeed(essentials, rules,
                      [&](Logic::Ways ways) -> const Logic& { return logicOf(ways); });
    });
    std::vector<PlayerWorld> worlds;
    worlds.reserve(seeds.size());
    for (Seed& seed : seeds) within(origin, [&] { worlds.emplace_back(std::move(seed)); });
    Scenario scenario = scenarioFor(worlds, given, setup.world, lastWorld_);
    scenario.resolved.seed = std::move(essentials);
    return scenario;
  }

  std::mutex preparing_;
  std::vector<DataFolder> folders_;
  std::shared_ptr<const Tables> tables_;
  /// The glitched one is read when it is first needed.
  std::map<Logic::Ways, Logic> logics_;
  std::vector<std::string> warnings_;
  std::shared_ptr<const LastWorld> lastWorld_;
  LruCache<Prepared> prepared_{4};
};

}  // namespace

std::unique_ptr<Game> loadGame(const std::vector<DataFolder>& folders) {
  return Logic::isIn(folders) ? std::make_unique<OcarinaGame>(folders) : nullptr;
}

bool looksLikeData(const fs::path& folder) {
  std::error_code ignored;
  return exists(folder / "LogicHelpers.json", ignored) ||
         exists(folder / "data" / "LogicHelpers.json", ignored);
}

}  // namespace smtroid::ocarina

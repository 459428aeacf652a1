#include "region/ocarina/ocarina_game.h"

#include <fmt/format.h>

#include <algorithm>

#include "region/io/text_file.h"
#include "region/ocarina/lower/describe_shuffle.h"
#include "region/ocarina/seeds/seed_reader.h"
#include "region/support/error.h"
#include "region/support/lru_cache.h"

namespace smtroid::ocarina {
namespace {

namespace fs = std::filesystem;

const Words kTiers = {"none", "seed", "all"};

std::vector<Caveat> caveatsOf(const Seed& seed, const SeedMap& map, const Shuffle& shuffle) {
  Words unknowns = seed.unknowns;
  if (!map.openEnds().empty()) unknowns.emplace_back(R"(where entrances lead ("entrances"))");
  if (!shuffle.unseen.empty()) {
    unknowns.push_back(
        fmt::format(R"(what {} locations hold ("found"))", shuffle.unseen.members().size()));
  }
  if (unknowns.empty()) return {};
  return {{fmt::format("the worst is assumed of what is not known, so a no may not hold: {}",
                       fmt::join(unknowns, "; ")),
           Caveat::Doubts::No}};
}

/// All of a scenario but its skill.
Scenario scenarioFor(const Logic& logic, const Seed& seed, const std::string& origin) {
  const SeedMap map(logic, seed);
  const std::vector<Site> sites = within(origin, [&] { return sitesOf(map, seed); });
  const std::vector<HintRegions> hintRegions = hintRegionsOf(map);
  Lowered lowered = lowerWorld(logic, seed, map, sites, hintRegions);

  Scenario scenario;
  scenario.shuffle =
      std::make_shared<const Shuffle>(describeShuffle(seed, map, hintRegions, lowered));
  scenario.caveats = caveatsOf(seed, map, *scenario.shuffle);
  scenario.world = std::make_shared<const World>(std::move(lowered.world));
  scenario.names = std::make_shared<const WorldNames>(*scenario.world);
  scenario.placement = std::move(lowered.placement);
  scenario.progress = std::move(lowered.start);
  scenario.start = lowered.root;
  scenario.resolved.rules = scenario.rulesLabel = "glitchless";
  scenario.seedLabel = seed.label;
  return scenario;
}

/// A tier, or {base, with, without}.
void grantTricks(const Json& skill, const Words& allowed, Scenario& scenario) {
  const Json keys = skill.is_string() || skill.is_null()
                        ? Json{{"base", skill}}
                        : withKnownKeys(skill, {"base", "with", "without"});
  NameIndex tiers("tier");
  for (const std::string& name : kTiers) tiers.add(name, tiers.names().size());
  std::string tier = "seed";
  readKey(keys, "base", [&](const Json& name) { tier = kTiers[tiers.at(asString(name))]; });
  const World& world = *scenario.world;
  for (const ItemId id : world.items.ids()) {
    if (world.items[id].kind != Item::Kind::Tech || tier == "none") continue;
    const bool listed = std::ranges::find(allowed, world.items[id].name) != allowed.end();
    scenario.progress.items[id] = tier == "all" || listed ? 1 : 0;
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
  explicit OcarinaGame(const std::vector<DataFolder>& folders) : logic_(folders) {}

  Scenario prepare(const Setup& setup) override {
    if (!setup.rules.is_null() && setup.rules != "glitchless" && setup.rules != "vanilla") {
      throw InputError(fmt::format(
          R"(rules: Ocarina of Time has only "glitchless", found {}. To change a rule, overlay its file)",
          describe(setup.rules)));
    }
    const Prepared& prepared = preparedFor(setup);
    Scenario scenario = prepared.scenario;
    within("skill", [&] { grantTricks(setup.skill, prepared.tricks, scenario); });
    return scenario;
  }

  std::vector<std::string> tiers() const override { return kTiers; }
  const std::vector<std::string>& warnings() const override { return warnings_; }

 private:
  struct Prepared {
    /// The seed as it was given and, if that names a file, where that is and what it held.
    Json given;
    fs::path path;
    std::string bytes{};
    Scenario scenario{};
    Words tricks{};
  };

  const Prepared& preparedFor(const Setup& setup) {
    const fs::path path = setup.seed.is_string() ? setup.folder / asString(setup.seed) : fs::path();
    const std::string key = toLine({path.string(), setup.seed});
    const auto known = prepared_.get(key);
    std::error_code ignored;
    // A pipe can be read only once.
    const bool read = !path.empty() && (!known || !fs::is_fifo(path, ignored));
    std::string bytes = read ? within("seed", [&] { return readFile(path); }) : "";
    if (known && (!read || (*known)->bytes == bytes)) return **known;
    Prepared fresh{setup.seed, path, std::move(bytes)};
    build(fresh);
    const auto kept = known.value_or(std::make_shared<Prepared>());
    prepared_.insert(key, kept);
    return *kept = std::move(fresh);
  }

  void build(Prepared& prepared) const {
    const bool inFile = !prepared.path.empty();
    Json essentials;
    const std::string origin = inFile ? "seed: " + prepared.path.string() : "seed";
    const Seed seed = within(origin, [&] {
      essentials =
          essentialsOf(inFile ? parseUserJson(decodeText(prepared.bytes)) : prepared.given);
      return readSeed(essentials, logic_);
    });
    prepared.scenario = scenarioFor(logic_, seed, origin);
    prepared.scenario.resolved.seed = std::move(essentials);
    prepared.tricks = seed.settings.list("allowed_tricks");
  }

  Logic logic_;
  /// Whatever the reader does not understand is an error.
  std::vector<std::string> warnings_;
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

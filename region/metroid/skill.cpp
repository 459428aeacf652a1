#include "region/metroid/skill.h"

#include <fmt/format.h>

#include <set>
#include <sstream>
#include <utility>

#include "region/io/embedded.h"
#include "region/metroid/lower/layout.h"
#include "region/metroid/read/renames.h"
#include "region/metroid/rules/caveats.h"
#include "region/metroid/seeds/maprando.h"
#include "region/metroid/seeds/varia.h"
#include "region/support/error.h"
#include "region/support/lists.h"

namespace smtroid::metroid {
namespace {

/// With all that the tiers before it give.
struct Tier {
  std::string name;
  SkillNumbers numbers;
  std::set<int> techIds;
  std::set<std::string, std::less<>> techNames;
  std::set<std::pair<int, int>> notables;
};

void readNumbers(const Json& object, SkillNumbers& numbers) {
  const auto number = [&](const char* key, double& field, double least, double most) {
    readKey(object, key, [&](const Json& value) { field = asNumber(value, least, most); });
  };
  const auto integer = [&](const char* key, int& field, int most) {
    readKey(object, key, [&](const Json& value) { field = asInt(value, 0, most); });
  };
  number("shinechargeTiles", numbers.shinechargeTiles, 1, 1000);
  number("heatedShinechargeTiles", numbers.heatedShinechargeTiles, 1, 1000);
  number("speedballTiles", numbers.speedballTiles, 1, 1000);
  number("resourceMultiplier", numbers.resourceMultiplier, 0, 1000);
  number("farmSeconds", numbers.farmSeconds, 0, 1e6);
  integer("shinechargeLeniencyFrames", numbers.shinechargeLeniencyFrames, 180);
  integer("spareEnergy", numbers.spareEnergy, kMaxLevel - 1);
  integer("doorStuckRetries", numbers.doorStuckRetries, 1000);
  readKey(object, "proficiency", [&](const Json& value) {
    const Json bosses =
        withKnownKeys(value, {"Phantoon", "Draygon", "Ridley", "Botwoon", "Mother Brain"});
    for (const auto& boss : bosses.items()) {
      numbers.proficiency[boss.key()] = asNumber(boss.value(), 0, 1);
    }
  });
  readKey(object, "numerics", [&](const Json& value) {
    for (const auto& numeric : asObject(value).items()) {
      numbers.numerics[numeric.key()] =
          within(numeric.key(), [&] { return asInt(numeric.value(), 0, 10000); });
    }
  });
}

/// The table's "a:b c:d".
std::vector<std::pair<int, std::string>> readPairs(const Json& text) {
  std::vector<std::pair<int, std::string>> pairs;
  std::istringstream words(asString(text));
  for (std::string word; words >> word;) {
    pairs.emplace_back(std::stoi(word), word.substr(word.find(':') + 1));
  }
  return pairs;
}

std::vector<Tier> readTiers() {
  std::vector<Tier> tiers;
  Tier tier;
  const Json table = Json::parse(embeddedFile("region/metroid/tables/skill_tiers.json"));
  for (const Json& entry : table["tiers"]) {
    tier.name = entry["name"];
    if (entry.contains("numbers")) readNumbers(entry["numbers"], tier.numbers);
    for (const auto& [id, name] : readPairs(entry["techs"])) {
      tier.techIds.insert(id);
      tier.techNames.insert({name, std::string(formerName(name))});
    }
    for (const auto& [room, notable] : readPairs(entry["notables"])) {
      tier.notables.emplace(room, std::stoi(notable));
    }
    tiers.push_back(tier);
  }
  // The table ends with what no preset has; only "all" includes that.
  tiers.back().name = "all";
  return tiers;
}

const std::vector<Tier>& tiers() {
  static const std::vector<Tier> table = readTiers();
  return table;
}

const Tier& findTier(const std::string& name) {
  for (const Tier& tier : tiers()) {
    if (foldName(tier.name) == foldName(name)) return tier;
  }
  throw InputError(fmt::format("{} (the tiers are {})", unknownName("tier", name, tierNames()),
                               fmt::join(tierNames(), ", ")));
}

bool isTier(const std::string& name) {
  const std::vector<std::string> names = tierNames();
  return std::ranges::count(names, foldName(name), foldName) > 0;
}

void readChanges(Json object, const Catalog& catalog, Skill& skill) {
  object.erase("base");
  object.erase("maxDifficulty");
  if (!object.empty() && !skill.source.empty()) skill.changesSource = true;
  for (const WrittenCaveat& written : readCaveats(object)) {
    if (!written.on.is_null()) throw InputError(R"(the caveats of a skill have no "on")");
    skill.ownCaveats.push_back(written.caveat);
  }
  readKey(object, "with", [&](const Json& names) {
    for (const std::string& name : asStrings(names)) {
      std::erase_if(skill.without,
                    [&](const std::string& off) { return foldName(off) == foldName(name); });
      skill.with.push_back(name);
    }
  });
  readKey(object, "without", [&](const Json& names) { append(skill.without, asStrings(names)); });
  readKey(object, "numerics", [&](const Json& numerics) {
    object["numerics"] = withKnownKeys(numerics, catalog.numerics.names());
  });
  readNumbers(object, skill.numbers);
  readKey(object, "flashSuitDoors",
          [&](const Json& doors) { skill.flashSuitDoors = asInt(doors, 0, Skill::kAnyDistance); });
  readKey(object, "blueSuitDoors",
          [&](const Json& doors) { skill.blueSuitDoors = asInt(doors, 0, Skill::kAnyDistance); });
}

/// Settings list every tech that is off, and most of them were never on.
void dropWhatTheTierLacks(Skill& skill) {
  const Tier& tier = findTier(skill.base);
  std::erase_if(skill.without,
                [&](const std::string& name) { return !tier.techNames.contains(name); });
}

/// A query's own keys may have been merged into a randomizer's file that it gives inline.
Json ownKeysOf(const Json& value) {
  Json own = Json::object();
  for (const std::string& key : skillKeys()) {
    if (value.contains(key)) own[key] = value[key];
  }
  return own;
}

class SkillReader {
 public:
  SkillReader(const Data& data, SourceFiles& files) : data_(data), files_(files) {}

  Skill read(const Json& value, const std::filesystem::path& folder) {
    if (value.is_null()) return ofTier("all");
    if (value.is_string()) return readWord(asString(value), folder);
    const bool foreign = isMapRandoSettings(value) || isVariaSkillPreset(value);
    const Json own = foreign ? ownKeysOf(value) : withKnownKeys(value, skillKeys());
    // The outermost counts, and is passed down to the preset.
    if (maxDifficulty_.is_null()) maxDifficulty_ = own.value("maxDifficulty", Json());
    Skill skill = foreign ? readForeign(value, folder)
                          : within("base", [&] { return read(own.value("base", Json()), folder); });
    readChanges(own, data_.catalog, skill);
    return skill;
  }

 private:
  Skill ofTier(const std::string& name) const {
    Skill skill = Skill::ofTier(name, data_.catalog);
    if (maxDifficulty_.is_null()) return skill;
    throw InputError(R"("maxDifficulty" is only for a base that is a VARIA skill preset)");
  }

  Skill readWord(const std::string& word, const std::filesystem::path& folder) {
    if (isTier(word) || !namesAFile(word, folder)) return ofTier(word);
    const std::filesystem::path path = (folder / word).lexically_normal();
    const Json content = files_.readJson(path);
    Skill skill =
        within(path.string(), [&] { return read(asObject(content), path.parent_path()); });
    skill.settingsOrigin.insert(std::string_view("skill").size(), ": " + path.string());
    return skill;
  }

  Skill readForeign(const Json& value, const std::filesystem::path& folder) {
    if (isVariaSkillPreset(value)) {
      const Json hardest = std::exchange(maxDifficulty_, Json());
      Skill skill = read(readVariaSkillPreset(value, hardest, data_), folder);
      skill.source =
          fmt::format("a VARIA preset, up to {}", hardest.is_null() ? "hard" : asString(hardest));
      return skill;
    }
    Skill skill = read(readMapRandoSkill(value, data_), folder);
    skill.settings = value;
    const Json name = value.value("name", Json());
    skill.source = "Map Rando's settings" + (name.is_string() ? " " + quote(asString(name)) : "");
    dropWhatTheTierLacks(skill);
    return skill;
  }

  const Data& data_;
  SourceFiles& files_;
  Json maxDifficulty_;
};

}  // namespace

const std::vector<std::string>& skillKeys() {
  static const std::vector<std::string> keys = {"base",
                                                "with",
                                                "without",
                                                "shinechargeTiles",
                                                "heatedShinechargeTiles",
                                                "speedballTiles",
                                                "shinechargeLeniencyFrames",
                                                "resourceMultiplier",
                                                "farmSeconds",
                                                "doorStuckRetries",
                                                "spareEnergy",
                                                "flashSuitDoors",
                                                "blueSuitDoors",
                                                "proficiency",
                                                "numerics",
                                                "caveats",
                                                "maxDifficulty"};
  return keys;
}

std::vector<std::string> tierNames() { return mapped(tiers(), &Tier::name); }

Skill Skill::ofTier(const std::string& name, const Catalog& catalog) {
  const Tier& tier = findTier(name);
  Skill skill{tier.name, {}, {}, tier.numbers};
  std::erase_if(skill.numbers.numerics,
                [&](const auto& numeric) { return !catalog.numerics.find(numeric.first); });
  return skill;
}

Skill Skill::parse(const Json& value, const std::filesystem::path& folder, const Data& data,
                   SourceFiles& files) {
  return SkillReader(data, files).read(value, folder);
}

Json Skill::numbersToJson() const {
  Json object = {{"shinechargeTiles", numbers.shinechargeTiles},
                 {"heatedShinechargeTiles", numbers.heatedShinechargeTiles},
                 {"speedballTiles", numbers.speedballTiles},
                 {"shinechargeLeniencyFrames", numbers.shinechargeLeniencyFrames},
                 {"resourceMultiplier", numbers.resourceMultiplier},
                 {"farmSeconds", numbers.farmSeconds},
                 {"doorStuckRetries", numbers.doorStuckRetries},
                 {"proficiency", numbers.proficiency},
                 {"numerics", numbers.numerics}};
  if (numbers.spareEnergy > 0) object["spareEnergy"] = numbers.spareEnergy;
  return object;
}

Json Skill::toJson() const {
  Json object = {{"base", base}, {"with", with}, {"without", without}};
  object.update(numbersToJson());
  if (flashSuitDoors != kAnyDistance) object["flashSuitDoors"] = flashSuitDoors;
  if (blueSuitDoors != kAnyDistance) object["blueSuitDoors"] = blueSuitDoors;
  for (const Caveat& caveat : ownCaveats) addCaveat(object, caveat.text, caveat.doubts);
  return object;
}

std::string Skill::label(const Catalog& catalog) const {
  if (!source.empty())
    return fmt::format("from {}{}", source, changesSource ? ", with changes" : "");
  constexpr std::size_t kMostNamed = 6;
  std::string text = base;
  const auto list = [&](std::string_view word, const std::vector<std::string>& names) {
    if (names.size() > kMostNamed) {
      text += fmt::format(", {} {} techs and notables", word, names.size());
    } else if (!names.empty()) {
      text += fmt::format(", {} {}", word, fmt::join(names, " and "));
    }
  };
  list("with", with);
  list("without", without);
  const Json usual = ofTier(base, catalog).numbersToJson();
  const Json own = numbersToJson();
  for (const auto& number : own.items()) {
    if (number.value() == usual.value(number.key(), Json())) continue;
    text += number.value().is_number()
                ? fmt::format(", {} {}", number.key(), number.value().get<double>())
                : fmt::format(", its own {}", number.key());
  }
  return text;
}

void rankAbilities(const Data& data, World& world) {
  const auto rank = [&](ItemId item, auto isIn) {
    const auto first = std::find_if(tiers().begin(), tiers().end() - 1, isIn);
    world.items[item].tier = static_cast<int>(first - tiers().begin());
  };
  const AbilityIds ids(data);
  for (const TechId id : data.catalog.techs.ids()) {
    const Tech& tech = data.catalog.techs[id];
    rank(ids.tech(id), [&](const Tier& tier) {
      return tech.id ? tier.techIds.contains(*tech.id) : tier.techNames.contains(tech.name);
    });
  }
  for (std::size_t room = 0; room < data.rooms.size(); ++room) {
    const std::vector<Notable>& notables = data.rooms[room]->notables;
    for (std::size_t index = 0; index < notables.size(); ++index) {
      const std::optional<int> id = notables[index].id;
      rank(ids.notable(room, index), [&](const Tier& tier) {
        return id && tier.notables.contains({data.rooms[room]->id, *id});
      });
    }
  }
}

void Skill::grant(const World& world, const WorldNames& names, Progress& progress) const {
  const auto rank = &findTier(base) - tiers().data();
  for (const ItemId id : world.items.ids()) {
    const Item& item = world.items[id];
    if (item.kind != Item::Kind::Equipment && item.tier <= rank) progress.addItem(world, id);
  }
  for (const std::string& name : with) {
    progress.items[within("with", [&] { return names.ability(name); })] = 1;
  }
  for (const std::string& name : without) {
    progress.items[within("without", [&] { return names.ability(name); })] = 0;
  }
}

std::vector<Caveat> Skill::caveats(const Data& data, const Progress& progress) const {
  std::vector<Caveat> found = ownCaveats;
  const auto check = [&](std::string_view suit, std::string_view techName, int doors) {
    const auto tech = doors == kAnyDistance ? std::nullopt : findTech(data.catalog, techName);
    if (!tech || progress.items[AbilityIds(data).tech(*tech)] == 0) return;
    found.push_back({fmt::format("a {} may be carried through any number of doors, where the "
                                 "skill allows {}, so a yes that carries one may not hold",
                                 suit, doors),
                     Caveat::Doubts::Yes});
  };
  check("flash suit", "canCarryFlashSuit", flashSuitDoors);
  check("blue suit", "canCarryBlueSuit", blueSuitDoors);
  return found;
}

}  // namespace smtroid::metroid

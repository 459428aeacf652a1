#include "region/metroid/seeds/seed.h"

#include <fmt/core.h>

#include "region/metroid/rules/caveats.h"
#include "region/metroid/seeds/map_editor.h"
#include "region/metroid/seeds/maprando.h"
#include "region/metroid/seeds/seed_file.h"
#include "region/metroid/seeds/unseen_items.h"
#include "region/support/error.h"
#include "region/support/lists.h"

namespace smtroid::metroid {
namespace {

/// Null if the object lacks the key.
Json extract(Json& object, const std::string& key) {
  Json value = object.value(key, Json());
  object.erase(key);
  return value;
}

}  // namespace

Seed Seed::parse(const Json& value, const std::filesystem::path& folder, const Data& data,
                 SourceFiles& files) {
  Seed seed;
  if (value.is_null()) return seed;
  if (!value.empty()) seed.label_ = value.is_string() ? asString(value) : "given in the query";
  if (value.is_string()) seed.origin_ += ": " + (folder / seed.label_).lexically_normal().string();
  SeedFile file = within("seed", [&] { return readSeed(value, folder, data, files); });
  seed.lacksMap_ = file.lacksMap;
  Json& object = seed.object_ = std::move(file.object);

  seed.read("options",
            [&](const Json& options) { seed.ruleChanges_["options"] = asObject(options); });
  seed.read("objectives", [&](const Json& objectives) {
    if (objectives.is_object()) {
      seed.ruleChanges_["objectives"] = objectives;
    } else {
      seed.ruleChanges_["helpers"]["h_objectivesMet"] = asStrings(objectives);
    }
  });
  object.erase("options");
  object.erase("objectives");
  for (const char* key : {"packs", "heat", "startingItems", "hunt"}) {
    if (object.contains(key)) seed.ruleChanges_[key] = extract(object, key);
  }
  seed.rules_ = Rules::parse(extract(object, "rules"), folder, files);
  seed.rules_.setOrigin(seed.origin_);
  seed.settings_ = extract(object, "settings");
  // Settings alone say what is in the pool, and nothing of where.
  if (!seed.settings_.is_null() && !object.contains("placement")) {
    object.emplace("found", Json::object());
  }
  return seed;
}

void Seed::read(const std::string& key, const std::function<void(const Json&)>& reader) const {
  within(origin_, [&] { readKey(object_, key, reader); });
}

bool Seed::isSet(const std::string& key) const {
  bool set = false;
  read(key, [&](const Json& value) { set = asBool(value); });
  return set;
}

Rules Seed::rulesFor(Rules given, const Skill& skill) const {
  const Json& chosen = skill.settings.is_null() ? settings_ : skill.settings;
  if (lacksMap_ && !hasVanillaMap(chosen)) {
    throw InputError(
        origin_ +
        R"(: the spoiler does not say how its rooms are connected, as only newer ones do, so its )"
        R"(map is unknown; it can be judged only with settings whose map_layout is "Vanilla")");
  }
  given.defaultTo(rules_);
  if (!rules_.hasBase() || rules_.base() == given.base()) given.underlay(ruleChanges_, origin_);
  if (given.base() == "maprando" && !chosen.is_null()) {
    const Settled settled{object_.contains("start"),
                          ruleChanges_.contains("helpers") || ruleChanges_.contains("objectives"),
                          object_.contains("placement") || object_.contains("connections"),
                          !object_.contains("found")};
    const std::string& origin = skill.settings.is_null() ? origin_ : skill.settingsOrigin;
    given.underlay(within(origin, [&] { return readMapRandoRules(chosen, settled); }), origin);
  }
  return given;
}

Json Seed::mapChanges() const {
  return Json::array(
      {object_.value("connections", Json()), isSet("wholeMap"), object_.value("doors", Json())});
}

void Seed::changeMap(Data& data, const TwinDoors& twins) const {
  if (!object_.contains("connections") && !object_.contains("doors")) return;
  MapEditor editor(data, twins);
  const auto extent = isSet("wholeMap") ? MapEditor::Extent::WholeMap : MapEditor::Extent::Part;
  read("connections", [&](const Json& connections) { editor.connect(connections, extent); });
  read("doors", [&](const Json& doors) { editor.colorDoors(doors); });
}

IdSet<LocationId> Seed::place(Scenario& scenario) const {
  const WorldNames& names = *scenario.names;
  IdSet<LocationId> placed;
  const auto placeAll = [&](const Json& items) {
    IdSet<LocationId> here;
    for (const auto& entry : asObject(items).items()) {
      if (entry.key() == "note") continue;
      const LocationId location = names.location(entry.key());
      within(entry.key(), [&] {
        const std::string& name = asString(entry.value());
        const ItemId item = foldName(name) == "nothing" ? kNo<ItemId> : names.equipment(name);
        if (!here.insert(location)) throw InputError("this location is given twice");
        if (!placed.insert(location) && scenario.placement[location] != item) {
          throw InputError(R"("placement" has another item there)");
        }
        scenario.placement[location] = item;
      });
    }
  };
  read("placement", placeAll);
  read("found", placeAll);
  return placed;
}

void Seed::applyTo(Scenario& scenario, const std::map<ItemId, int>& pool) const {
  const Placement original = scenario.placement;
  const IdSet<LocationId> placed = place(scenario);
  read("start", [&](const Json& start) { scenario.start = scenario.names->place(start); });
  append(scenario.caveats,
         within(origin_, [&] { return caveatsIn(*scenario.world, readCaveats(object_)); }));

  const bool whole = isSet("wholePlacement");
  const std::size_t unnamed = original.size() - placed.members().size();
  if (unnamed == 0) return;
  if (whole) {
    for (const LocationId location : original.ids()) {
      if (!placed.contains(location)) scenario.placement[location] = kNo<ItemId>;
    }
    scenario.caveats.push_back(
        {fmt::format(
             "the seed omits {} of the {} locations; they count as empty, so a no may not hold",
             unnamed, original.size()),
         Caveat::Doubts::No});
  } else if (object_.contains("found")) {
    fillUnseen(original, pool, placed, scenario.placement);
    scenario.caveats.push_back(
        {fmt::format("{} of the {} locations have not been seen, and hold the rest of the pool in "
                     "a made-up order; an answer that rests on what lies there is a guess",
                     unnamed, original.size()),
         Caveat::Doubts::Both});
  }
}

}  // namespace smtroid::metroid

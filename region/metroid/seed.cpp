#include "region/metroid/seed.h"

#include "region/error.h"
#include "region/metroid/map_editor.h"

namespace smtroid::metroid {

Seed Seed::parse(const Json& value, const std::filesystem::path& folder) {
  Seed seed;
  if (value.is_null()) return seed;
  Json object = value;
  if (!value.empty()) seed.label_ = value.is_string() ? asString(value) : "given in the query";
  if (value.is_string()) {
    const std::filesystem::path path = (folder / asString(value)).lexically_normal();
    seed.origin_ = "seed: " + path.string();
    object = within("seed", [&] { return readUserJson(path); });
  }
  seed.object_ = within(seed.origin_, [&] {
    return withKnownKeys(object, {"start", "rules", "placement", "doors", "connections"});
  });
  return seed;
}

void Seed::read(const std::string& key, const std::function<void(const Json&)>& reader) const {
  within(origin_, [&] { readKey(object_, key, reader); });
}

Json Seed::mapChanges() const {
  return Json::array({object_.value("connections", Json()), object_.value("doors", Json())});
}

void Seed::changeMap(Data& data) const {
  if (!object_.contains("connections") && !object_.contains("doors")) return;
  MapEditor editor(data);
  read("connections", [&](const Json& connections) { editor.connect(connections); });
  read("doors", [&](const Json& doors) { editor.colorDoors(doors); });
}

void Seed::place(const WorldNames& names, Placement& placement) const {
  read("placement", [&](const Json& items) {
    IdSet<LocationId> placed;
    for (const auto& entry : asObject(items).items()) {
      if (entry.key() == "note") continue;
      const LocationId location = names.location(entry.key());
      within(entry.key(), [&] {
        if (!placed.insert(location)) throw InputError("this location is given twice");
        const std::string& item = asString(entry.value());
        placement[location] = foldName(item) == "nothing" ? kNo<ItemId> : names.equipment(item);
      });
    }
  });
}

std::optional<PlaceId> Seed::start(const WorldNames& names) const {
  std::optional<PlaceId> start;
  read("start", [&](const Json& place) { start = names.place(place); });
  return start;
}

}  // namespace smtroid::metroid

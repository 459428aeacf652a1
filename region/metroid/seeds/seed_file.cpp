#include "region/metroid/seeds/seed_file.h"

#include "region/io/text_file.h"
#include "region/metroid/rules/rule_set.h"
#include "region/metroid/seeds/maprando.h"
#include "region/metroid/seeds/varia.h"
#include "region/support/error.h"

namespace smtroid::metroid {
namespace {

namespace fs = std::filesystem;

/// Lays one key of a seed over its base.
void overlay(const std::string& key, const Json& value, Json& seed) {
  Json& old = seed[key];
  if (old.is_array() && (key == "doors" || key == "caveats")) {
    old.insert(old.end(), asArray(value).begin(), value.end());
  } else if (old.is_object() &&
             (key == "placement" || key == "found" || key == "options" || key == "packs")) {
    old.update(asObject(value));
  } else {
    old = value;
  }
}

/// ROMs are padded with one of two bytes, and neither occurs in UTF-8 text.
bool isBinary(const std::string& text) {
  return text.find('\0') != std::string::npos || text.find("\xFF\xFF") != std::string::npos;
}

/// Only a file has other files beside it.
enum class Given { Inline, AsFile };

class SeedReader {
 public:
  SeedReader(const Data& data, SourceFiles& files) : data_(data), files_(files) {}

  SeedFile read(const Json& value, const fs::path& folder) {
    if (!value.is_string()) return readJson(asObject(value), folder, Given::Inline);
    const fs::path path = (folder / asString(value)).lexically_normal();
    const std::string bytes = files_.read(path);
    return within(path.string(), [&] { return readBytes(bytes, path.parent_path()); });
  }

 private:
  SeedFile readBytes(const std::string& bytes, const fs::path& folder) {
    if (RomImage::isPatch(bytes)) return {readVariaRom(RomImage::ofPatch(bytes), data_)};
    if (bytes.starts_with("PK\3\4")) throw InputError("this is a zip archive; unpack it first");
    if (bytes.starts_with("BPS1")) throw InputError("this is a BPS patch; apply it to a ROM first");
    if (RomImage::hasTheGamesTitle(bytes)) return {readVariaRom(RomImage::ofRom(bytes), data_)};
    const std::string text = decodeText(bytes);
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first == std::string::npos) throw InputError("the file is empty");
    if (text[first] != '{' && isVariaSolverText(text)) return {readVariaSolverText(text, data_)};
    if (isBinary(text)) throw InputError(RomImage::whyNotTheGame(bytes));
    // JSON may open with a comment.
    if (text[first] == '{' || text[first] == '/')
      return readJson(asObject(parseUserJson(text)), folder, Given::AsFile);
    throw InputError(
        "this is no seed: expected a JSON object, a ROM, an IPS patch or VARIA's solver output");
  }

  SeedFile readJson(const Json& object, const fs::path& folder, Given given) {
    if (object.contains("ips")) return {readVariaPatchJson(object, data_)};
    if (object.contains("generatedPath")) return {readVariaSolverJson(object, data_)};
    if (isMapRandoSpoiler(object)) return readSpoiler(object, folder, given);
    if (isMapRandoSettings(object)) return readOwn({{"settings", object}}, folder);
    if (isMapRandoMap(object)) return readOwn({{"map", object}}, folder);
    return readOwn(object, folder);
  }

  SeedFile readSpoiler(const Json& spoiler, const fs::path& folder, Given given) {
    SeedFile seed{readMapRandoSpoiler(spoiler, data_)};
    seed.lacksMap = !seed.object.contains("connections");
    if (given == Given::Inline) return seed;
    if (files_.exists(folder / "settings.json")) readSettings("settings.json", folder, seed);
    if (seed.lacksMap && files_.exists(folder / "map.json")) readMap("map.json", folder, seed);
    return seed;
  }

  SeedFile readOwn(const Json& given, const fs::path& folder) {
    const Json object =
        withKnownKeys(given, {"base", "start", "rules", "settings", "options", "objectives", "hunt",
                              "startingItems", "packs", "heat", "placement", "wholePlacement",
                              "found", "doors", "connections", "wholeMap", "map", "caveats"});
    SeedFile seed;
    readKey(object, "base", [&](const Json& base) { seed = read(base, folder); });
    for (const auto& entry : object.items()) {
      const std::string& key = entry.key();
      if (key == "base" || key == "rules" || key == "settings" || key == "map") continue;
      within(key, [&] { overlay(key, entry.value(), seed.object); });
    }
    if (object.contains("connections")) seed.lacksMap = false;
    readKey(object, "rules", [&](const Json& value) {
      Rules rules = Rules::parse(value, folder, files_);
      rules.defaultTo(Rules::parse(seed.object.value("rules", Json()), folder, files_));
      seed.object["rules"] = rules.toJson();
    });
    readKey(object, "settings", [&](const Json& value) { readSettings(value, folder, seed); });
    readKey(object, "map", [&](const Json& value) { readMap(value, folder, seed); });
    return seed;
  }

  /// Gives `reader` the object, or that in the file which it names.
  void withObject(const Json& value, const fs::path& folder,
                  const std::function<void(const Json&)>& reader) {
    if (!value.is_string()) return reader(asObject(value));
    const fs::path path = (folder / asString(value)).lexically_normal();
    const Json content = files_.readJson(path);
    within(path.string(), [&] { reader(asObject(content)); });
  }

  void readSettings(const Json& value, const fs::path& folder, SeedFile& seed) {
    withObject(value, folder, [&](const Json& settings) {
      if (!isMapRandoSettings(settings)) return overlay("options", settings, seed.object);
      readMapRandoRules(settings, {});  // Any fault is reported here, with the file's name.
      seed.object["settings"] = settings;
      seed.object.emplace("rules", "maprando");
    });
  }

  void readMap(const Json& value, const fs::path& folder, SeedFile& seed) {
    withObject(value, folder,
               [&](const Json& map) { seed.object["connections"] = readMapRandoMap(map, data_); });
    seed.object["wholeMap"] = true;
    seed.object.emplace("rules", "maprando");
    seed.lacksMap = false;
  }

  const Data& data_;
  SourceFiles& files_;
};

}  // namespace

SeedFile readSeed(const Json& value, const fs::path& folder, const Data& data, SourceFiles& files) {
  return SeedReader(data, files).read(value, folder);
}

}  // namespace smtroid::metroid

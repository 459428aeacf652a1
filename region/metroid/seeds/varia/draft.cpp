#include "region/metroid/seeds/varia/draft.h"

#include <fmt/format.h>

#include <map>
#include <mutex>

#include "region/io/embedded.h"
#include "region/metroid/seeds/places.h"
#include "region/metroid/seeds/varia.h"

namespace smtroid::metroid {
namespace varia {

const Json& table(const std::string& name) {
  static std::mutex mutex;
  static std::map<std::string, Json> tables;
  const std::lock_guard lock(mutex);
  Json& parsed = tables[name];
  if (parsed.is_null())
    parsed = Json::parse(embeddedFile("region/metroid/tables/varia_" + name + ".json"));
  return parsed;
}

unsigned hexOf(const Json& text) {
  return static_cast<unsigned>(std::stoul(asString(text), nullptr, 16));
}

bool shows(const RomImage& rom, const Json& marker) {
  const std::string& text = asString(marker);
  return rom.writtenByte(hexOf(text)) == hexOf(text.substr(text.find('=') + 1));
}

std::vector<Location> locationsIn(const Data& data) {
  std::vector<Location> locations;
  for (const auto& room : table("locations")["rooms"].items()) {
    for (const auto& node : room.value().items()) {
      locations.push_back({asString(node.value()),
                           requireNode(data, std::stoi(room.key()), std::stoi(node.key()))});
    }
  }
  return locations;
}

Draft::Draft(const Data& data) : data_(data), seed_({{"rules", "varia"}}) {
  seed_["start"] = place({kLandingSite, kShip});
}

std::string Draft::place(const Json& ids) const {
  return placeName(data_, requireNode(data_, ids[0], ids[1]));
}

bool Draft::isOn(const std::string& option) const {
  return seed_.contains("options") && seed_["options"].contains(option);
}

void Draft::addPatches(const std::function<bool(const Json&)>& isPresent) {
  for (const Json& patch : table("patches")["patches"]) {
    if (!isPresent(patch)) continue;
    if (patch.contains("refuse")) refuse(patch["refuse"]);
    for (const std::string& option : asStrings(patch.value("options", Json::array()))) {
      turnOn(option);
    }
  }
}

void Draft::throwIfRefused() const {
  if (refused_.empty()) return;
  throw InputError(fmt::format("this VARIA seed has {}, which {} not supported",
                               fmt::join(refused_, ", and "), refused_.size() == 1 ? "is" : "are"));
}

}  // namespace varia

std::string variaLocationName(int room, int node) {
  return varia::table("locations")
      .value(Json::json_pointer(fmt::format("/rooms/{}/{}", room, node)), "");
}

}  // namespace smtroid::metroid

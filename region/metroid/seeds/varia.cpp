#include "region/metroid/seeds/varia.h"

#include <fmt/format.h>

#include "region/io/embedded.h"
#include "region/metroid/rules/caveats.h"
#include "region/metroid/seeds/places.h"

namespace smtroid::metroid {
namespace {

VariaPatch patchOf(const Json& entry) {
  VariaPatch patch{0, 0, asStrings(entry["mentions"])};
  readKey(entry, "byte", [&](const Json& value) {
    const std::string& text = asString(value);
    patch.address = static_cast<std::uint32_t>(std::stoul(text, nullptr, 16));
    patch.value = static_cast<unsigned>(std::stoul(text.substr(text.find('=') + 1), nullptr, 16));
  });
  return patch;
}

}  // namespace

std::vector<VariaLocation> variaLocations(const Data& data) {
  static const Json table = Json::parse(embeddedFile("region/metroid/tables/varia_locations.json"));
  std::vector<VariaLocation> locations;
  for (const auto& room : table["rooms"].items()) {
    for (const auto& node : room.value().items()) {
      locations.push_back({asString(node.value()),
                           requireNode(data, std::stoi(room.key()), std::stoi(node.key()))});
    }
  }
  return locations;
}

void refuseVaria(std::string_view feature) {
  throw InputError(fmt::format("this VARIA seed has {}, which is not supported", feature));
}

Json variaSeed(const Data& data, const std::function<bool(const VariaPatch&)>& isPresent) {
  static const Json table = Json::parse(embeddedFile("region/metroid/tables/varia_patches.json"));
  Json seed = {{"rules", "varia"}};
  std::vector<std::string> rooms;
  std::vector<std::string> helps;
  for (const Json& entry : table["patches"]) {
    if (!isPresent(patchOf(entry))) continue;
    if (entry.contains("refuse")) refuseVaria(asString(entry["refuse"]));
    if (entry.contains("option")) seed["options"][asString(entry["option"])] = true;
    if (entry.contains("layout")) rooms.push_back(asString(entry["layout"]));
    if (entry.contains("easier")) helps.push_back(asString(entry["easier"]));
  }
  const auto doubtNo = [&](std::string_view what, const std::vector<std::string>& list) {
    if (list.empty()) return;
    addCaveat(seed,
              fmt::format("{} ({}) make the game easier and are not modelled, so a no may not hold",
                          what, fmt::join(list, ", ")),
              Caveat::Doubts::No);
  };
  doubtNo("VARIA's layout patches", rooms);
  doubtNo("some of VARIA's patches", helps);
  seed["start"] = placeName(data, requireNode(data, kLandingSite, kShip));
  return seed;
}

}  // namespace smtroid::metroid

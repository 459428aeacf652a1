// Map Rando gains settings with each release, and any of them may bear on logic.
#include <fmt/format.h>

#include <boost/algorithm/string/split.hpp>

#include "region/io/embedded.h"
#include "region/metroid/rules/caveats.h"
#include "region/metroid/seeds/maprando.h"
#include "region/metroid/skill.h"

namespace smtroid::metroid {
namespace {

bool isKnownSetting(const std::string& section, const std::string& key) {
  static const Json table =
      Json::parse(embeddedFile("region/metroid/tables/maprando_settings.json"));
  std::vector<std::string> known;
  boost::split(known, asString(table[section]), [](char letter) { return letter == ' '; });
  // A query's own keys may have been merged into settings that are its skill.
  return std::ranges::count(known, key) > 0 || std::ranges::count(skillKeys(), key) > 0 ||
         key == "note" || isMapRandoSkillNumber(key);
}

}  // namespace

void noteUnknownSettings(const Json& settings, const std::vector<std::string>& sections,
                         Json& changes) {
  // A skill preset has its one section's keys at the top.
  if (settings.contains("tech_settings")) return;
  std::vector<std::string> unknown;
  for (const std::string& section : sections) {
    const auto check = [&](const Json& keys) {
      for (const auto& entry : asObject(keys).items()) {
        if (!isKnownSetting(section, entry.key())) unknown.push_back(quote(entry.key()));
      }
    };
    if (section.empty()) {
      check(settings);
    } else {
      readKey(settings, section, check);
    }
  }
  if (unknown.empty()) return;
  addCaveat(changes,
            fmt::format("settings that this version does not know ({}) are ignored, and could "
                        "turn the answer either way",
                        fmt::join(unknown, ", ")),
            Caveat::Doubts::Both);
}

}  // namespace smtroid::metroid

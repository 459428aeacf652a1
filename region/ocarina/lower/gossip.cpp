#include "region/ocarina/lower/gossip.h"

#include <algorithm>

#include "region/ocarina/seeds/seed_json.h"

namespace smtroid::ocarina {
namespace {

class StoneReader {
 public:
  StoneReader(const std::vector<PlayerWorld>& worlds, const Lowered& lowered,
              const PlayerWorld& own)
      : worlds_(worlds), lowered_(lowered), own_(own) {
    for (const LocationId location : lowered.sites.ids()) {
      if (lowered.sites[location].world == &own)
        locations_[lowered.sites[location].site->name] = location;
    }
  }

  std::vector<Json> entriesOf(const Json& stone) {
    if (!stone.contains("text") || !stone["text"].is_string()) return {};
    text_ = asString(stone["text"]);
    const Json colours = stone.value("colors", Json());
    startsInRed_ = colours.is_array() && !colours.empty() && colours.front() == "Red";
    std::vector<Json> entries;
    for (const HintRegionFacts& region : own_.seed.tables().hintRegions) {
      if (says("plundering #" + region.name + "# is a foolish"))
        entries.push_back({{"barren", true}, {"in", {region.name + own_.seed.tag}}});
    }
    for (const Json& name : stone.value("hinted_locations", Json::array())) {
      const auto location = locations_.find(name.is_string() ? asString(name) : "");
      if (location == locations_.end() || lowered_.placement[location->second] == kNo<ItemId>)
        continue;
      if (Json entry = entryAbout(location->second); !entry.is_null())
        entries.push_back(std::move(entry));
    }
    return entries;
  }

 private:
  bool says(const std::string& words) const { return text_.find(words) != std::string::npos; }

  Json entryAbout(LocationId location) const {
    Json regions = Json::array();
    for (const std::size_t region : own_.hintRegions[lowered_.sites[location].site->node])
      regions.push_back(own_.seed.tables().hintRegions[region].name + own_.seed.tag);
    if (says("# is on the way of the hero") || says("# is on the path of #the hero#"))
      return {{"path", true}, {"in", regions}};
    if (says("# is on ") && (says(" path to ") || says(" path of "))) {
      const std::string boss = bossMeant();
      return boss.empty() ? Json() : Json{{"path", boss}, {"in", regions}};
    }
    const Json item = Json::array({lowered_.world->items[lowered_.placement[location]].name});
    if (says("# hoards #") || says("# can be found ")) return {{"items", item}, {"in", regions}};
    if (!startsInRed_) return {};
    return {{"items", item}, {"in", {lowered_.world->nameOf(location)}}};
  }

  /// Empty for any other goal.
  std::string bossMeant() const {
    // Without `clearer_hints`, a stone calls them these.
    static const std::map<std::string, std::string> nicknames = {
        {"Queen Gohma", "Spider"},   {"King Dodongo", "Dinosaur"}, {"Barinade", "Tentacle"},
        {"Phantom Ganon", "Puppet"}, {"Volvagia", "Dragon"},       {"Morpha", "Amoeba"},
        {"Bongo Bongo", "Hands"},    {"Twinrova", "Witches"}};
    const auto names = [&](const std::string& boss) {
      return says("path to #" + boss + "#") ||
             (nicknames.contains(boss) && says("path to the #" + nicknames.at(boss) + "#"));
    };
    const PlayerWorld* whose = &own_;
    for (const PlayerWorld& world : worlds_) {
      if (says("Player " + std::to_string(world.seed.world + 1) + "'s path")) whose = &world;
    }
    for (const Site& site : whose->sites) {
      if (site.facts->type == "Boss" && names(site.name)) return site.name + whose->seed.tag;
    }
    return "";
  }

  const std::vector<PlayerWorld>& worlds_;
  const Lowered& lowered_;
  const PlayerWorld& own_;
  std::map<std::string, LocationId> locations_;
  std::string text_;
  /// Stones that name a location and its item have texts of every form, but are coloured alike.
  bool startsInRed_ = false;
};

}  // namespace

Json knowledgeFrom(const Json& stones, const std::vector<PlayerWorld>& worlds,
                   const Lowered& lowered) {
  Json knowledge = Json::array();
  for (const PlayerWorld& world : worlds) {
    StoneReader reader(worlds, lowered, world);
    for (const Json& stone : partFor(stones, world.seed.world, worlds.size())) {
      for (Json& entry : reader.entriesOf(stone)) {
        if (std::find(knowledge.begin(), knowledge.end(), entry) == knowledge.end())
          knowledge.push_back(std::move(entry));
      }
    }
  }
  return knowledge;
}

}  // namespace smtroid::ocarina

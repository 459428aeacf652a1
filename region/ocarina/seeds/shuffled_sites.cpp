#include "region/ocarina/seeds/shuffled_sites.h"

#include <algorithm>

#include "region/support/lists.h"

namespace smtroid::ocarina {
namespace {

/// For the kinds of location that one setting covers whole.
std::optional<bool> byType(const Site& site, const Region& region, const Settings& settings) {
  const std::string_view type = site.facts->type;
  const bool empty = site.facts->vanillaItem == "Nothing";
  static const std::map<std::string_view, std::string_view> switches = {
      {"Beehive", "shuffle_beehives"},      {"Wonderitem", "shuffle_wonderitems"},
      {"EnemyDrop", "shuffle_enemy_drops"}, {"GossipStone", "shuffle_gossipstones"},
      {"Grass", "shuffle_grass"},           {"Fish", "shuffle_fishies"}};
  if (switches.contains(type)) return settings.on(switches.at(type));
  if (type == "Song") return !settings.is("shuffle_song_items", {"vanilla"});
  const auto covers = [&](std::string_view setting, bool bossRoom = false) {
    return settings.is(setting,
                       {"all", bossRoom || !region.dungeon.empty() ? "dungeons" : "overworld"});
  };
  if (type == "GS Token") return covers("tokensanity");
  if (type == "Shop") return settings.on("shopsanity");
  if (type.ends_with("Scrub")) {
    return settings.on(site.facts->vanillaItem.starts_with("Buy") ? "shuffle_scrubs"
                                                                  : "shuffle_base_item_pool");
  }
  if (isAmong(type, {"Freestanding", "RupeeTower", "ActorOverride"}))
    return covers("shuffle_freestanding_items");
  if (type.ends_with("Pot")) {
    // The game's own pots never drop their shield.
    const bool broken = site.facts->vanillaItem == "Deku Shield" &&
                        settings.tables().dialect.emptiesBrokenPots &&
                        !settings.on("fix_broken_drops");
    return covers("shuffle_pots", region.name.ends_with("Boss Room")) &&
           ((!empty && !broken) || settings.on("shuffle_empty_pots"));
  }
  if (type.ends_with("Crate")) {
    return covers("shuffle_crates") && (!empty || settings.on("shuffle_empty_crates"));
  }
  return std::nullopt;
}

std::optional<bool> byName(const std::string& name, std::string_view item,
                           const Settings& settings) {
  if (isAmong(name, {"Market Bombchu Bowling Bombchus", "Market Bombchu Bowling Bomb"}))
    return false;
  if (isAmong(name, {"GC Medigoron", "Wasteland Bombchu Salesman", "Kak Granny Buy Blue Potion"})) {
    return settings.on("shuffle_expensive_merchants");
  }
  if (name == "LH Loach Fishing")
    return settings.on("shuffle_loach_reward") || settings.on("shuffle_fishies");
  if (name == "Kak 100 Gold Skulltula Reward") return settings.on("shuffle_100_skulltula_rupee");
  if (item == "Piece of Heart (Out of Logic)")
    return settings.is("shuffle_gerudo_fortress_heart_piece", {"shuffle"});
  if (item == "Iron Boots" && settings.is("triforce_hunt_mode", {"ice_percent"})) return false;
  if (name == "ToT Light Arrows Cutscene")
    return !settings.is("shuffle_ganon_bosskey", {"on_lacs"}) &&
           settings.on("shuffle_base_item_pool");
  if (name.starts_with("ZR Frogs") && item == "Rupees (50)") {
    return settings.on("shuffle_frog_song_rupees");
  }
  if (name.starts_with("Market Treasure Chest Game") && !name.ends_with("Reward")) {
    return !settings.is("shuffle_tcgkeys", {"vanilla"});
  }
  return std::nullopt;
}

std::optional<bool> byTradeItem(std::string_view item, const Settings& settings) {
  if (item == "Weird Egg" && settings.lists("shuffle_child_trade", "Chicken")) return true;
  if (isAmong(item, {"Weird Egg", "Zeldas Letter", "Bunny Hood", "Mask of Truth"}) ||
      item.ends_with(" Mask")) {
    return settings.lists("shuffle_child_trade", item);
  }
  const auto& adult =
      std::get<Words>(tables().settings.find("adult_trade_start")->second.byDefault);
  if (std::ranges::find(adult, item) == adult.end()) return std::nullopt;
  const bool first = item == "Pocket Egg";
  if (!settings.on("adult_trade_shuffle")) return first && settings.on("adult_trade_start");
  return settings.lists("adult_trade_start", item) ||
         (first && settings.lists("adult_trade_start", "Pocket Cucco"));
}

}  // namespace

bool isLeftOut(const Site& site, const Settings& settings) {
  const auto open = [&] { return settings.is("gerudo_fortress", {"open"}); };
  if (site.name == "HC Malon Egg") return settings.skipsChildZelda();
  if (site.facts->vanillaItem == "Piece of Heart (Out of Logic)")
    return Settings::isTrue(settings["shuffle_hideout_entrances"]) &&
           settings.is("shuffle_gerudo_fortress_heart_piece", {"remove"});
  if (site.name == "Hideout Gerudo Membership Card")
    return open() && settings.on("shuffle_gerudo_card");
  return site.facts->vanillaItem == "Small Key (Thieves Hideout)" &&
         (open() ||
          (settings.is("gerudo_fortress", {"fast"}) && !site.name.starts_with("Hideout 1 Torch")));
}

bool isShuffled(const Site& site, const Region& region, const Settings& settings) {
  static const std::map<std::string_view, std::string_view> switches = {
      {"Kokiri Sword", "shuffle_kokiri_sword"},
      {"Ocarina", "shuffle_ocarinas"},
      {"Milk", "shuffle_cows"},
      {"Gerudo Membership Card", "shuffle_gerudo_card"},
      {"Buy Magic Bean", "shuffle_beans"}};
  const ItemFacts* item = site.vanillaItem;
  if (item == nullptr || site.isAutomatic() || site.facts->type.starts_with("Hint") ||
      isLeftOut(site, settings))
    return false;
  if (switches.contains(item->name)) return settings.on(switches.at(item->name));
  if (const auto answer = byType(site, region, settings)) return *answer;
  if (const auto answer = byName(site.name, item->name, settings)) return *answer;
  if (const auto answer = byTradeItem(item->name, settings)) return *answer;
  const std::string_view mode = settings.shuffleOf(*item);
  if (mode.empty()) return settings.on("shuffle_base_item_pool");
  return mode != "vanilla" || settings.comesWithKeyRing(*item);
}

bool reachesFortressHeart(const Settings& settings) {
  return Settings::isTrue(settings["shuffle_hideout_entrances"]) ||
         !settings.is("logic_rules", {"glitchless"});
}

bool placesGanonsKey(std::string_view mode) {
  return isAmong(mode, {"dungeon", "regional", "overworld", "any_dungeon", "keysanity"});
}

bool isSpecialDeal(const Site& site, const Settings& settings) {
  constexpr std::string_view kSlotsInOrder = "7586";
  if (site.facts->type != "Shop" || !settings.on("shopsanity")) return false;
  const std::string& deals = settings.word("shopsanity");
  const auto count = std::min(std::string_view("01234").find(deals), kSlotsInOrder.size());
  return kSlotsInOrder.find(site.name.back()) < count;
}

}  // namespace smtroid::ocarina

#include "region/ocarina/seeds/shuffled_sites.h"

#include <algorithm>

namespace smtroid::ocarina {
namespace {

bool isAmong(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

/// For the kinds of location that one setting covers whole.
std::optional<bool> byType(const Site& site, const Region& region, const Settings& settings) {
  const std::string_view type = site.facts->type;
  const bool empty = site.facts->vanillaItem == "Nothing";
  const auto covers = [&](std::string_view setting, bool bossRoom = false) {
    return settings.is(setting,
                       {"all", bossRoom || !region.dungeon.empty() ? "dungeons" : "overworld"});
  };
  if (type == "GS Token") return covers("tokensanity");
  if (type == "Shop") return !settings.is("shopsanity", {"off"});
  if (type.ends_with("Scrub")) {
    return !site.facts->vanillaItem.starts_with("Buy") || !settings.is("shuffle_scrubs", {"off"});
  }
  if (type == "Freestanding" || type == "RupeeTower") return covers("shuffle_freestanding_items");
  if (type.ends_with("Pot")) {
    return covers("shuffle_pots", region.name.ends_with("Boss Room")) &&
           (!empty || settings.on("shuffle_empty_pots"));
  }
  if (type.ends_with("Crate")) {
    return covers("shuffle_crates") && (!empty || settings.on("shuffle_empty_crates"));
  }
  if (type == "Beehive") return settings.on("shuffle_beehives");
  if (type == "Wonderitem") return settings.on("shuffle_wonderitems");
  return std::nullopt;
}

std::optional<bool> byName(const std::string& name, std::string_view item,
                           const Settings& settings) {
  if (isAmong(name, {"Market Bombchu Bowling Bombchus", "Market Bombchu Bowling Bomb"}))
    return false;
  if (isAmong(name, {"GC Medigoron", "Wasteland Bombchu Salesman", "Kak Granny Buy Blue Potion"})) {
    return settings.on("shuffle_expensive_merchants");
  }
  if (name == "LH Loach Fishing") return !settings.is("shuffle_loach_reward", {"off"});
  if (name == "ToT Light Arrows Cutscene")
    return !settings.is("shuffle_ganon_bosskey", {"on_lacs"});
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
  const bool open = settings.is("gerudo_fortress", {"open"});
  if (site.name == "HC Malon Egg") return settings.on("skip_child_zelda");
  if (site.name == "Hideout Gerudo Membership Card")
    return open && settings.on("shuffle_gerudo_card");
  return site.facts->vanillaItem == "Small Key (Thieves Hideout)" &&
         (open ||
          (settings.is("gerudo_fortress", {"fast"}) && !site.name.starts_with("Hideout 1 Torch")));
}

bool isShuffled(const Site& site, const Region& region, const Settings& settings) {
  static const std::map<std::string_view, std::string_view> switches = {
      {"Kokiri Sword", "shuffle_kokiri_sword"},
      {"Ocarina", "shuffle_ocarinas"},
      {"Milk", "shuffle_cows"},
      {"Gerudo Membership Card", "shuffle_gerudo_card"},
      {"Buy Magic Bean", "shuffle_beans"}};
  const ItemFacts* item = site.vanillaItem();
  if (item == nullptr || site.facts->type.starts_with("Hint") || isLeftOut(site, settings))
    return false;
  if (switches.contains(item->name)) return settings.on(switches.at(item->name));
  if (const auto answer = byType(site, region, settings)) return *answer;
  if (const auto answer = byName(site.name, item->name, settings)) return *answer;
  if (const auto answer = byTradeItem(item->name, settings)) return *answer;
  return settings.shuffleOf(*item) != "vanilla" || settings.comesWithKeyRing(*item);
}

bool isSpecialDeal(const Site& site, const Settings& settings) {
  constexpr std::string_view kSlotsInOrder = "7586";
  if (site.facts->type != "Shop" || settings.is("shopsanity", {"off"})) return false;
  const std::string& deals = settings.word("shopsanity");
  const auto count = deals == "random" ? kSlotsInOrder.size() : std::stoul(deals);
  return kSlotsInOrder.find(site.name.back()) < count;
}

}  // namespace smtroid::ocarina

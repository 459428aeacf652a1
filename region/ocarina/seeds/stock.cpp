#include "region/ocarina/seeds/stock.h"

#include <algorithm>

#include "region/ocarina/seeds/shuffled_sites.h"

namespace smtroid::ocarina {
namespace {

/// A ring or a pouch comes once for all that it stands for.
void addVanilla(Stock& stock, const ItemFacts& item, const std::string& side,
                const Settings& settings) {
  if (settings.comesWithKeyRing(item)) return;
  const std::string name = settings.bundleOf(item);
  int& count = stock[{name, side}];
  count = name == item.name ? count + 1 : 1;
}

/// The keys without which the randomizer's logic could not place the rest.
void addSpareKeys(Stock& stock, const Seed& seed) {
  const Settings& settings = seed.settings;
  enum class Layout { Vanilla, MasterQuest };
  const auto give = [&](const std::string& dungeon, Layout layout, int count) {
    const bool masterQuest = layout == Layout::MasterQuest;
    const std::string key = "Small Key (" + dungeon + ")";
    if (!seed.masterQuest.contains(dungeon)) {
      stock[{key, masterQuest ? masterQuestOf(dungeon) : dungeon}] += count;
    } else if (seed.masterQuest.at(dungeon) == masterQuest) {
      stock[{key, ""}] += count;
    }
  };
  const bool anyShuffled =
      settings.on("shuffle_base_item_pool") || !settings.is("shuffle_smallkeys", {"vanilla"});
  if (anyShuffled && (!settings.isKeysanity() || (seed.emptyDungeons.contains("Fire Temple") &&
                                                  !settings.is("shuffle_smallkeys", {"remove"})))) {
    give("Fire Temple", Layout::Vanilla, 1);
  }
  if (!settings.is("shuffle_smallkeys", {"vanilla"})) return;
  give("Spirit Temple", Layout::MasterQuest, 3);
  if (settings.lists("dungeon_shortcuts", "Shadow Temple"))
    stock[{"Small Key (Shadow Temple)", ""}] += 2;
}

/// What the shuffled locations would hold in the original game.
Stock vanillaPool(const SeedMap& map, const std::vector<Site>& sites, const Settings& settings) {
  Stock pool;
  Stock sided;
  for (const Site& site : sites) {
    if (!site.shuffled || isLeftOut(site, settings)) continue;
    const ItemFacts& item = *site.vanillaItem;
    const std::string_view mode = settings.shuffleOf(item);
    const bool placed = item.type != "GanonBossKey" || placesGanonsKey(mode);
    const bool removed = mode == "remove" && item.type != "HideoutSmallKey";
    if (!placed || removed || mode == "startwith") continue;
    const std::string& side = map.nodes()[site.node].side;
    const bool ownSide =
        mode == "dungeon" && (item.type == "SmallKey" || item.type == "SilverRupee");
    addVanilla(side.empty() || ownSide ? pool : sided, item, side, settings);
  }
  // Only one of a dungeon's two sides exists.
  for (const std::string& dungeon : map.tables().dungeons) {
    std::map<std::string, int> most;
    for (const auto& [what, count] : sided) {
      if (what.second.starts_with(dungeon)) most[what.first] = std::max(most[what.first], count);
    }
    for (const auto& [name, count] : most) pool[{name, ""}] += count;
  }
  return pool;
}

/// In rrealmuto's fork, an enemy is there only for a player who has its soul.
bool isSoulToFind(const ItemFacts& item, const Settings& settings) {
  if (item.type != "Soul" || !settings.on("shuffle_enemy_spawns")) return false;
  if (item.name.ends_with("Souls") != settings.is("shuffle_enemy_spawns", {"regional"}))
    return false;
  return !settings.is("shuffle_enemy_spawns", {"bosses"}) ||
         settings.tables().locations.contains(item.name.substr(0, item.name.rfind(' ')));
}

class PoolEditor {
 public:
  PoolEditor(Stock& pool, const Settings& settings) : pool_(pool), settings_(settings) {}

  void replaceItems() {
    if (settings_.on("blue_fire_arrows")) replace("Ice Arrows", "Blue Fire Arrows");
    replace("Buy Magic Bean", "Magic Bean Pack");
    if (reachesFortressHeart(settings_)) replace("Piece of Heart (Out of Logic)", "Piece of Heart");
    if (!settings_.on("require_gohma") || settings_.number("world_count") == 1)
      replace("Deku Seed Bag", "Slingshot");
    if (settings_.is("triforce_hunt_mode", {"ice_percent"})) ++countOf("Iron Boots");
    if (!settings_.lists("shuffle_child_trade", "Weird Egg")) replace("Weird Egg", "Chicken");
    if (settings_.on("adult_trade_shuffle")) {
      if (!settings_.lists("adult_trade_start", "Pocket Egg"))
        replace("Pocket Egg", "Pocket Cucco");
    } else if (std::exchange(countOf("Pocket Egg"), 0) > 0) {
      for (const std::string& item : settings_.list("adult_trade_start")) ++countOf(item);
    }
    if (settings_.is("zora_fountain", {"open"})) countOf("Rutos Letter") = 0;
  }

  void addItems() {
    // Junk is drawn at random too, and a hint may name any of it.
    constexpr int kPlentyOfJunk = 100;
    constexpr int kBottles = 4;
    for (const ItemFacts& item : settings_.tables().items) {
      if (item.name.starts_with("Bottle")) countOf(item.name) = kBottles;
      if (isSoulToFind(item, settings_)) countOf(item.name) = 1;
      if (item.name == "Fishing Rod" && settings_.on("shuffle_fishies")) countOf(item.name) = 1;
      if (item.family == "ocarina_button" && settings_.on("shuffle_individual_ocarina_notes")) {
        countOf(item.name) = 1;
      }
      if (!item.useful && item.type == "Item") countOf(item.name) = kPlentyOfJunk;
    }
    if (!settings_.is("shopsanity", {"off", "0"})) ++countOf("Progressive Wallet");
    if (settings_.is("shuffle_ganon_bosskey", {"on_lacs"})) ++countOf("Light Arrows");
    if (settings_.on("shuffle_gerudo_card")) countOf("Gerudo Membership Card") = 1;
    resize();
    if (settings_.on("triforce_hunt")) addTriforcePieces();
  }

 private:
  void addTriforcePieces() {
    const std::string& mode = settings_.word("triforce_hunt_mode");
    const int count = settings_.number("triforce_count_per_world");
    if (mode.empty() || mode == "normal") countOf("Triforce Piece") = count;
    for (const ItemFacts& item : settings_.tables().items) {
      if (mode == "blitz" && item.name.starts_with("Triforce of ")) countOf(item.name) = 1;
      if (mode == "easter_egg_hunt" && item.name.starts_with("Easter Egg"))
        countOf(item.name) = count;
    }
  }

  int& countOf(const std::string& name) { return pool_[{name, ""}]; }
  void replace(const std::string& name, const std::string& by) {
    countOf(by) += std::exchange(countOf(name), 0);
  }

  void resize() {
    if (settings_.is("item_pool_value", {"scarce", "minimal"})) {
      const bool minimal = settings_.is("item_pool_value", {"minimal"});
      for (const char* name : {"Bow", "Slingshot", "Bomb Bag"}) countOf(name) = minimal ? 1 : 2;
      countOf("Magic Meter") = 1;
      countOf("Heart Container") = 0;
      if (minimal) countOf("Piece of Heart") = 0;
    } else if (!settings_.is("item_pool_value", {"balanced"})) {
      const int spares = settings_.is("item_pool_value", {"plentiful"}) ? 1 : 5;
      countOf("Heart Container") += countOf("Piece of Heart") / 4 + 1;
      for (auto& [what, count] : pool_) {
        if (count > 0 && roams(settings_.tables().item(what.first))) count += spares;
      }
    }
  }

  /// Only what may lie outside a place of its own gets spare copies.
  bool roams(const ItemFacts& item) const {
    if (item.type == "Song") return settings_.is("shuffle_song_items", {"any"});
    const std::string_view mode = settings_.shuffleOf(item);
    return item.type == "Item" || item.type == "Soul" ||
           (!mode.empty() && mode != "dungeon" && mode != "reward" && mode != "fortress");
  }

  Stock& pool_;
  const Settings& settings_;
};

Stock startingStock(const SeedMap& map, const std::vector<Site>& sites, const Seed& seed) {
  const Settings& settings = seed.settings;
  Stock stock;
  for (const Site& site : sites) {
    const ItemFacts* item = site.vanillaItem;
    if (item != nullptr && item->useful && item->type != "HideoutSmallKey" &&
        settings.shuffleOf(*item) == "remove") {
      addVanilla(stock, *item, map.nodes()[site.node].side, settings);
    }
  }
  for (const auto& [name, count] : seed.startingItems) stock[{name, ""}] += count;
  const auto giveIf = [&](bool condition, const std::string& name) {
    if (condition) ++stock[{name, ""}];
  };
  for (const ItemFacts& item : seed.tables().items) {
    if (item.type == "Soul" && item.name.ends_with("Soul") &&
        !seed.startingItems.contains(item.name))
      giveIf(settings.is("shuffle_enemy_spawns", {"bosses"}) && !isSoulToFind(item, settings),
             item.name);
    if (item.family == "ocarina_button")
      giveIf(!settings.on("shuffle_individual_ocarina_notes"), item.name);
  }
  giveIf(settings.hasFreeScarecrow(), "Scarecrow Song");
  giveIf(settings.on("no_epona_race"), "Epona");
  giveIf(settings.skipsChildZelda(), "Weird Egg");
  giveIf(settings.is("gerudo_fortress", {"open"}) && !settings.on("shuffle_gerudo_card"),
         "Gerudo Membership Card");
  constexpr int kUsualHearts = 3;
  if (!seed.startingItems.contains("Piece of Heart") &&
      !seed.startingItems.contains("Heart Container") &&
      settings.number("starting_hearts") > kUsualHearts)
    stock[{"Heart Container", ""}] += settings.number("starting_hearts") - kUsualHearts;
  addSpareKeys(stock, seed);
  return stock;
}

Stock unseenStock(const SeedMap& map, const std::vector<Site>& sites, const Seed& seed) {
  if (seed.source != Seed::Source::Player) return {};
  Stock pool = vanillaPool(map, sites, seed.settings);
  PoolEditor editor(pool, seed.settings);
  editor.replaceItems();
  editor.addItems();
  // Junk takes the place of each item that the player starts with.
  for (const auto& [name, count] : seed.startingItems) {
    if (name.find("Heart") == std::string::npos) pool[{name, ""}] -= count;
  }
  for (const Site& site : sites) {
    if (site.shuffled && site.item != nullptr && site.owner == seed.world)
      --pool[{site.item->name, ""}];
  }
  for (const auto& [name, count] : seed.abroad) pool[{name, ""}] -= count;
  return pool;
}

/// What lies at the unshuffled locations that were left empty, as it turns on an open setting.
Stock disputedStock(const std::vector<Site>& sites, const Settings& settings) {
  Stock stock;
  for (const Site& site : sites) {
    const ItemFacts* item =
        site.shuffled || site.item != nullptr ? nullptr : fixedItem(site, settings);
    if (item != nullptr && item->useful) ++stock[{item->name, ""}];
  }
  return stock;
}

/// The least and the most of each item.
std::map<Stock::key_type, std::pair<int, int>> rangesOf(std::vector<Stock> cases) {
  std::map<Stock::key_type, std::pair<int, int>> ranges;
  for (const Stock& stock : cases) {
    for (const auto& [what, count] : stock) ranges.try_emplace(what, count, count);
  }
  for (auto& [what, range] : ranges) {
    for (Stock& stock : cases)
      range = {std::min(range.first, stock[what]), std::max(range.second, stock[what])};
  }
  return ranges;
}

}  // namespace

Stocks stocksOf(const SeedMap& map, const std::vector<Site>& sites, const Seed& seed) {
  const auto rangesUnder = [&](const auto& stock) {
    return rangesOf(seed.settings.inEveryCase(stock));
  };
  Stocks stocks;
  for (const auto& [what, range] : rangesUnder([&] { return unseenStock(map, sites, seed); })) {
    stocks.unseen[what] = std::max(0, range.second);
    if (range.first != range.second) stocks.doubtful.insert(what.first);
  }
  // What the player may or may not get by other means can be anywhere, for all that is known.
  const auto doubt = [&](const Stock::key_type& what, int count) {
    if (count == 0) return;
    stocks.unseen[what] = std::max(stocks.unseen[what], count);
    stocks.doubtful.insert(what.first);
  };
  for (const auto& [what, range] : rangesUnder([&] { return startingStock(map, sites, seed); })) {
    stocks.starting[what] = range.first;
    doubt(what, range.second - range.first);
  }
  for (const auto& [what, range] : rangesUnder([&] { return disputedStock(sites, seed.settings); }))
    doubt(what, range.second);
  // A fork need not have every item that is named above.
  for (Stock* stock : {&stocks.starting, &stocks.unseen}) {
    std::erase_if(*stock, [&](const auto& entry) {
      return entry.second == 0 || !seed.tables().itemsByName.contains(entry.first.first);
    });
  }
  return stocks;
}

}  // namespace smtroid::ocarina

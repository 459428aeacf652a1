#include "region/ocarina/seeds/stock.h"

#include <algorithm>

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
  if (!settings.on("keysanity") || (seed.emptyDungeons.contains("Fire Temple") &&
                                    !settings.is("shuffle_smallkeys", {"remove"}))) {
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
    if (!site.shuffled) continue;
    const ItemFacts& item = *site.vanillaItem();
    const std::string_view mode = settings.shuffleOf(item);
    const bool placed = item.type != "GanonBossKey" ||
                        settings.is("shuffle_ganon_bosskey", {"dungeon", "regional", "overworld",
                                                              "any_dungeon", "keysanity"});
    if (!placed || mode == "remove" || mode == "startwith") continue;
    const std::string& side = map.nodes()[site.node].side;
    const bool ownSide =
        mode == "dungeon" && (item.type == "SmallKey" || item.type == "SilverRupee");
    addVanilla(side.empty() || ownSide ? pool : sided, item, side, settings);
  }
  // Only one of a dungeon's two sides exists.
  for (const std::string& dungeon : tables().dungeons) {
    std::map<std::string, int> most;
    for (const auto& [what, count] : sided) {
      if (what.second.starts_with(dungeon)) most[what.first] = std::max(most[what.first], count);
    }
    for (const auto& [name, count] : most) pool[{name, ""}] += count;
  }
  return pool;
}

class PoolEditor {
 public:
  PoolEditor(Stock& pool, const Settings& settings) : pool_(pool), settings_(settings) {}

  void replaceItems() {
    if (settings_.on("blue_fire_arrows")) replace("Ice Arrows", "Blue Fire Arrows");
    replace("Buy Magic Bean", "Magic Bean Pack");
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
    for (const ItemFacts& item : tables().items) {
      if (item.name.starts_with("Bottle with")) countOf(item.name) = 1;
      if (item.family == "ocarina_button" && settings_.on("shuffle_individual_ocarina_notes")) {
        countOf(item.name) = 1;
      }
      if (!item.useful && item.type == "Item") countOf(item.name) = kPlentyOfJunk;
    }
    if (!settings_.is("shopsanity", {"off", "0"})) ++countOf("Progressive Wallet");
    if (settings_.is("shuffle_ganon_bosskey", {"on_lacs"})) ++countOf("Light Arrows");
    if (settings_.on("shuffle_gerudo_card")) countOf("Gerudo Membership Card") = 1;
    resize();
    if (settings_.on("triforce_hunt")) {
      countOf("Triforce Piece") = settings_.number("triforce_count_per_world");
    }
  }

 private:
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
      countOf("Heart Container") *= 2;
      for (auto& [what, count] : pool_) {
        if (count > 0 && roams(tables().item(what.first))) count += spares;
      }
    }
  }

  /// Only what may lie outside a place of its own gets spare copies.
  bool roams(const ItemFacts& item) const {
    if (item.type == "Song") return settings_.is("shuffle_song_items", {"any"});
    const std::string_view mode = settings_.shuffleOf(item);
    return item.type == "Item" ||
           (!mode.empty() && mode != "dungeon" && mode != "reward" && mode != "fortress");
  }

  Stock& pool_;
  const Settings& settings_;
};

}  // namespace

Stock startingStock(const SeedMap& map, const std::vector<Site>& sites, const Seed& seed) {
  const Settings& settings = seed.settings;
  Stock stock;
  for (const Site& site : sites) {
    const ItemFacts* item = site.vanillaItem();
    if (item != nullptr && item->useful && item->type != "HideoutSmallKey" &&
        settings.shuffleOf(*item) == "remove") {
      addVanilla(stock, *item, map.nodes()[site.node].side, settings);
    }
  }
  for (const auto& [name, count] : seed.startingItems) stock[{name, ""}] += count;
  const auto giveIf = [&](bool condition, const std::string& name) {
    if (condition) ++stock[{name, ""}];
  };
  for (const ItemFacts& item : tables().items) {
    if (item.family == "ocarina_button")
      giveIf(!settings.on("shuffle_individual_ocarina_notes"), item.name);
  }
  giveIf(settings.on("free_scarecrow"), "Scarecrow Song");
  giveIf(settings.on("no_epona_race"), "Epona");
  giveIf(settings.on("skip_child_zelda"), "Weird Egg");
  giveIf(settings.is("gerudo_fortress", {"open"}) && !settings.on("shuffle_gerudo_card"),
         "Gerudo Membership Card");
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
    if (site.shuffled && site.item != nullptr) --pool[{site.item->name, ""}];
  }
  std::erase_if(pool, [](const auto& entry) { return entry.second <= 0; });
  return pool;
}

}  // namespace smtroid::ocarina

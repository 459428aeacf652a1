#include "region/ocarina/lower/conditions.h"

#include <fmt/core.h>

#include <algorithm>

#include "region/ocarina/seeds/shuffled_sites.h"

namespace smtroid::ocarina {
namespace {

/// The most stones, medallions or tokens that the way to Ganon asks for.
int needed(const std::string& what, const Settings& settings) {
  const auto demand = [&](std::string_view setting, const std::string& prefix) {
    if (settings.is(setting, {what})) return settings.number(prefix + what);
    if (!settings.is(setting, {"dungeons"}) || what == "tokens") return 0;
    return settings.number(prefix + "rewards") - (what == "stones" ? 6 : 3);
  };
  return std::max(
      {settings.is("shuffle_dungeon_entrances", {"all"}) ? 0 : demand("bridge", "bridge_"),
       demand("shuffle_ganon_bosskey", "ganon_bosskey_"),
       settings.is("shuffle_ganon_bosskey", {"on_lacs"}) ? demand("lacs_condition", "lacs_") : 0});
}

bool isAlwaysHinted(const std::string& name, const Settings& settings) {
  if (name == "Market 10 Big Poes") {
    return settings.number("big_poe_count") > 3 && !settings.lists("misc_hints", "big_poes");
  }
  if (name == "Deku Theater Mask of Truth") {
    return !settings.on("complete_mask_quest") && !settings.lists("misc_hints", "mask_of_truth") &&
           !settings.lists("shuffle_child_trade", "Mask of Truth");
  }
  if (name == "Song from Ocarina of Time" || name == "HF Ocarina of Time Item") {
    return needed("stones", settings) < 2;
  }
  if (name == "Sheik in Kakariko") return needed("medallions", settings) < 5;
  if (name == "DMT Biggoron") {
    return !settings.on("adult_trade_shuffle") &&
           settings.list("adult_trade_start") != Words{"Claim Check"};
  }
  if (name == "ZR Frogs Ocarina Game") return !settings.lists("misc_hints", "frogs2");
  if (name == "LH Loach Fishing") return settings.is("shuffle_loach_reward", {"vanilla"});
  for (const int tokens : {30, 40, 50, 100}) {
    if (!name.starts_with("Kak ") || name != fmt::format("Kak {} Gold Skulltula Reward", tokens))
      continue;
    return needed("tokens", settings) < tokens &&
           !settings.lists("misc_hints", fmt::format("{}_skulltulas", tokens));
  }
  return name == "KF Links House Cow";
}

std::string_view walletFor(int price) {
  if (price > 500) return "(Progressive_Wallet, 3)";
  if (price > 200) return "(Progressive_Wallet, 2)";
  return price > 99 ? "Progressive_Wallet" : "True";
}

int highestPrice(const Settings& settings) {
  if (settings.is("special_deal_price_distribution", {"vanilla"})) return 300;
  if (settings.has("special_deal_price_max"))
    return std::max(settings.number("special_deal_price_min"),
                    settings.number("special_deal_price_max"));
  if (settings.is("shopsanity_prices", {"random_tycoon"})) return 999;
  if (settings.is("shopsanity_prices", {"random", "random_giant"})) return 500;
  return settings.is("shopsanity_prices", {"random_adult"}) ? 200 : 99;
}

Conditions conditionsInOneCase(const Site& site, const Settings& settings) {
  Conditions conditions;
  if (isAlwaysHinted(site.name, settings)) conditions.sure.emplace_back("guarantee_hint");
  if (site.item != nullptr && !site.item->toBuy.empty())
    conditions.sure.emplace_back(site.item->toBuy);
  if (site.facts->type != "Shop" || (site.item != nullptr && site.item->type == "Shop")) {
    return conditions;
  }
  if (site.price) {
    conditions.sure.push_back(walletFor(*site.price));
    return conditions;
  }
  const bool deal = site.item != nullptr || isSpecialDeal(site, settings);
  if (deal) conditions.feared.push_back(walletFor(highestPrice(settings)));
  if (site.item == nullptr && (!deal || settings.is("shopsanity", {"random"}))) {
    // Where all must be within reach, no shop that only a child gets to has an adult's wares.
    const bool childsShop = site.name.starts_with("Market") &&
                            !settings.on("shuffle_interior_entrances") &&
                            settings.is("reachable_locations", {"all"});
    for (const ItemFacts& ware : settings.tables().items) {
      if (childsShop && ware.toBuy.ends_with("is_adult")) continue;
      if (!ware.toBuy.empty()) conditions.feared.emplace_back(ware.toBuy);
    }
  }
  return conditions;
}

}  // namespace

Conditions conditionsOf(const Site& site, const Settings& settings) {
  const auto cases = settings.inEveryCase([&] { return conditionsInOneCase(site, settings); });
  Conditions worst;
  for (const Conditions& one : cases) {
    for (const std::string_view text : one.sure) {
      const auto has = [&](const Conditions& other) {
        return std::ranges::count(other.sure, text) > 0;
      };
      (std::ranges::all_of(cases, has) ? worst.sure : worst.feared).push_back(text);
    }
    worst.feared.insert(worst.feared.end(), one.feared.begin(), one.feared.end());
  }
  return worst;
}

}  // namespace smtroid::ocarina

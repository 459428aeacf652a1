#include "queries/review/metroid/variables.h"

#include <fmt/core.h>

#include <cmath>
#include <map>

#include "queries/review/metroid/need_walks.h"
#include "queries/review/metroid/readings.h"
#include "region/io/json_cursor.h"

namespace smtroid::metroid {
namespace {

constexpr std::string_view kChargeTiles = "shinechargeTiles ";
constexpr std::string_view kSpeedballTiles = "speedballTiles ";
/// The game has no such switch, but the data's strats ask for it and rule sets add it.
constexpr std::string_view kTankSwitch = "h_disableEnergyTanks";
const std::string kOverridden = " overridden";
const std::string kMet = " met";

std::optional<std::string> stemOf(const std::string& name, const std::string& ending) {
  if (!name.ends_with(ending)) return std::nullopt;
  return name.substr(0, name.size() - ending.size());
}

}  // namespace

std::optional<std::string> helperOverriddenBy(const std::string& flag) {
  return stemOf(flag, kOverridden);
}
std::optional<std::string> helperMetBy(const std::string& flag) { return stemOf(flag, kMet); }

std::set<std::string> randomizerHelpers(const std::vector<DataFolder>& folders) {
  std::set<std::string> names = {std::string(kTankSwitch)};
  const DataFile* file = findOverlaid(folders, "helpers.json");
  if (file == nullptr) return names;
  const JsonDocument document(file->name, file->read());
  for (const JsonCursor& category : document.root().list("helperCategories")) {
    const auto name = category.find("name");
    if (!name || !name->isString() || name->string() != "Randomizer Dependent") continue;
    for (const JsonCursor& helper : category.list("helpers")) names.insert(helper["name"].text());
  }
  return names;
}

bool isConstant(const Catalog& catalog, const std::string& helper) {
  const auto id = catalog.helpers.find(helper);
  return !id || !holdsAny(catalog.helpers[*id].need, std::not_fn(isCompound));
}

bool standsForARunway(const std::string& tech) {
  return tech.starts_with(kChargeTiles) || tech.starts_with(kSpeedballTiles);
}

std::optional<Variables::Rung> Variables::rungOf(const Need& need) {
  static const std::pair<double, double> forEveryone = runwaysForEveryone();
  const auto* run = std::get_if<need::Run>(&need.value);
  if (run == nullptr) return std::nullopt;
  const bool speedball = run->kind == need::Run::Kind::SpeedBall;
  const double tiles = run->runway.stutterLength();
  if (tiles >= (speedball ? forEveryone.second : forEveryone.first)) return std::nullopt;
  return Rung{speedball, static_cast<int>(std::lround(std::max(0.0, tiles) * 100))};
}

void Variables::note(Catalog& catalog, Room& room) {
  const auto noteRungs = [&](const Need& root) {
    forEachNeed(root, [&](const Need& need) {
      if (const auto rung = rungOf(need)) rungs_.insert(*rung);
    });
  };
  forEachRootNeed(catalog, noteRungs);
  forEachRootNeed(room, noteRungs);
}

void Variables::openHelpers(Catalog& catalog) const {
  if (!catalog.helpers.find(kTankSwitch))
    catalog.helpers.define({std::string(kTankSwitch), never()});
  for (const std::string& name : helpers_) {
    const auto id = catalog.helpers.find(name);
    if (!id) continue;
    const Need overridden{need::Flag{catalog.flags.define({name + kOverridden})}};
    const Need met{need::Flag{catalog.flags.define({name + kMet})}};
    Need& own = catalog.helpers[*id].need;
    own = {need::Any{{allOf({negationOf(overridden), own}), allOf({overridden, met})}}};
  }
}

/// Each length that occurs becomes a tech, which also serves for any longer runway.
void Variables::openRunways(Room& room, Catalog& catalog) const {
  std::map<Rung, HelperId> helpers;
  std::map<bool, need::Any> shorter;
  for (const Rung& rung : rungs_) {
    const std::string name = fmt::format("{}{}", rung.speedball ? kSpeedballTiles : kChargeTiles,
                                         rung.hundredthsOfTiles / 100.0);
    shorter[rung.speedball].options.push_back({need::Tech{catalog.techs.define({name})}});
    helpers[rung] = catalog.helpers.define({"at most " + name, {shorter[rung.speedball]}});
  }
  const auto guard = [&](Need& root) {
    root = rewritten(std::move(root), [&](const Need& need) -> std::optional<Need> {
      const auto rung = rungOf(need);
      if (!rung) return std::nullopt;
      return allOf({{need::Helper{helpers.at(*rung)}}, need});
    });
  };
  forEachRootNeed(catalog, guard);
  forEachRootNeed(room, guard);
}

LoneRoom Variables::open(const Data& whole, Room room, Catalog catalog) const {
  openHelpers(catalog);
  openRunways(room, catalog);
  return {whole, std::move(room), std::move(catalog)};
}

}  // namespace smtroid::metroid

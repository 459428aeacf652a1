#include "region/metroid/read/catalog_reader.h"

#include <list>

#include "region/io/overlays.h"
#include "region/metroid/read/cycles.h"
#include "region/metroid/read/enemy_reader.h"
#include "region/metroid/read/need_reader.h"
#include "region/support/error.h"
#include "region/support/lists.h"

namespace smtroid::metroid {
namespace {

/// Helpers were sorted into categories on the day from which the format is read.
void refuseIfTooOld(const std::string& path, const JsonDocument& file) {
  if (path != "helpers.json" || !file.root().find("helpers") ||
      file.root().find("helperCategories")) {
    return;
  }
  throw InputError(file.name() +
                   ": this data predates what smtroid reads, which is sm-json-data from 12 July "
                   "2023 on: its helpers are not under \"helperCategories\"");
}

/// Every name is declared before any requirement is read, since they refer to one another.
class CatalogReader {
 public:
  CatalogReader(const std::vector<DataFolder>& folders, FaultLog* log)
      : folders_(folders), log_(log) {}

  void readInto(Data& data) && {
    readItems(*open("items.json", {"startingRoom", "startingNode", "startingItems", "startingFlags",
                                   "startingLocks", "startingResources", "implicitItems",
                                   "upgradeItems", "expansionItems", "gameFlags"}));
    const Entries numerics = categorised("numerics.json", "numericCategories", "numerics");
    const Entries helpers = categorised("helpers.json", "helperCategories", "helpers");
    const Entries techs = withExtensions(categorised("tech.json", "techCategories", "techs"));
    const Entries weapons = listed("weapons/main.json", "weapons");
    for (const Entry& entry : numerics) catalog_.numerics.define({entry.at["name"].text()});
    for (const Entry& entry : helpers) catalog_.helpers.define({entry.at["name"].text()});
    for (const Entry& entry : techs) catalog_.techs.define({entry.at["name"].text()});
    readEnemies(weapons);

    defineEach(numerics, catalog_.numerics, defineNumeric);
    defineEach(helpers, catalog_.helpers, defineHelper);
    defineEach(techs, catalog_.techs, defineTech);
    defineEach(weapons, catalog_.weapons, defineWeapon);
    for (const Entry& entry : listed("enemies/bosses/scenarios.json", "scenarios")) {
      NeedReader reader(catalog_, *entry.unknowns);
      entry.unknowns->insist([&] {
        Enemy& boss = catalog_.enemies[reader.enemy(entry.at["boss"])];
        if (!entry.unknowns->tolerate([&] { readBossScenario(reader, entry.at, boss); })) {
          boss.understood = false;
        }
      });
    }
    requireEachToCount(
        folders_, paths_,
        "region/, connection/ or another file of sm-json-data, such as helpers.json");
    if (const auto fault = findCycle(catalog_)) {
      for (const Entries* entries : {&helpers, &techs, &numerics, &weapons})
        blame(*entries, *fault);
      throw InputError(fault->message);
    }
    for (const File& file : files_) file.unknowns.reportTo(data);
    data.catalog = std::move(catalog_);
  }

 private:
  struct File {
    File(const DataFile& file, FaultLog* log)
        : document(file.name, file.read()), unknowns(Unknowns::ofData(log)) {}
    JsonDocument document;
    Unknowns unknowns;
  };
  struct Entry {
    JsonCursor at;
    Unknowns* unknowns;
  };
  using Entries = std::vector<Entry>;

  std::optional<Entry> open(const std::string& path, std::initializer_list<std::string_view> keys) {
    paths_.push_back(path);
    const DataFile* found = findOverlaid(folders_, path);
    if (found == nullptr) return std::nullopt;
    File& file = files_.emplace_back(*found, log_);
    refuseIfTooOld(path, file.document);
    file.unknowns.onlyKeys(file.document.root(), keys);
    return Entry{file.document.root(), &file.unknowns};
  }

  Entries listed(const std::string& path, std::string_view key) {
    Entries entries;
    if (const auto root = open(path, {key, "nextTechId", "categories"})) {
      for (const JsonCursor& at : root->at[key].elements()) entries.push_back({at, root->unknowns});
    }
    return entries;
  }

  Entries categorised(const std::string& path, std::string_view categories, std::string_view key) {
    Entries entries;
    for (const Entry& category : listed(path, categories)) {
      category.unknowns->onlyKeys(category.at, {"name", key});
      for (const JsonCursor& at : category.at.list(key)) entries.push_back({at, category.unknowns});
    }
    return entries;
  }

  static Entries withExtensions(const Entries& techs) {
    Entries all;
    for (const Entry& tech : techs) {
      all.push_back(tech);
      for (const JsonCursor& at : tech.at.list("extensionTechs"))
        append(all, withExtensions({{at, tech.unknowns}}));
    }
    return all;
  }

  static std::optional<Supply> readSupply(Unknowns& unknowns, const JsonCursor& name) {
    return unknowns.oneOf<Supply>(name, "resource",
                                  {{"missile", Supply::Missile},
                                   {"super", Supply::Super},
                                   {"powerBomb", Supply::PowerBomb},
                                   {"regularEnergy", Supply::RegularEnergy},
                                   {"reserveEnergy", Supply::ReserveEnergy}});
  }

  static int readAmount(const JsonCursor& at) {
    constexpr int kMost = 10000;
    if (at.integer() < 0 || at.integer() > kMost) at.fail("an amount must be from 0 to 10000");
    return at.integer();
  }

  void readItems(const Entry& file) {
    const JsonCursor& root = file.at;
    Unknowns& unknowns = *file.unknowns;
    for (const JsonCursor& name : root.list("implicitItems")) {
      catalog_.equipment.define({.name = name.text(), .implicit = true});
    }
    for (const JsonCursor& item : root.list("upgradeItems")) {
      unknowns.onlyKeys(item, {"name", "data"});
      catalog_.equipment.define({item["name"].text()});
    }
    for (const JsonCursor& item : root.list("expansionItems")) {
      unknowns.onlyKeys(item, {"name", "data", "resource", "resourceAmount"});
      catalog_.equipment.define({.name = item["name"].text(),
                                 .expands = readSupply(unknowns, item["resource"]),
                                 .amount = readAmount(item["resourceAmount"])});
    }
    for (const JsonCursor& name : root.list("gameFlags")) catalog_.flags.define({name.text()});

    const NeedReader reader(catalog_, unknowns);
    if (const auto room = root.find("startingRoom")) catalog_.startingRoom = room->text();
    if (const auto node = root.find("startingNode")) catalog_.startingNode = node->integer();
    unknowns.insist([&] { catalog_.startingFlags = reader.flags(root, "startingFlags"); });
    for (const JsonCursor& name : root.list("startingItems")) {
      unknowns.insist([&] { catalog_.startingItems.push_back(reader.equipment(name)); });
    }
    catalog_.startingLocks = mapped(root.list("startingLocks"), &JsonCursor::text);
    for (const JsonCursor& entry : root.list("startingResources")) {
      unknowns.onlyKeys(entry, {"resource", "maxAmount"});
      if (const auto supply = readSupply(unknowns, entry["resource"])) {
        catalog_.startingCapacities.emplace_back(*supply, readAmount(entry["maxAmount"]));
      }
    }
  }

  void readEnemies(const Entries& weapons) {
    for (const Entry& entry : weapons) catalog_.weapons.define(declareWeapon(entry.at));
    for (const char* path : {"enemies/main.json", "enemies/bosses/main.json"}) {
      for (const Entry& entry : listed(path, "enemies")) {
        catalog_.enemies.define(readEnemy(*entry.unknowns, entry.at, catalog_));
      }
    }
  }

  template <class Id, class Definition>
  void defineEach(const Entries& entries, Table<Id, Definition>& table,
                  void (*define)(NeedReader&, const JsonCursor&, Definition&)) {
    for (const Id id : table.ids()) {
      NeedReader reader(catalog_, *entries[indexOf(id)].unknowns);
      define(reader, entries[indexOf(id)].at, table[id]);
    }
  }

  static void defineNumeric(NeedReader& reader, const JsonCursor& at, Numeric& numeric) {
    reader.unknowns().onlyKeys(at, {"name", "value", "minimum"});
    const std::size_t unknownBefore = reader.unknowns().count();
    numeric.value = reader.number(at["value"]);
    if (reader.unknowns().count() != unknownBefore) at.fail("its value cannot be worked out");
    if (const auto minimum = at.find("minimum")) numeric.minimum = minimum->integer();
  }

  static void defineHelper(NeedReader& reader, const JsonCursor& at, Helper& helper) {
    helper.need = reader.read(at["requires"]);
    if (!reader.unknowns().onlyKeys(at, {"name", "requires"})) helper.need = {need::Unknown{}};
  }

  /// Until May 2024 a tech had one list for the techs that it builds on and for all else.
  static void addUndivided(NeedReader& reader, const JsonCursor& list, Tech& tech) {
    need::All techs{{std::move(tech.techRequires)}};
    need::All others{{std::move(tech.otherRequires)}};
    for (const JsonCursor& element : list.elements()) {
      Need part = reader.read(element);
      (std::holds_alternative<need::Tech>(part.value) ? techs : others)
          .parts.push_back(std::move(part));
    }
    tech.techRequires = {std::move(techs)};
    tech.otherRequires = {std::move(others)};
  }

  static void defineTech(NeedReader& reader, const JsonCursor& at, Tech& tech) {
    if (const auto id = at.find("id")) tech.id = id->integer();
    tech.techRequires = reader.read(at, "techRequires");
    tech.otherRequires = reader.read(at, "otherRequires");
    if (const auto both = at.find("requires")) addUndivided(reader, *both, tech);
    if (!reader.unknowns().onlyKeys(
            at, {"id", "name", "requires", "techRequires", "otherRequires", "extensionTechs"})) {
      tech.techRequires = {need::Unknown{}};
    }
  }

  static void blame(const Entries& entries, const Cycle& fault) {
    for (const Entry& entry : entries) {
      if (entry.at["name"].string() == fault.name) entry.at.fail(fault.message);
    }
  }

  const std::vector<DataFolder>& folders_;
  /// Where a folder may have something to read.
  std::vector<std::string> paths_ = {"region/", "connection/"};
  FaultLog* log_;
  std::list<File> files_;
  Catalog catalog_;
};

}  // namespace

void readCatalog(const std::vector<DataFolder>& folders, FaultLog* log, Data& data) {
  CatalogReader(folders, log).readInto(data);
}

}  // namespace smtroid::metroid

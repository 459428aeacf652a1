// A query's `seed`: where the items are, the doors' colours, the map, and the start.
#pragma once

#include <filesystem>

#include "region/game.h"
#include "region/metroid/model/data.h"
#include "region/metroid/read/source_files.h"
#include "region/metroid/rules/rule_set.h"
#include "region/metroid/skill.h"

namespace smtroid::metroid {

/// Each key changes only what it names.
class Seed {
 public:
  /// The value is the seed, the name of its file, or null for the data's own placement.
  static Seed parse(const Json& value, const std::filesystem::path& folder, const Data& data,
                    SourceFiles& files);
  /// Without what rulesFor() has moved into the rules.
  const Json& toJson() const { return object_; }
  const std::string& label() const { return label_; }

  /// The rules to play by: those `given`, else the seed's, with what the seed and its settings add
  /// to their base. The skill's settings come before the seed's.
  Rules rulesFor(Rules given, const Skill& skill) const;

  /// The part of the seed that lowering depends on.
  Json mapChanges() const;
  void changeMap(Data& data, const TwinDoors& twins) const;

  /// Changes the scenario's placement and start, and adds to its caveats.
  void applyTo(Scenario& scenario, const std::map<ItemId, int>& pool) const;

 private:
  /// Reads a key, naming the seed's file in errors.
  void read(const std::string& key, const std::function<void(const Json&)>& reader) const;
  bool isSet(const std::string& key) const;
  IdSet<LocationId> place(Scenario& scenario) const;

  std::string origin_ = "seed";
  std::string label_;
  Json object_ = Json::object();
  Rules rules_;
  /// Map Rando's, or null.
  Json settings_;
  /// Its options, objectives and the like, as changes to its rules.
  Json ruleChanges_ = Json::object();
  bool lacksMap_ = false;
};

}  // namespace smtroid::metroid

// A query's `seed`: where the items are, the doors' colours, the map, and the start.
#pragma once

#include <filesystem>

#include "region/metroid/data.h"
#include "region/progress.h"
#include "region/user_json.h"
#include "region/world_names.h"

namespace smtroid::metroid {

/// Each key changes only what it names.
class Seed {
 public:
  /// The value is the seed, the name of its file, or null for the data's own placement.
  static Seed parse(const Json& value, const std::filesystem::path& folder);
  const Json& toJson() const { return object_; }
  const std::string& label() const { return label_; }

  /// Null if the seed names none.
  Json rules() const { return object_.value("rules", Json()); }
  /// The part of the seed that lowering depends on.
  Json mapChanges() const;
  void changeMap(Data& data) const;

  void place(const WorldNames& names, Placement& placement) const;
  std::optional<PlaceId> start(const WorldNames& names) const;

 private:
  /// Reads a key, naming the seed's file in errors.
  void read(const std::string& key, const std::function<void(const Json&)>& reader) const;

  std::string origin_ = "seed";
  std::string label_;
  Json object_ = Json::object();
};

}  // namespace smtroid::metroid

// The shared cases of the randomizer's versions and forks, and a racer's view of their seeds.
#pragma once

#include "tests/region/ocarina/seeds.h"
#include "tests/support/repositories.h"

namespace smtroid::testing {

/// Such as "9.0" or "fenhl".
struct OcarinaVersion {
  explicit OcarinaVersion(const std::string& name)
      : queries(sharedPath("cases/oot-versions/" + name + ".json")) {
    const Json entry =
        readUserJson(sharedPath("cases/oot-versions/index.json"))["data"][name + ".json"];
    repository = asString(entry["repository"]);
    commit = asString(entry["commit"]);
  }

  std::string data() const { return repositoryPath(repository) + "@" + commit; }
  static std::string logPath(const std::string& seed) {
    return sharedPath("cases/oot-versions/spoilers/" + seed + ".json");
  }

  std::string queries;
  std::string repository;
  std::string commit;
};

/// The settings string, what the seed drew at random, and what the checks held.
inline Json racersView(const Json& log, const Json& checked) {
  Json seed = Json::object();
  for (const char* key :
       {":version", ":settings_string", ":randomized_starting_items", "randomized_settings",
        "dungeons", "empty_dungeons", "trials", "songs", "entrances"}) {
    if (log.contains(key)) seed[key] = log[key];
  }
  for (const std::string name : checked) {
    if (log["locations"].contains(name)) seed["found"][name] = log["locations"][name];
  }
  return seed;
}

/// Every location, sphere by sphere, from a result of `beat`.
inline std::vector<std::string> checksInOrder(const Json& beaten) {
  std::vector<std::string> checks;
  for (const Json& sphere : beaten["spheres"]) {
    for (const Json& entry : sphere) checks.push_back(asString(entry["location"]));
  }
  return checks;
}

}  // namespace smtroid::testing

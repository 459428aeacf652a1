#include "tests/support/every_ask.h"

#include "region/game.h"
#include "tests/support/paths.h"

namespace smtroid::testing {

std::vector<Sample> everyAsk() {
  std::vector<Sample> samples;
  const auto add = [&](std::string_view data, const Json& defaults, const Json& queries) {
    for (const Json& keys : queries) {
      Json query = defaults;
      query.update(keys);
      query.erase("expect");
      samples.push_back({std::string(data), query});
    }
  };
  const Json demo = readUserJson(sourcePath("demo/queries.json"));
  const Json more = readUserJson(sourcePath("tests/worlds/every_ask.json"));
  add(kDemoData, demo["defaults"], demo["queries"]);
  add(kDemoData, demo["defaults"], more["demo"]);
  add(kKingdom, {{"seed", readUserJson(sourcePath("tests/region/ocarina/seeds/kingdom_log.json"))}},
      more["kingdom"]);
  add(sourcePath("demo/realm"), {{"seed", readUserJson(sourcePath("demo/realm-log.json"))}},
      more["realm"]);
  return samples;
}

}  // namespace smtroid::testing

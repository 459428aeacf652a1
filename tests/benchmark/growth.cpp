// How time and memory grow with the size of the world, and with the number of queries.
#include <fmt/core.h>

#include "region/io/data_folder.h"
#include "tests/benchmark/benchmark.h"
#include "tests/benchmark/process.h"
#include "tests/support/paths.h"

namespace smtroid::benchmark {
namespace {

constexpr int kIdsPerCopy = 1000;

/// Writes the data at so many times its size. Every tenth connection leads into
/// the next copy, so the copies are one world.
void writeCopies(const DataFolder& data, int copies, const testing::ScratchFolder& folder) {
  for (const auto& [path, file] : data.files) {
    const bool isRoom = path.starts_with("region/") && !path.ends_with("roomDiagrams.json");
    if (!isRoom && !path.starts_with("connection/")) {
      folder.write(path, file.read());
      continue;
    }
    const Json original = Json::parse(file.read());
    for (int copy = 0; copy < copies; ++copy) {
      Json json = original;
      if (isRoom) {
        json["id"] = original["id"].get<int>() + copy * kIdsPerCopy;
        if (copy > 0) json["name"] = fmt::format("{} ({})", asString(original["name"]), copy);
      }
      for (std::size_t at = 0; !isRoom && at < json["connections"].size(); ++at) {
        Json& ends = json["connections"][at]["nodes"];
        const int farCopy = at % 10 == 9 ? (copy + 1) % copies : copy;
        ends[0]["roomid"] = ends[0]["roomid"].get<int>() + copy * kIdsPerCopy;
        ends[1]["roomid"] = ends[1]["roomid"].get<int>() + farCopy * kIdsPerCopy;
      }
      folder.write(fmt::format("{}.{}.json", path, copy), json.dump(1));
    }
  }
}

void report(Bench& bench, const std::string& what, const std::string& arguments) {
  const Usage usage = measureProcess("smtroid " + arguments, bench.sample(3));
  if (usage.status != 0) bench.fail(what);
  Bench::report(what, fmt::format("{:.2f} s, {:.0f} MB", usage.seconds, usage.megabytes));
}

void largerWorlds(Bench& bench) {
  for (const int copies : {1, 3, 10}) {
    const testing::ScratchFolder folder;
    writeCopies(DataFolder::open(bench.data()), copies, folder);
    report(bench, fmt::format("reach, no, with its proof, on the game x{}", copies),
           fmt::format("reach 'Ceres Elevator Room/Bottom Right Door' --from 'Landing Site/Ship' "
                       "--items all --skill hard --expect no --data '{}'",
                       folder.path()));
  }
}

void longerFiles(Bench& bench) {
  const std::vector<std::string> goals = {"Bomb Torizo Room/Item", "Terminator Room/Item",
                                          "Gauntlet Energy Tank Room/Item", "The Moat/Item"};
  for (const int count : {1000, 10000}) {
    Json queries = Json::array();
    for (int at = 0; at < count; ++at) {
      queries.push_back({{"ask", "reach"},
                         {"from", "Landing Site/Ship"},
                         {"skill", "basic"},
                         {"to", goals[static_cast<std::size_t>(at) % goals.size()]},
                         {"items",
                          {{"Morph", 1},
                           {"Bombs", 1},
                           {"SpaceJump", 1},
                           {"ScrewAttack", 1},
                           {"Missile", 1 + at % 41},
                           {"Super", 1 + at % 7},
                           {"PowerBomb", 1 + at % 9},
                           {"ETank", 1 + at % 13}}}});
    }
    const testing::ScratchFolder folder;
    report(bench, fmt::format("check, {} queries, as JSON", count),
           fmt::format("check '{}' --format json --data '{}'",
                       folder.write("queries.json", queries.dump()), bench.data()));
  }
}

void growth(Bench& bench) {
  largerWorlds(bench);
  longerFiles(bench);
}

const bool kGrowthAdded = addPart("growth", growth);

}  // namespace
}  // namespace smtroid::benchmark

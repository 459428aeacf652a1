// An audit of all the data, and a diff in which the largest room loses a requirement.
#include <fmt/core.h>

#include <algorithm>
#include <thread>

#include "queries/review/review.h"
#include "tests/benchmark/benchmark.h"
#include "tests/support/paths.h"

namespace smtroid::benchmark {
namespace {

/// An overlay in which the first strat that needs Morph Ball, in the room with the most text, no
/// longer does.
void writeChange(const std::string& data, const testing::ScratchFolder& folder) {
  const DataFolder files = DataFolder::open(data);
  std::string largest;
  for (const DataFile* file : files.under("region/")) {
    std::string text = file->read();
    if (text.size() > largest.size() && !file->name.ends_with("roomDiagrams.json")) {
      largest = std::move(text);
    }
  }
  Json room = Json::parse(largest);
  for (Json& strat : room["strats"]) {
    auto& needs = strat["requires"].get_ref<Json::array_t&>();
    if (!strat.contains("entranceCondition") && std::erase(needs, Json("Morph")) > 0) break;
  }
  folder.write("region/room.json", room.dump(1));
}

/// An overlay on the demo world, in which each strat trades more heat for fewer Missiles.
void writeCrowdedLink(const testing::ScratchFolder& folder) {
  constexpr int kStrats = 300;
  Json room = readUserJson(testing::sourcePath("demo/world/region/caverns/sinkhole.json"));
  for (int at = 0; at < kStrats; ++at) {
    const Json needs = Json::array(
        {{{"heatFrames", 500 + at}}, {{"ammo", {{"type", "Missile"}, {"count", kStrats - at}}}}});
    room["strats"].push_back({{"link", {2, 1}}, {"name", std::to_string(at)}, {"requires", needs}});
  }
  folder.write("region/sinkhole.json", room.dump(1));
}

void measureReview(Bench& bench, const std::string& what,
                   const std::function<audit::Report()>& work) {
  const audit::Report report = work();
  if (!report.undecided.empty()) bench.fail(what + ": " + report.undecided.front());
  Bench::report(what, fmt::format("rooms: {}, findings: {}, {:.1f} s", report.rooms,
                                  report.findings.size(), report.seconds));
}

void auditAndDiff(Bench& bench) {
  audit::Request request;
  request.jobs = std::max(1U, std::thread::hardware_concurrency());
  measureReview(bench, "audit", [&] { return auditData({bench.data()}, request); });
  const testing::ScratchFolder crowded;
  writeCrowdedLink(crowded);
  measureReview(bench, "audit of 300 strats on one link", [&] {
    return auditData({std::string(kDemoData), crowded.path()}, request);
  });
  const testing::ScratchFolder folder;
  writeChange(bench.data(), folder);
  measureReview(bench, "diff of one room, with every tier's locations",
                [&] { return diffData({}, bench.data(), folder.path(), request); });
}

const bool kAuditAdded = addPart("audit", auditAndDiff);

}  // namespace
}  // namespace smtroid::benchmark

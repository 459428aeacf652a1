#include "tests/benchmark/process.h"

#include <fmt/core.h>

#include <algorithm>
#include <sstream>

#include "region/io/text_file.h"
#include "tests/benchmark/benchmark.h"
#include "tests/support/paths.h"
#include "tests/support/shell.h"

namespace smtroid::benchmark {

Usage measureProcess(const std::string& command, int runs) {
  const testing::ScratchFolder folder;
  const std::string timed =
      fmt::format("/usr/bin/time -q -f %M -o '{}' {} >/dev/null", folder.path("peak"), command);
  Usage usage;
  std::vector<double> seconds(static_cast<std::size_t>(runs));
  for (double& time : seconds) {
    time = Bench::secondsFor(
        [&] { usage.status = std::max(usage.status, testing::shell(".", timed).status); });
    usage.megabytes = std::max(usage.megabytes, std::stod(readFile(folder.path("peak"))) / 1024);
  }
  usage.seconds = Bench::median(seconds);
  return usage;
}

std::vector<Reply> serveLines(const std::string& data, const std::string& lines) {
  const testing::ScratchFolder folder;
  folder.write("lines", lines);
  folder.write("stamp", R"sh(grep --line-buffered -oP '"verdict":"\K[a-z]+|"\Kerror(?=":)' |
    while read -r word; do echo "$word $EPOCHREALTIME"; done)sh");
  std::istringstream stamps(
      testing::shell(folder.path(),
                     fmt::format("smtroid serve --data '{}' < lines | LC_ALL=C bash stamp",
                                 std::filesystem::absolute(data).string()))
          .out);
  std::vector<Reply> replies;
  double last = 0;
  std::string verdict;
  for (double stamp = 0; stamps >> verdict >> stamp; last = stamp) {
    if (last > 0) replies.push_back({verdict, stamp - last});
  }
  return replies;
}

}  // namespace smtroid::benchmark

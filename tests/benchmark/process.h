// Measures the built program from outside, as its users meet it.
#pragma once

#include <string>
#include <vector>

namespace smtroid::benchmark {

struct Usage {
  double seconds = 0;
  double megabytes = 0;
  int status = 0;
};

/// Runs one command with sh, with `smtroid` on the path. The time is the median of the runs, and
/// the memory their peak. It needs GNU time.
Usage measureProcess(const std::string& command, int runs);

struct Reply {
  /// "yes", "no", "unknown" or "error".
  std::string verdict;
  /// Since the reply before it, so reading, answering and writing all count.
  double seconds = 0;
};

/// The replies of one `serve` to the lines, but for the first, which includes loading.
std::vector<Reply> serveLines(const std::string& data, const std::string& lines);

}  // namespace smtroid::benchmark

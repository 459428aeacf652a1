// A result can hold a thousand invariants, or long routes that share most of their steps. As trees
// those would take a gigabyte, so JSON that is only to be written out may hold them as finished
// text.
#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "region/check/replay.h"
#include "region/io/user_json.h"

namespace smtroid {

/// The same value, in a form that only writeJson() can read.
Json asFinishedText(const Json& value);

/// For routes in one world and placement. They must outlive it.
class RouteWriter {
 public:
  /// What routeToJson() gives, in a form that only writeJson() can read.
  Json write(const Problem& problem, const ReplayedRoute& route);

 private:
  std::map<EdgeId, std::vector<std::pair<const ReplayedStep*, std::string>>> written_;
};

/// Objects at the first `levels` levels, and lists of objects there, get a line for each member.
void writeJson(const Json& value, int levels, std::string& text);
/// All on one line.
std::string writeJson(const Json& value);

}  // namespace smtroid

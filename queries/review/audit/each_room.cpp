#include "queries/review/audit/each_room.h"

#include <fmt/format.h>

#include <algorithm>

#include "region/support/parallel.h"

namespace smtroid::audit {
namespace {

struct Attempt {
  Report report;
  bool begun = false;
  bool outOfTime = false;
  /// Why it ended early, if it did.
  std::string stop;
};

Attempt attempt(std::size_t room, const Deadline& deadline, const RoomTask& task) {
  Attempt made;
  try {
    deadline.check();
    made.begun = true;
    task(room, deadline, made.report);
  } catch (const Interrupted& stop) {
    made.stop = stop.what();
  }
  made.outOfTime = deadline.passed();
  return made;
}

}  // namespace

Report forEachRoom(const std::vector<std::string>& names, const std::string& activity,
                   const Request& request, const RoomTask& task) {
  // So that one hard room does not keep the others from their turn.
  const double share = request.timeoutSeconds / (names.size() > request.jobs ? 4 : 1);
  std::vector<Attempt> attempts(names.size());
  std::atomic<std::size_t> done = 0;
  parallelFor(names.size(), request.jobs, [&](std::size_t room, unsigned /*worker*/) {
    const Deadline deadline(std::min(share, request.secondsLeft()), request.cancelled);
    attempts[room] = attempt(room, deadline, task);
    request.progress(activity, ++done, names.size());
  });
  parallelFor(names.size(), request.jobs, [&](std::size_t room, unsigned /*worker*/) {
    if (!attempts[room].outOfTime || request.secondsLeft() <= share) return;
    if (Attempt again = attempt(room, request.deadline(), task); again.begun)
      attempts[room] = std::move(again);
  });

  Report report;
  std::vector<std::string> untouched;
  std::string why;
  for (std::size_t room = 0; room < names.size(); ++room) {
    Attempt& made = attempts[room];
    report.add(std::move(made.report));
    if (!made.begun) {
      untouched.push_back(names[room]);
      why = made.stop;
    } else if (!made.stop.empty()) {
      report.undecided.push_back(names[room] + ": " + made.stop);
    }
  }
  if (!untouched.empty())
    report.undecided.push_back(fmt::format("{}: {}", fmt::join(untouched, ", "), why));
  report.rooms = names.size() - untouched.size();
  return report;
}

}  // namespace smtroid::audit

#include "queries/review/audit/each_room.h"

#include "region/support/parallel.h"

namespace smtroid::audit {

Report forEachRoom(const std::vector<std::string>& names, const std::string& activity,
                   const Request& request, const RoomTask& task) {
  std::vector<Report> parts(names.size());
  std::atomic<std::size_t> done = 0;
  parallelFor(names.size(), request.jobs, [&](std::size_t room, unsigned /*worker*/) {
    try {
      const Deadline deadline = request.deadline();
      deadline.check();
      task(room, deadline, parts[room]);
    } catch (const Interrupted& stop) {
      parts[room].undecided.push_back(names[room] + ": " + stop.what());
    }
    request.progress(activity, ++done, names.size());
  });
  Report report;
  for (Report& part : parts) report.add(std::move(part));
  report.rooms = names.size();
  return report;
}

}  // namespace smtroid::audit

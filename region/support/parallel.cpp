#include "region/support/parallel.h"

#include <pthread.h>
#include <sched.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <system_error>
#include <thread>
#include <vector>

namespace smtroid {
namespace {

/// Linux often leaves a new thread on its maker's core for 10 ms, which is a tenth of a short run.
/// This moves it to another one, and leaves it free to go anywhere from there.
void moveOffThisCore([[maybe_unused]] std::jthread& thread) {
#ifdef __GLIBC__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) != 0) return;
  cpu_set_t others = allowed;
  CPU_CLR(static_cast<std::size_t>(sched_getcpu()), &others);
  for (const cpu_set_t& cores : {others, allowed})
    pthread_setaffinity_np(thread.native_handle(), sizeof cores, &cores);
#endif
}

}  // namespace

void parallelFor(std::size_t count, unsigned jobs,
                 const std::function<void(std::size_t, unsigned)>& task) {
  std::atomic<std::size_t> next = 0;
  std::atomic<bool> failed = false;
  std::vector<std::exception_ptr> errors(count);
  const auto work = [&](unsigned worker) {
    while (!failed) {
      const std::size_t index = next++;
      if (index >= count) return;
      try {
        task(index, worker);
      } catch (...) {
        errors[index] = std::current_exception();
        failed = true;
      }
    }
  };
  {
    std::vector<std::jthread> threads;
    for (unsigned worker = 1; worker < std::min<std::size_t>(jobs, count); ++worker) {
      try {
        moveOffThisCore(threads.emplace_back(work, worker));
      } catch (const std::system_error&) {
        break;  // The threads that there are do all the work.
      }
    }
    work(0);
  }
  for (const std::exception_ptr& error : errors) {
    if (error) std::rethrow_exception(error);
  }
}

}  // namespace smtroid

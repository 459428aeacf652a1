#include <fcntl.h>
#include <pthread.h>
#include <sys/mman.h>
#include <unistd.h>
#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <iostream>

#include "src/cli/exit_status.h"
#include "src/cli/program.h"
#include "src/cli/terminal/console.h"

namespace {

std::atomic<bool> interrupted = false;

/// The first Ctrl-C ends the work in hand as unknown and keeps the results; a second one kills.
extern "C" void onInterrupt(int /*signal*/) { interrupted = true; }

const std::terminate_handler usualTerminate = std::get_terminate();

/// Memory can run out where nothing may throw: in a destructor, or within Z3.
[[noreturn]] void onTerminate() {
  if (errno != ENOMEM) usualTerminate();
  std::fputs("smtroid: out of memory\n", stderr);
  std::_Exit(static_cast<int>(smtroid::ExitStatus::BadInput));
}

/// Otherwise a file that is opened later would take a closed stream's place, and get its text.
void occupyClosedStreams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) == -1) open("/dev/null", O_RDONLY);
  }
}

/// Z3 and the searches take and free blocks of megabytes all the time, and loading fills some tens.
/// To have the system map them anew, and in small pages, takes a sixth of a short run.
void tuneTheHeap() {
#ifdef __GLIBC__
  constexpr int kMegabyte = 1 << 20;
  constexpr int kGrowth = 62 * kMegabyte;
  mallopt(M_MMAP_THRESHOLD, 16 * kMegabyte);
  mallopt(M_TRIM_THRESHOLD, 2 * kGrowth);
  mallopt(M_TOP_PAD, kGrowth);
  // The heap ends at the start of a page, and grows from there for a block that it has no room for.
  void* const end = sbrk(0);
  void* volatile block = std::malloc(kMegabyte);
  madvise(end, kGrowth, MADV_HUGEPAGE);
  std::free(block);
  // The next thread gets a heap of its own, which starts at a multiple of its greatest size.
  const auto adviseOwnHeap = [](void* /*unused*/) -> void* {
    constexpr std::uintptr_t kHeapSize = 64 * kMegabyte;
    char* volatile const first = static_cast<char*>(std::malloc(1));
    madvise(first - reinterpret_cast<std::uintptr_t>(first) % kHeapSize, kGrowth, MADV_HUGEPAGE);
    std::free(first);
    return nullptr;
  };
  if (pthread_t thread{}; pthread_create(&thread, nullptr, adviseOwnHeap, nullptr) == 0)
    pthread_join(thread, nullptr);
#endif
}

}  // namespace

int main(int argc, char** argv) {
  occupyClosedStreams();
  tuneTheHeap();
  std::set_terminate(onTerminate);
  struct sigaction action {};
  action.sa_handler = onInterrupt;
  action.sa_flags = static_cast<int>(SA_RESETHAND);
  sigaction(SIGINT, &action, nullptr);
  // A file that outgrows `ulimit -f` is then a failed write like any other.
  std::signal(SIGXFSZ, SIG_IGN);
  const int status = [&] {
    smtroid::Console console;
    return smtroid::runProgram({argv + 1, argv + argc},
                               {std::cin, console.out(), console.errors(), &console}, &interrupted);
  }();
  std::cout.flush();
  // exit() would wait for a Z3 that has run out of time to free its memory.
  std::_Exit(status);
}

#include <fcntl.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <iostream>

#include "src/cli/exit_status.h"
#include "src/cli/heap.h"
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

}  // namespace

int main(int argc, char** argv) {
  occupyClosedStreams();
  smtroid::tuneTheHeap();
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

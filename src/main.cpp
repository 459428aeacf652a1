#include <atomic>
#include <csignal>
#include <iostream>

#include "src/program.h"
#include "src/terminal/console.h"

namespace {

std::atomic<bool> interrupted = false;

/// The first Ctrl-C ends the work in hand as unknown and keeps the results; a second one kills.
extern "C" void onInterrupt(int /*signal*/) { interrupted = true; }

}  // namespace

int main(int argc, char** argv) {
  struct sigaction action {};
  action.sa_handler = onInterrupt;
  action.sa_flags = static_cast<int>(SA_RESETHAND);
  sigaction(SIGINT, &action, nullptr);
  smtroid::Console console;
  return smtroid::runProgram({argv + 1, argv + argc},
                             {std::cin, console.out(), console.errors(), &console}, &interrupted);
}

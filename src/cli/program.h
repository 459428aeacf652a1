// The whole program but for the process around it, so that tests can run it.
#pragma once

#include <atomic>
#include <string>
#include <vector>

#include "src/cli/invocation.h"

namespace smtroid {

/// `words` are the arguments after the program's name. Returns the exit status.
int runProgram(const std::vector<std::string>& words, const Streams& streams,
               const std::atomic<bool>* cancelled = nullptr);

}  // namespace smtroid

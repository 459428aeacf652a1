// How an audit or a diff is to be run.
#pragma once

#include <atomic>
#include <functional>
#include <string>
#include <vector>

#include "region/support/deadline.h"

namespace smtroid::audit {

struct Request {
  /// Kinds, severities and rooms, as the user typed them.
  std::vector<std::string> only{};
  std::vector<std::string> ignore{};
  /// For each room.
  double timeoutSeconds = 60;
  unsigned jobs = 1;
  const std::atomic<bool>* cancelled = nullptr;
  /// Ask Z3 even what a concrete state would settle.
  bool z3Only = false;
  /// Keep each proof as SMT-LIB.
  bool scripts = false;
  /// Any thread may call it.
  std::function<void(const std::string& activity, std::size_t done, std::size_t total)> progress =
      [](const std::string&, std::size_t, std::size_t) {};

  Deadline deadline() const { return Deadline(timeoutSeconds, cancelled); }
};

}  // namespace smtroid::audit

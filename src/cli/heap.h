// How the program takes memory from the system, and gives it back. Only glibc's heap is told.
#pragma once

#include <chrono>

namespace smtroid {

void tuneTheHeap();

/// For each query of a long run. At its end, what has been freed goes back to the system.
class HeapTrimmer {
 public:
  HeapTrimmer() = default;
  HeapTrimmer(const HeapTrimmer&) = delete;
  HeapTrimmer& operator=(const HeapTrimmer&) = delete;
  ~HeapTrimmer();

 private:
  std::chrono::steady_clock::time_point begun_ = std::chrono::steady_clock::now();
};

}  // namespace smtroid

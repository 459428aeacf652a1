#include "src/cli/heap.h"

#include <pthread.h>
#include <sys/mman.h>
#include <unistd.h>
#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

#include <cstdint>
#include <cstdlib>
#include <thread>

#include "solver/smt/smt_solver.h"

namespace smtroid {

/// Z3 and the searches take and free blocks of megabytes all the time, and loading fills some tens.
/// To have the system map them anew, and in small pages, takes a sixth of a short run.
void tuneTheHeap() {
#ifdef __GLIBC__
  constexpr int kMegabyte = 1 << 20;
  constexpr int kGrowth = 62 * kMegabyte;
  mallopt(M_MMAP_THRESHOLD, 16 * kMegabyte);
  mallopt(M_TRIM_THRESHOLD, 2 * kGrowth);
  mallopt(M_TOP_PAD, kGrowth);
  // What one heap has freed is of no use to another, and most threads here only wait.
  mallopt(M_ARENA_MAX, static_cast<int>(std::thread::hardware_concurrency()));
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

HeapTrimmer::~HeapTrimmer() {
  // After short work there is little to give, and a tracker would wait for it to be mapped anew.
  constexpr std::chrono::milliseconds kLongWork(200);
  if (std::chrono::steady_clock::now() - begun_ < kLongWork) return;
  freeSpareZ3Contexts();
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

}  // namespace smtroid

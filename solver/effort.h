// What a search may spend, and draw on.
#pragma once

#include <memory>

#include "region/model/world.h"
#include "region/support/deadline.h"

namespace smtroid {

/// What searches of one world leave for the next. It never changes a verdict. One search at a time
/// may use it, and the world must outlive it.
struct SearchMemory;
std::shared_ptr<SearchMemory> newSearchMemory(const World& world);
/// After these two, not even the routes and invariants depend on the earlier searches.
void forgetTrackedFacts(SearchMemory& memory);
void forgetLastClosure(SearchMemory& memory);
/// Frees what takes tens of megabytes, and is of little use to another query.
void forgetWhatIsBulky(SearchMemory& memory);

/// The sizes from which the methods for large worlds are worth their time. None changes a
/// verdict.
struct LargeWorld {
  /// An invariant with so many labels is simplified before it is checked.
  std::size_t labels = 1500;
  /// On a world with so many vertices, the closure with every pool full goes first, tracking always
  /// goes before layers, the planner races the closures, and those of a loop share a layer.
  std::size_t vertices = 1500;
  /// After so many layers, a dead end gets only one.
  std::size_t layers = 8;
  /// A front with so many labels is crowded, and at first takes no more that are only a little
  /// better.
  std::size_t crowd = 16;
};

/// Whether the world is cheap to plan in, and only a part of some game.
inline bool isSmall(const World& world) { return world.edges().size() < 5'000; }

struct SearchEffort {
  Deadline deadline{};
  SearchMemory* memory = nullptr;
  LargeWorld largeWorld{};
  /// Threads. They never change what is found.
  unsigned jobs = 1;
};

}  // namespace smtroid

#include "solver/search/search_memory.h"

namespace smtroid {

std::shared_ptr<SearchMemory> newSearchMemory(const World& world) {
  auto memory = std::make_shared<SearchMemory>();
  memory->world = &world;
  return memory;
}

void forgetTrackedFacts(SearchMemory& memory) { memory.tracked.clear(); }

void forgetLastClosure(SearchMemory& memory) { memory.lastClosure.reset(); }

}  // namespace smtroid

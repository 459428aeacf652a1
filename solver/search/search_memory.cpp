#include "solver/search/search_memory.h"

namespace smtroid {

std::shared_ptr<SearchMemory> newSearchMemory(const World& world) {
  auto memory = std::make_shared<SearchMemory>();
  memory->world = &world;
  return memory;
}

void forgetTrackedFacts(SearchMemory& memory) { memory.tracked.clear(); }

void forgetWhatIsBulky(SearchMemory& memory) {
  // They are of one start, which the next query hardly ever has.
  memory.firstLayers.clear();
  // Only a long search borrows more, and it leaves them all large.
  constexpr std::size_t kEvaluatorsOfAShortSearch = 6;
  if (memory.evaluators.size() > kEvaluatorsOfAShortSearch) memory.evaluators.clear();
}

void forgetLastClosure(SearchMemory& memory) { memory.lastClosure.reset(); }

}  // namespace smtroid

#include "solver/search/marked_edges.h"

#include "region/check/interpreter.h"

namespace smtroid {

void applyPickups(const SearchContext& context, const Step& step, const Evaluator& before,
                  const Progress& most, Front& front) {
  context.problem().forEachFact(step, [&](FactId fact) {
    if (context.problem().itemOf(fact) == kNo<ItemId> || before.least().facts.contains(fact))
      return;
    const Item& item = context.world().items[context.problem().itemOf(fact)];
    for (Levels& levels : front) {
      if (item.pickup != Item::Pickup::Nothing && before.most().facts.contains(fact)) {
        levels.set(item.resource, most.capacity[item.resource]);
      } else {
        levels = levelsAfterPickup(item, most, levels);
      }
    }
  });
}

}  // namespace smtroid

#include "encode/core/pickup.h"

namespace smtroid {

void encodePickup(Terms& terms, const Item& item, TermId happens, LevelTerms& capacities,
                  LevelTerms& levels, std::optional<int> ceiling) {
  if (item.resource == kNo<ResourceId>) return;
  const auto raised = [&](TermId amount) {
    const TermId sum = terms.plus(amount, item.amount);
    return ceiling ? terms.min(sum, terms.number(*ceiling)) : sum;
  };
  TermId& capacity = capacities[item.resource];
  TermId& level = levels[item.resource];
  switch (item.pickup) {
    case Item::Pickup::Nothing: break;
    case Item::Pickup::AddsAmount: level = terms.ite(happens, raised(level), level); break;
    case Item::Pickup::Fills: level = terms.ite(happens, raised(capacity), level); break;
  }
  capacity = terms.ite(happens, raised(capacity), capacity);
}

}  // namespace smtroid

#include "solver/monotone/gates.h"

namespace smtroid {

Gates::Gates(const World& world, const Progress& progress)
    : wiring_(Wiring::of(world)),
      lacking_(wiring_->inputs),
      causes_(lacking_.size(), kNo<RequirementId>),
      counts_(world.items.size(), 0) {
  open(kFree);
  for (const FactId fact : progress.facts.members()) addFact(fact);
  // Of two options that both hold, the first to open is counted on, so tricks come last.
  for (const bool equipment : {true, false}) {
    for (const ItemId item : world.items.ids()) {
      if (progress.items[item] > 0 &&
          (world.items[item].kind == Item::Kind::Equipment) == equipment) {
        addItem(item, progress.items[item]);
      }
    }
  }
  opened_.clear();
}

void Gates::addItem(ItemId item, int count) {
  counts_[item] += count;
  for (const Wiring::ItemTest& test : wiring_->itemTests[item]) {
    if (test.count <= counts_[item] && !holds(test.requirement)) open(test.requirement);
  }
}

bool Gates::addFact(FactId fact) {
  if (!facts_.insert(fact)) return false;
  if (wiring_->factTests[fact] != kNo<RequirementId>) open(wiring_->factTests[fact]);
  return true;
}

RequirementId Gates::nextOpened() {
  if (opened_.empty()) return kNo<RequirementId>;
  const RequirementId id = opened_.back();
  opened_.pop_back();
  return id;
}

void Gates::open(RequirementId id) {
  lacking_[id] = 0;
  opened_.push_back(id);
  for (std::size_t next = opened_.size() - 1; next < opened_.size(); ++next) {
    const RequirementId child = opened_[next];
    for (const RequirementId parent : wiring_->parents[child]) {
      if (--lacking_[parent] != 0) continue;
      causes_[parent] = child;
      opened_.push_back(parent);
    }
  }
}

}  // namespace smtroid

#include "queries/core/goal.h"

namespace smtroid {

Goal Goal::setting(const Question& question, FactId flag) {
  const World& world = question.world();
  const bool set = question.start.progress.facts.contains(flag);
  return {{set ? Target::holding(world, kFree) : Target::setting(world, flag)},
          "set " + world.facts[flag].name,
          flag};
}

Goal Goal::beating(const Question& question) {
  const World& world = question.world();
  const auto* flag = std::get_if<HasFact>(&world.requirements[world.victory]);
  const bool oneFlag = flag != nullptr && flag->sense == Sense::Holds;
  return {oneFlag ? setting(question, flag->fact).targets
                  : std::vector{Target::holding(world, world.victory)},
          "beat the game"};
}

Goal Goal::andBack(const Question& question) const {
  Goal goal = *this;
  goal.targets.push_back(Target::standingAt(question.world(), question.from));
  goal.phrase += " and get back";
  return goal;
}

}  // namespace smtroid

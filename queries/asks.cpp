#include "queries/asks.h"

namespace smtroid {
namespace {

template <auto kFunction>
Answer answerBy(const Question& question, Effort& effort) {
  return kFunction(question, effort);
}

}  // namespace

std::span<const Ask> asks() {
  static const std::vector<Ask> table = {
      {"reach", "Can I get there (and back)?", "to", true, false, answerBy<answerSingleGoal>},
      {"unlock", "Can this lock ever be opened?", "lock", true, true, answerBy<answerSingleGoal>},
      {"beat", "Can this game or seed be finished?", "", false, true, answerBy<answerSingleGoal>},
      {"available", "Which locations can I check now?", "", false, false,
       answerBy<answerAvailable>},
      {"go-mode", "Is the player in go mode?", "", false, false, answerBy<answerGoMode>},
      {"needs", "What are all the minimal item or tech sets?", "to", false, false,
       answerBy<answerNeeds>},
      {"prove", "Does this hold for every inventory?", "claim", false, false,
       answerBy<answerProve>},
      {"softlocks", "Where can I get stuck for good?", "to", false, false,
       answerBy<answerSoftlocks>},
  };
  return table;
}

const Ask& findAsk(std::string_view name) {
  NameIndex names("ask");
  for (const Ask& ask : asks()) names.add(std::string(ask.name), names.names().size());
  return asks()[names.at(name)];
}

}  // namespace smtroid

#include "queries/core/ask.h"

#include "region/names/names.h"

namespace smtroid {

std::span<const Ask> asks() {
  static const std::vector<Ask> table = {
      {.kind = AskKind::Reach,
       .name = "reach",
       .summary = "Can I get there (and back)?",
       .argument = "to",
       .argumentRequired = true},
      {.kind = AskKind::Unlock,
       .name = "unlock",
       .summary = "Can this lock ever be opened?",
       .argument = "lock",
       .argumentRequired = true,
       .pickups = true},
      {.kind = AskKind::Beat,
       .name = "beat",
       .summary = "Can this game or seed be finished?",
       .pickups = true},
      {AskKind::Available, "available", "Which locations can I check now?"},
      {AskKind::GoMode, "go-mode", "Is the player in go mode?"},
      {AskKind::Needs, "needs", "What are all the minimal item or tech sets?", "to"},
      {AskKind::Prove, "prove", "Does this hold for every inventory?", "claim"},
      {AskKind::Softlocks, "softlocks", "Where can I get stuck for good?", "to"},
  };
  return table;
}

const Ask& findAsk(std::string_view name) {
  NameIndex names("ask");
  for (const Ask& ask : asks()) names.add(std::string(ask.name), names.names().size());
  return asks()[names.at(name)];
}

}  // namespace smtroid

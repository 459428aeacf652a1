#include "src/report/asks/inventories.h"

#include <fmt/core.h>

namespace smtroid::report {

std::string describeInventory(const Draft& draft, const Inventory& inventory) {
  return inventory.empty() ? "nothing" : joined(wordsOf(inventory, draft.tellsAll()));
}

void addVaried(Draft& draft, const Inventory& varied) {
  constexpr std::size_t kMostNamed = 30;
  if (varied.empty()) return;
  Texts words;
  for (const Holding& most : varied)
    words.push_back(most.count == 1 ? most.name : fmt::format("0 to {} {}", most.count, most.name));
  if (!varied.front().content.empty()) {
    words = {fmt::format("which of {} are taken on the way", counted(varied.size(), "pickup"))};
  } else if (words.size() > kMostNamed) {
    words.resize(3);
    words.push_back(fmt::format("and {} more", varied.size() - words.size()));
  }
  draft.entry.assumed.emplace_back("varied", joined(words));
}

}  // namespace smtroid::report

#include "queries/review/metroid/witness_words.h"

#include <fmt/core.h>

#include <algorithm>

#include "queries/review/metroid/need_walks.h"
#include "queries/review/metroid/variables.h"

namespace smtroid::metroid {
namespace {

void dropImplied(std::vector<std::string>& names, const Catalog& catalog) {
  const std::vector<std::string> all = names;
  std::erase_if(names, [&](const std::string& name) {
    const NeedTest isIt = namedAnyOf(catalog, {name});
    return std::ranges::any_of(all, [&](const std::string& other) {
      const auto tech = other == name ? std::nullopt : catalog.techs.find(other);
      return tech && mustInvolve(catalog, {need::Tech{*tech}}, isIt);
    });
  });
}

}  // namespace

void putInTheDatasTerms(audit::Witness& witness, const Catalog& catalog) {
  dropImplied(witness.telling, catalog);
  dropImplied(witness.without, catalog);
  for (const std::string& flag : witness.flags) {
    const auto helper = helperOverriddenBy(flag);
    if (!helper) continue;
    const bool met = std::ranges::count(witness.flags, helper, helperMetBy) > 0;
    witness.where.push_back(
        fmt::format("a randomizer that turns {} {}", met ? "on" : "off", *helper));
  }
  const auto isMadeUp = [](const std::string& flag) {
    return helperOverriddenBy(flag) || helperMetBy(flag);
  };
  std::erase_if(witness.flags, isMadeUp);
  std::erase_if(witness.given, isMadeUp);
}

}  // namespace smtroid::metroid

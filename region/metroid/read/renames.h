// The format's manuals and the rule sets name techs and helpers as today's data does. Older data
// has some of them under other names, and lacks others.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "region/metroid/model/catalog.h"

namespace smtroid::metroid {

/// The same name, unless the tech or helper has had another.
std::string_view formerName(std::string_view name);

std::optional<TechId> findTech(const Catalog& catalog, std::string_view todaysName);
std::optional<HelperId> findHelper(const Catalog& catalog, std::string_view todaysName);

/// What players call an item, besides its name in the data.
std::vector<std::string> playersNames(std::string_view item);

}  // namespace smtroid::metroid

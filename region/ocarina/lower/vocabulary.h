// Which of the words that rules and settings use mean something to smtroid. A new release of the
// randomizer may bring others, and nothing is guessed about those.
#pragma once

#include "region/ocarina/seeds/seed.h"

namespace smtroid::ocarina {

/// The least and the most arguments of each function that the randomizer has in its code.
const std::map<std::string_view, std::pair<std::size_t, std::size_t>>& builtIns();
/// Throws an InputError if the call has fewer or more.
void requireArguments(const Rule& call, std::size_t least, std::size_t most);

/// The built-in or setting that this condition itself turns on, if that is not known; else null.
/// Its conditions, such as the two sides of an `and`, are not looked into. `helper` is the one that
/// it is part of, if any.
const Rule* unknownIn(const Rule& condition, const Helper* helper, const Logic& logic,
                      const Settings& settings);

/// The message for a name that is no item, event or helper, with the nearest that is.
std::string unknownItemOrEvent(std::string_view name, const Logic& logic);

/// One for each such name in the logic, and each setting that is new and that no rule reads.
Words warningsAbout(const Logic& logic);
/// Those new settings that the seed does not leave at their defaults, in words.
Words unknownSettingsOf(const Seed& seed);

}  // namespace smtroid::ocarina

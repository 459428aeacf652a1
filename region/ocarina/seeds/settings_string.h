// The short text in which racers pass settings around. It is a row of bits, five to a letter, that
// means something only to the version that wrote it.
#pragma once

#include "region/ocarina/read/tables.h"

namespace smtroid::ocarina {

/// Throws an InputError if the text does not fit the tables.
std::map<std::string, Value> decodeSettings(std::string_view text, const Tables& tables);

}  // namespace smtroid::ocarina

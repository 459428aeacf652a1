// Some logic files have comments from # to the end of the line, and strings that span lines.
#pragma once

#include <string>

namespace smtroid {

/// The line breaks of a string move to after it, so that every other line keeps its number.
std::string asStrictJson(const std::string& text);

}  // namespace smtroid

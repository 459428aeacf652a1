// Colour is laid over the finished text, so the words are the same with it and without.
#pragma once

#include <string>
#include <string_view>

namespace smtroid {

/// One line of text output, with escape sequences added. A heading is a line that follows a blank
/// one and is not indented.
std::string coloured(std::string_view line, bool afterBlank);

}  // namespace smtroid

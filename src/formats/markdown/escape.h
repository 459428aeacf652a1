// Names and notes come from other people's files, so in Markdown they must stay text.
#pragma once

#include <string>
#include <string_view>

namespace smtroid {

/// One line that shows as typed, even in a table's cell: no markup, link or mention comes of it.
std::string markdownText(std::string_view text);
/// A code span, which must not stand in a table.
std::string markdownCode(std::string_view text);
/// A fenced block of one line, which nothing in the line can close.
std::string markdownBlock(std::string_view line, std::string_view language);

}  // namespace smtroid

// Text for a terminal, a line at a time. Names come from other people's files, so control
// characters in a line are shown as escapes and never acted on.
#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>
#include <vector>

namespace smtroid {

std::string printable(std::string_view text);
/// "1 step", "2 steps".
std::string counted(std::size_t count, std::string_view noun);

class TextBlock {
 public:
  static constexpr std::size_t kWidth = 100;

  template <class... Arguments>
  void line(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    text_ += printable(fmt::format(format, std::forward<Arguments>(arguments)...)) + "\n";
  }
  /// A blank line, and then the line.
  template <class... Arguments>
  void heading(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    text_ += "\n";
    line(format, std::forward<Arguments>(arguments)...);
  }
  /// The label, then the words with commas between, wrapped under themselves.
  void wrapped(const std::string& label, const std::vector<std::string>& words);
  /// The text, broken at spaces.
  void paragraph(std::size_t indent, std::string_view text);

  const std::string& text() const { return text_; }

 private:
  std::string text_;
};

}  // namespace smtroid

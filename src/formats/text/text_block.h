// Text for a terminal, a line at a time. Names come from other people's files, so control
// characters in a line are shown as escapes and never acted on.
#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>

namespace smtroid {

std::string printable(std::string_view text);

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
  /// The lead, and then the text, wrapped under itself. A line may end where the text has the
  /// separator, which ends with a space.
  void wrapped(std::string lead, std::string_view text, std::string_view separator);

  const std::string& text() const { return text_; }

 private:
  std::string text_;
};

}  // namespace smtroid

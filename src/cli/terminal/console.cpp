#include "src/cli/terminal/console.h"

#include <unistd.h>

#include <cstdlib>
#include <iostream>
#include <utility>

#include "src/cli/terminal/colour.h"
#include "src/cli/terminal/meter.h"

namespace smtroid {
namespace {

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

/// Passes on whole lines, so that each can be coloured, and none is mixed with the meter.
class Console::Lines : public std::streambuf {
 public:
  Lines(std::ostream& target, Meter* meter) : target_(target), meter_(meter) {}

  void useColour() { colour_ = true; }

 protected:
  std::streamsize xsputn(const char* text, std::streamsize size) override {
    std::string ready;
    for (const char letter : std::string_view(text, static_cast<std::size_t>(size))) {
      if (letter != '\n') {
        line_ += letter;
        continue;
      }
      ready += (colour_ ? coloured(line_, afterBlank_) : line_) + '\n';
      afterBlank_ = line_.empty();
      line_.clear();
    }
    return pass(ready) ? size : 0;
  }

  int_type overflow(int_type code) override {
    const char letter = traits_type::to_char_type(code);
    return xsputn(&letter, 1) == 1 ? code : traits_type::eof();
  }

  int sync() override { return line_.empty() || pass(std::exchange(line_, "")) ? 0 : -1; }

 private:
  bool pass(const std::string& text) {
    const auto write = [&] { target_ << text << std::flush; };
    if (meter_ != nullptr) {
      meter_->aside(write);
    } else {
      write();
    }
    return target_.good();
  }

  std::ostream& target_;
  Meter* meter_;
  bool colour_ = false;
  std::string line_;
  bool afterBlank_ = false;
};

Console::Console()
    : screen_(std::cerr.rdbuf()), out_(std::cout.rdbuf()), errors_(std::cerr.rdbuf()) {
  if (isatty(STDERR_FILENO) != 0) {
    meter_ = std::make_unique<Meter>(screen_, std::chrono::seconds(1));
    errorLines_ = std::make_unique<Lines>(screen_, meter_.get());
    errors_.rdbuf(errorLines_.get());
  }
  // A pipe's reader may well write to the meter's screen, so the meter makes way for it too.
  if (meter_ || isatty(STDOUT_FILENO) != 0) {
    outLines_ = std::make_unique<Lines>(std::cout, meter_.get());
    out_.rdbuf(outLines_.get());
  }
  errors_.tie(&out_);
}

Console::~Console() = default;

void Console::allowColour() {
  if (isatty(STDOUT_FILENO) != 0 && variable("NO_COLOR").empty() && variable("TERM") != "dumb")
    outLines_->useColour();
}

void Console::progress(std::string text) {
  if (meter_) meter_->say(std::move(text));
}

}  // namespace smtroid

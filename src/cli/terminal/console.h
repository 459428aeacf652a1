// The process's two outputs, with colour and a progress meter on those that are terminals.
#pragma once

#include <memory>
#include <ostream>
#include <string>

namespace smtroid {

class Meter;

class Console {
 public:
  Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console();

  std::ostream& out() { return out_; }
  std::ostream& errors() { return errors_; }

  /// Says that the output is text for people. It is coloured if it goes to a terminal, unless
  /// NO_COLOR is set or the terminal is dumb.
  void allowColour();
  /// See Meter::say.
  void progress(std::string text);

 private:
  class Lines;

  std::ostream screen_;
  std::unique_ptr<Meter> meter_;
  std::unique_ptr<Lines> outLines_;
  std::unique_ptr<Lines> errorLines_;
  std::ostream out_;
  std::ostream errors_;
};

}  // namespace smtroid

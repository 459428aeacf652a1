// A line that says what the program is at, once it has been busy for a while. It is redrawn in
// place with carriage returns alone, so it needs nothing of the terminal.
#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <iosfwd>
#include <mutex>
#include <string>
#include <thread>

namespace smtroid {

class Meter {
 public:
  Meter(std::ostream& screen, std::chrono::milliseconds patience);
  Meter(const Meter&) = delete;
  Meter& operator=(const Meter&) = delete;
  ~Meter();

  /// An empty text means that the program is idle, and starts the clock afresh.
  void say(std::string text);
  /// Takes the line away while `write` uses the screen.
  void aside(const std::function<void()>& write);

 private:
  void redrawUntilEnded();
  void erase();

  std::ostream& screen_;
  std::chrono::milliseconds patience_;
  std::mutex mutex_;
  std::condition_variable ending_;
  bool ended_ = false;
  std::string text_;
  std::chrono::steady_clock::time_point busySince_;
  std::size_t drawnWidth_ = 0;
  std::thread painter_;
};

}  // namespace smtroid

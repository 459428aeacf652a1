#include "src/cli/terminal/meter.h"

#include <fmt/core.h>

#include <ostream>

namespace smtroid {
namespace {

constexpr std::chrono::milliseconds kFrame{100};

}  // namespace

Meter::Meter(std::ostream& screen, std::chrono::milliseconds patience)
    : screen_(screen), patience_(patience), painter_([this] { redrawUntilEnded(); }) {}

Meter::~Meter() {
  aside([this] { ended_ = true; });
  ending_.notify_one();
  painter_.join();
}

void Meter::say(std::string text) {
  const std::lock_guard lock(mutex_);
  if (text_.empty()) busySince_ = std::chrono::steady_clock::now();
  text_ = std::move(text);
  if (text_.empty()) erase();
}

void Meter::aside(const std::function<void()>& write) {
  const std::lock_guard lock(mutex_);
  erase();
  write();
}

void Meter::redrawUntilEnded() {
  std::unique_lock lock(mutex_);
  while (!ending_.wait_for(lock, kFrame, [this] { return ended_; })) {
    const auto busy = std::chrono::steady_clock::now() - busySince_;
    if (text_.empty() || busy < patience_) continue;
    const std::string line =
        fmt::format("{}, {:.1f} s", text_, std::chrono::duration<double>(busy).count());
    screen_ << fmt::format("\r{:<{}}", line, drawnWidth_) << std::flush;
    drawnWidth_ = std::max(drawnWidth_, line.size());
  }
}

void Meter::erase() {
  if (drawnWidth_ > 0) screen_ << '\r' + std::string(drawnWidth_, ' ') + '\r' << std::flush;
  drawnWidth_ = 0;
}

}  // namespace smtroid

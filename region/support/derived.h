// A value that is worked out from its owner when first wanted, by code that the owner need not
// know.
#pragma once

#include <memory>
#include <mutex>

namespace smtroid {

/// A copy starts empty, since the copy of the owner may be changed.
class Derived {
 public:
  Derived() = default;
  Derived(const Derived& /*unused*/) {}
  Derived& operator=(const Derived& other) {
    if (this != &other) state_ = std::make_unique<State>();
    return *this;
  }

  /// `make` gives a shared pointer, to the same type on every call. Any thread may call it.
  template <class Make>
  auto get(Make make) const {
    std::call_once(state_->made, [&] { state_->value = make(); });
    return static_cast<decltype(make().get())>(state_->value.get());
  }

 private:
  struct State {
    std::once_flag made;
    std::shared_ptr<const void> value;
  };
  std::unique_ptr<State> state_ = std::make_unique<State>();
};

}  // namespace smtroid

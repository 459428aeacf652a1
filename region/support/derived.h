// Values that are worked out from their owner when first wanted, by code that the owner need not
// know.
#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <typeindex>

namespace smtroid {

/// A copy starts empty, since the copy of the owner may be changed.
class Derived {
 public:
  Derived() = default;
  Derived(const Derived& /*unused*/) {}
  Derived& operator=(const Derived& other) {
    if (this != &other) slots_.clear();
    return *this;
  }

  /// What `make` gave when it was first called. Each lambda has a value of its own, which no other
  /// code can read. Any thread may call it. If `make` throws, the next call tries again.
  template <class Make>
  const auto& get(Make make) const {
    using Value = decltype(make());
    Slot& slot = slotOf(typeid(Make));
    const std::lock_guard lock(slot.mutex);
    if (!slot.value) slot.value = std::make_shared<const Value>(make());
    return *static_cast<const Value*>(slot.value.get());
  }

 private:
  struct Slot {
    std::mutex mutex;
    std::shared_ptr<const void> value;
  };
  Slot& slotOf(std::type_index maker) const {
    const std::lock_guard lock(mutex_);
    return slots_[maker];
  }

  mutable std::mutex mutex_;
  mutable std::map<std::type_index, Slot> slots_;
};

}  // namespace smtroid

// The two ways in which things go wrong: the user's input, and our own bugs.
#pragma once

#include <stdexcept>
#include <string>

namespace smtroid {

/// Bad input or usage. The message names the file, the place and the cause.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Runs `action`, and puts `context` in front of any InputError that it throws.
template <class Action>
decltype(auto) within(const std::string& context, Action&& action) {
  try {
    return action();
  } catch (const InputError& error) {
    throw InputError(context + ": " + error.what());
  }
}

}  // namespace smtroid

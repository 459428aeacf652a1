// The kinds of question, which are also the single-question commands.
#pragma once

#include <span>
#include <string_view>

namespace smtroid {

enum class AskKind { Reach, Unlock, Beat, Available, GoMode, Needs, Prove, Softlocks };

struct Ask {
  AskKind kind;
  std::string_view name;
  std::string_view summary;
  /// The key that the command's argument gives, if it takes one.
  std::string_view argument{};
  bool argumentRequired = false;
  /// The default of `pickups`.
  bool pickups = false;
};

/// In the order of AskKind.
std::span<const Ask> asks();
/// Throws an InputError that suggests the nearest.
const Ask& findAsk(std::string_view name);
inline std::string_view nameOf(AskKind kind) { return asks()[static_cast<std::size_t>(kind)].name; }

}  // namespace smtroid
